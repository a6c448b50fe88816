// What the first screen remembers: who sits where with what help, who begins, and by what rules.
import {
  type ByColor,
  byColor,
  COLORS,
  type Color,
  parseRules,
  type Rules,
  type Seats,
  sameRules,
  validRules,
} from "../engine.ts";
import { asFields, type Fields, oneOf } from "../platform/storage.ts";
import type { Settings } from "./settings.ts";
import type { StoredFields } from "./stored-fields.ts";

export const SEAT_KINDS = ["person", "gentle", "greedy", "expert", "empty"] as const;
export const WAYS = ["little", "classic", "ours"] as const;
export const AIDS = ["helped", "shielded"] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];
export type Way = (typeof WAYS)[number];
export type Aid = (typeof AIDS)[number];

/** All that a new game needs, but for who begins. */
export interface GameSetup {
  players: Color[];
  seats: Seats;
  rules: Rules;
}

const USUAL_KINDS: ByColor<SeatKind> = {
  red: "person",
  green: "empty",
  blue: "greedy",
  yellow: "empty",
};
const RULES: Record<Way, { field: string; preset: string }> = {
  little: { field: "littleRules", preset: "toddler" },
  classic: { field: "classicRules", preset: "standard" },
  ours: { field: "ourRules", preset: "popular" },
};
const LONGEST_NAME = 24;

export const isComputer = (kind: unknown): boolean =>
  kind === "gentle" || kind === "greedy" || kind === "expert";

/** Cuts by code points, as the engine counts them, and not between the halves of one. */
function fitName(name: string): string {
  return [...name.replace(/\p{Cs}/gu, "")].slice(0, LONGEST_NAME).join("");
}

export class LineUp {
  constructor(
    private readonly stored: StoredFields,
    private readonly settings: Settings,
    private readonly changed: () => void,
  ) {}

  /** Release 1 had one set of `rules`. They are the classic way if they can be, else ours. */
  private get fields(): Fields {
    const { fields } = this.stored;
    const old = fields.rules === undefined ? undefined : validRules(fields.rules);
    if (!old) return fields;
    const way = sameRules({ ...old, rollAgainOnSix: false }, parseRules("standard"))
      ? "classic"
      : "ours";
    return { way, [RULES[way].field]: old, ...fields };
  }

  get way(): Way {
    if (this.settings.now.littleOnes) return "little";
    return this.fields.way === "ours" ? "ours" : "classic";
  }

  /** Whether the family has made a mix of its own yet. */
  get hasOurRules(): boolean {
    return RULES.ours.field in this.fields;
  }

  get names(): ByColor<string> {
    return byColor((color) => {
      const name = this.ofSeat("names", color);
      return typeof name === "string" ? fitName(name) : "";
    });
  }

  get players(): Color[] {
    return COLORS.filter((color) => this.kind(color) !== "empty");
  }

  get first(): Color | "drawn" {
    const { players } = this;
    return oneOf([...players, "drawn"] as const, this.stored.fields.first) ?? players[0] ?? "red";
  }

  /** Little ones meet the gentle computer, whichever the grown-ups have chosen. */
  kind(color: Color, way = this.way): SeatKind {
    const kind = oneOf(SEAT_KINDS, this.ofSeat("kinds", color)) ?? USUAL_KINDS[color];
    return way === "little" && isComputer(kind) ? "gentle" : kind;
  }

  /** Whether a person on this seat counts along: as the seat says, else as the settings do. */
  counts(color: Color, choices = this.settings.now): boolean {
    return oneOf([true, false], this.ofSeat("counting", color)) ?? choices.counting;
  }

  has(aid: Aid, color: Color): boolean {
    return this.ofSeat(aid, color) === true;
  }

  rules(way = this.way): Rules {
    const { field, preset } = RULES[way];
    const rules = validRules(this.fields[field] ?? preset) ?? parseRules(preset);
    const given = (aid: Aid): Color[] => this.players.filter((color) => this.has(aid, color));
    return { ...rules, helped: given("helped"), shielded: given("shielded") };
  }

  setup(way = this.way): GameSetup {
    const { players, names } = this;
    const seats: Seats = {};
    for (const color of players) {
      const bot = oneOf(["gentle", "greedy", "expert"] as const, this.kind(color, way));
      seats[color] = { name: names[color].trim(), bot };
    }
    return { players, seats, rules: this.rules(way) };
  }

  chooseWay(way: Way): void {
    if (way !== "little") this.change({ way });
    this.settings.set("littleOnes", way === "little");
  }

  changeRules(changes: Partial<Rules>): void {
    this.change({ [RULES[this.way].field]: { ...this.rules(), ...changes } });
  }

  setFirst(first: Color | "drawn"): void {
    this.change({ first });
  }

  setKind(color: Color, kind: SeatKind): void {
    if (kind !== this.kind(color)) this.changeSeat("kinds", color, kind);
  }

  setName(color: Color, name: string): void {
    this.changeSeat("names", color, fitName(name));
  }

  setHelp(color: Color, help: Aid | "counting", isOn: boolean): void {
    this.changeSeat(help, color, isOn);
  }

  private ofSeat(field: string, color: Color): unknown {
    return asFields(this.stored.fields[field])[color];
  }

  private changeSeat(field: string, color: Color, value: unknown): void {
    this.change({ [field]: { ...asFields(this.stored.fields[field]), [color]: value } });
  }

  private change(changes: Fields): void {
    this.stored.change(changes);
    this.changed();
  }
}

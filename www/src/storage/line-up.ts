// The next game, as the first screen has set it up.
import {
  COLORS,
  type Color,
  idleOptions,
  parseRules,
  presetOf,
  type Rules,
  type Seats,
  sameRules,
  validRules,
} from "../engine.ts";
import { asFields, type Fields, oneOf } from "../platform/storage.ts";
import { fitName, type NamedSeats, type PlayerIds, type Players } from "./players.ts";
import type { Settings } from "./settings.ts";
import type { StoredFields } from "./stored-fields.ts";

export const WAYS = ["little", "classic", "ours"] as const;
export const SEAT_KINDS = ["person", "computer", "far", "empty"] as const;
export const LEVELS = ["gentle", "greedy", "expert"] as const;
export const AIDS = ["helped", "shielded"] as const;
export type Way = (typeof WAYS)[number];
export type SeatKind = (typeof SEAT_KINDS)[number];
export type Aid = (typeof AIDS)[number];

/** All that a new game needs, except who begins. */
export interface GameSetup {
  players: Color[];
  seats: Seats;
  rules: Rules;
}

/** A seat's choices in one way to play. */
interface SeatChoices extends Record<Aid | "counting", boolean | undefined> {
  level: (typeof LEVELS)[number];
}

const USUAL_KINDS: Partial<Record<Color, SeatKind>> = { red: "person", blue: "computer" };
const PRESETS: Record<Way, string> = { little: "garden", classic: "standard", ours: "popular" };
const MIXES_KEPT = 3;

/**
 * A field named by a colour says who sits there, in every way to play. A field named by a way has
 * that way's rules and, by colour again, each seat's choices.
 */
export class LineUp {
  /** `inherited` has the fields that were not changed since an older release stored them. */
  constructor(
    private readonly stored: StoredFields,
    private readonly inherited: Fields,
    private readonly settings: Settings,
    private readonly known: Players,
  ) {}

  /** Whether the family has changed it since a game was last started or opened. */
  get isEdited(): boolean {
    return this.field("isEdited") === true;
  }

  get way(): Way {
    return oneOf(WAYS, this.field("way")) ?? "classic";
  }

  get hasOurRules(): boolean {
    return "rules" in this.object("ours");
  }

  /** The family's own mixes that another choice of rules has replaced. */
  get mixes(): Rules[] {
    return Object.values(this.object("mixes")).flatMap((mix) => validRules(mix) ?? []);
  }

  get players(): Color[] {
    return COLORS.filter((color) => this.kind(color) !== "empty");
  }

  get first(): Color | "drawn" {
    const { players } = this;
    return oneOf([...players, "drawn"] as const, this.field("first")) ?? players[0] ?? "red";
  }

  get isBetweenHomes(): boolean {
    return COLORS.some((color) => this.object(color).kind === "far");
  }

  /** Why no game can be dealt, if so. */
  get obstacle(): "tooFew" | "nobodyHere" | "teamsNeedFour" | undefined {
    if (this.players.length < 2) return "tooFew";
    if (this.isBetweenHomes && this.seated("person").length === 0) return "nobodyHere";
    // The rules are valid by themselves, so only the number of players can be refused.
    return validRules(this.rules(), this.players) ? undefined : "teamsNeedFour";
  }

  /** The seats as `Players` needs them to tell who is who. */
  get namedSeats(): NamedSeats {
    const named = Object.entries(this.setup().seats).map(([color, seat]) => {
      // Until a first game is dealt, the seat belongs to its colour's nameless player.
      const nameless = this.known.names.has(`${color}1`) ? undefined : `${color}1`;
      return [color, { ...seat, player: this.object(color).player ?? nameless }];
    });
    return Object.fromEntries(named);
  }

  /** The computer does not play between homes, because its moves could differ on each device. */
  kind(color: Color): SeatKind {
    const kind = oneOf(SEAT_KINDS, this.object(color).kind) ?? USUAL_KINDS[color] ?? "empty";
    return kind === "computer" && this.isBetweenHomes ? "empty" : kind;
  }

  seated(kind: SeatKind): Color[] {
    return COLORS.filter((color) => this.kind(color) === kind);
  }

  name(color: Color): string {
    const { name } = this.object(color);
    return typeof name === "string" ? fitName(name) : "";
  }

  level(color: Color, way = this.way): SeatChoices["level"] {
    return way === "little"
      ? "gentle"
      : (oneOf(LEVELS, this.choices(color, way).level) ?? "greedy");
  }

  /** Those of `people` who count along: as their seats say, or else as the settings do. */
  counters(people = this.seated("person"), way = this.way): Color[] {
    const { counting } = this.settings.get(way === "little");
    return people.filter((color) => (this.choices(color, way).counting ?? counting) === true);
  }

  /** The aids that make a difference under a way's rules. */
  usefulAids(way = this.way): Aid[] {
    const idle = idleOptions(this.plainRules(way));
    return AIDS.filter((aid) => !idle.includes(aid));
  }

  rules(way = this.way): Rules {
    const rules = this.plainRules(way);
    for (const aid of this.usefulAids(way))
      rules[aid] = this.players.filter((color) => this.choices(color, way)[aid] === true);
    return rules;
  }

  setup(way = this.way): GameSetup {
    const { players } = this;
    const seats: Seats = {};
    for (const color of players) {
      const bot = this.kind(color) === "computer" ? this.level(color, way) : undefined;
      seats[color] = { name: this.name(color).trim(), bot };
    }
    return { players, seats, rules: this.rules(way) };
  }

  chooseWay(way: Way): void {
    if (way !== this.way) this.edit({ way });
  }

  changeRules(changes: Partial<Rules>): void {
    this.editObject(this.way, { rules: { ...this.plainRules(this.way), ...changes } });
  }

  /** Replaces all the rules at once. A mix of the family's own can be chosen again later. */
  replaceRules(rules: Rules): void {
    const old = this.plainRules(this.way);
    const isKept = presetOf(old) || this.mixes.some((mix) => sameRules(mix, old));
    if (!isKept) this.edit({ mixes: [...this.mixes, old].slice(-MIXES_KEPT) });
    this.changeRules(rules);
  }

  /** Turns the little ones' game into a race, or back. */
  setRace(isRace: boolean): void {
    const changed = validRules({ ...this.plainRules(this.way), together: !isRace });
    if (changed) this.changeRules(changed);
    else this.replaceRules(parseRules(PRESETS.little));
  }

  setFirst(first: Color | "drawn"): void {
    this.edit({ first });
  }

  setKind(color: Color, kind: SeatKind): void {
    this.editObject(color, { kind });
  }

  /** Sends one seat far away, the computer's if it has one. Or brings all the far seats back. */
  setBetweenHomes(isOn: boolean): void {
    const [computer, empty] = [this.seated("computer"), this.seated("empty")];
    const people = this.seated("person");
    const far = computer[0] ?? empty[0] ?? people.at(-1);
    for (const color of this.seated("far"))
      this.setKind(color, people.length > 1 ? "empty" : "computer");
    // The guest begins, so that the link leads straight to a roll of their own.
    if (isOn && far) this.edit({ [far]: { ...this.object(far), kind: "far" }, first: far });
    else this.edit({ first: people[0] });
  }

  /** Called before a name is edited, so that the seat knows whose name that was. */
  keepPlayer(color: Color): void {
    const player = this.known.identify(this.namedSeats)[color];
    if (player && this.known.names.has(player))
      this.stored.change({ [color]: { ...this.object(color), player } });
  }

  setName(color: Color, name: string): void {
    this.editObject(color, { name: fitName(name) });
  }

  choose(color: Color, changes: Partial<SeatChoices>): void {
    this.editObject(this.way, { [color]: { ...this.choices(color, this.way), ...changes } });
  }

  /** Makes the seats follow the setting for counting again. */
  forgetCounting(isLittle: boolean): void {
    for (const way of WAYS.filter((each) => (each === "little") === isLittle)) {
      const seats = COLORS.map((color) => [color, { ...this.choices(color, way), counting: null }]);
      this.stored.change({ [way]: { ...this.object(way), ...Object.fromEntries(seats) } });
    }
  }

  /** Two seats change animals, with their names and choices. */
  swap(one: Color, other: Color): void {
    const { namedSeats, first } = this;
    const seat = (color: Color): Fields => ({
      kind: this.kind(color),
      player: namedSeats[color]?.player,
      ...this.object(color),
    });
    const changes: Fields = { [one]: seat(other), [other]: seat(one) };
    for (const way of WAYS) {
      const choices = this.object(way);
      changes[way] = { ...choices, [one]: choices[other], [other]: choices[one] };
    }
    this.edit({ ...changes, first: first === one ? other : first === other ? one : first });
  }

  /** After a deal. Each seat remembers its player, so that a new spelling is still that player. */
  rememberPlayers(ids: PlayerIds): void {
    for (const color of [...this.seated("person"), ...this.seated("far")])
      this.stored.change({ [color]: { ...this.object(color), player: ids[color] } });
  }

  /** Takes over the names that were corrected during a game. */
  followNames(): void {
    for (const color of COLORS) {
      const name = this.known.names.get(`${this.object(color).player}`);
      if (name) this.stored.change({ [color]: { ...this.object(color), name } });
    }
  }

  passFirstTurn(first: Color): void {
    if (!this.isEdited && this.first !== "drawn") this.stored.change({ first });
  }

  forgetEdits(): void {
    if (this.isEdited) this.stored.change({ isEdited: false });
  }

  private plainRules(way: Way): Rules {
    const stored = validRules(this.object(way).rules ?? PRESETS[way]);
    return { ...(stored ?? parseRules(PRESETS[way])), helped: [], shielded: [] };
  }

  private choices(color: Color, way: Way): Fields {
    return asFields(this.object(way)[color]);
  }

  private field(name: string): unknown {
    return this.stored.fields[name] ?? this.inherited[name];
  }

  private object(name: string): Fields {
    return asFields(this.field(name));
  }

  private editObject(name: string, changes: Fields): void {
    this.edit({ [name]: { ...this.object(name), ...changes } });
  }

  private edit(changes: Fields): void {
    this.stored.change({ ...changes, isEdited: true });
  }
}

// What the first screen remembers: who sits where, who begins, and the rules.
import { borrow, COLORS, type Color, Game, type Rules, type Seats, type Setup } from "../engine.ts";
import { refresh } from "../refresh.ts";
import { asRecord, oneOf, readRecord, write } from "./local.ts";
import { changeSettings, PACES, type Pace, settings } from "./settings.ts";

export const SEAT_KINDS = ["person", "gentle", "greedy", "expert", "empty"] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

export interface LineUp {
  kinds: Record<Color, SeatKind>;
  names: Record<Color, string>;
  first: Color | "drawn";
  rules: Rules;
}

const USUAL_KINDS: LineUp["kinds"] = {
  red: "person",
  green: "empty",
  blue: "greedy",
  yellow: "empty",
};
const LONGEST_NAME = 24;

function byColor<Value>(value: (color: Color) => Value): Record<Color, Value> {
  return Object.fromEntries(COLORS.map((color) => [color, value(color)])) as Record<Color, Value>;
}

/** The whole rules for a preset or some options. Nothing if the engine refuses them. */
export function validRules(rules: unknown): Rules | undefined {
  try {
    return borrow(new Game({ rules } as Setup), (game) => game.state().rules);
  } catch {
    return undefined;
  }
}

export function presetRules(preset: Setup["rules"]): Rules {
  return borrow(new Game({ rules: preset }), (game) => game.state().rules);
}

/** Cuts by code points, as the engine counts them, and not between the halves of one. */
export function fitName(name: string): string {
  return [...name].slice(0, LONGEST_NAME).join("");
}

function parse(stored: Record<string, unknown>): LineUp {
  const [kinds, names] = [asRecord(stored.kinds), asRecord(stored.names)];
  return {
    kinds: byColor((color) => oneOf(SEAT_KINDS, kinds[color]) ?? USUAL_KINDS[color]),
    names: byColor((color) => (typeof names[color] === "string" ? fitName(names[color]) : "")),
    first: oneOf([...COLORS, "drawn"] as const, stored.first) ?? "red",
    rules: validRules(stored.rules) ?? presetRules("standard"),
  };
}

let current: LineUp | undefined;

export function lineUp(): LineUp {
  current ??= parse(readRecord("line-up"));
  return current;
}

export function changeLineUp(changes: Partial<LineUp>): void {
  current = { ...lineUp(), ...changes };
  write("line-up", JSON.stringify(current));
  refresh();
}

export function seatedColors(): Color[] {
  return COLORS.filter((color) => lineUp().kinds[color] !== "empty");
}

export function firstToRoll(): Color | "drawn" | undefined {
  const { first, kinds } = lineUp();
  return first === "drawn" || kinds[first] !== "empty" ? first : seatedColors()[0];
}

export function gameSetup(): Setup {
  const { kinds, names, rules } = lineUp();
  const players = seatedColors();
  const seats: Seats = {};
  for (const color of COLORS) {
    const kind = kinds[color];
    if (kind === "empty") continue;
    seats[color] = { name: names[color].trim(), bot: kind === "person" ? undefined : kind };
  }
  const first = firstToRoll();
  const drawn = players[Math.floor(Math.random() * players.length)];
  return { players, seats, rules, first: first === "drawn" ? drawn : first };
}

/** Turning "little ones" off brings back the rules, computers and pace that it replaced. */
export function setLittleOnes(on: boolean): void {
  const before = readRecord("before-little-ones");
  if (on) write("before-little-ones", JSON.stringify({ ...lineUp(), pace: settings.pace }));
  const grownUp = parse(before);
  const isComputer = (kind: SeatKind): boolean => kind !== "person" && kind !== "empty";
  const kinds = byColor((color) => {
    const [now, then] = [lineUp().kinds[color], grownUp.kinds[color]];
    if (on) return isComputer(now) ? "gentle" : now;
    return now === "gentle" && isComputer(then) ? then : now;
  });
  const pace: Pace = on ? "slow" : (oneOf(PACES, before.pace) ?? "normal");
  changeSettings({ littleOnes: on, counting: on, speech: on, pace });
  changeLineUp({ kinds, rules: on ? presetRules("preschool") : grownUp.rules });
}

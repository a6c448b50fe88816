// Events and positions as sentences, for the status line, the screen reader and the move list.
import { LAST_TRACK_STEP, square } from "../board/geometry.ts";
import {
  type Color,
  findEvent,
  type GameEvent,
  type Move,
  type Obstacle,
  type State,
} from "../engine.ts";
import { t } from "../i18n/index.ts";

type Table = Pick<State, "seats" | "rules">;

export function nameOf({ seats }: Pick<State, "seats">, color: Color): string {
  return seats[color]?.name ?? t.colors[color];
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function baseLetter(step: number): string | undefined {
  return step > LAST_TRACK_STEP ? "abcd"[step - LAST_TRACK_STEP - 1] : undefined;
}

/** Such as "from square 17 to 21, captures green". */
export function describeMove({ from, to, captures }: Omit<Move, "path">): string {
  const [fromLetter, toLetter] = [baseLetter(from), baseLetter(to)];
  let way = t.move.along(from, to);
  if (from === 0) way = t.move.enter;
  else if (fromLetter && toLetter) way = t.move.inBase(fromLetter, toLetter);
  else if (toLetter) way = t.move.intoBase(from, toLetter);
  return captures ? `${way}, ${t.move.captures[captures]}` : way;
}

export function describeObstacle(obstacle: Obstacle, { rules }: Table): string {
  const needsOneOrSix = obstacle === "needsEntryRoll" && rules.enterOn === "oneOrSix";
  return needsOneOrSix ? t.needsOneOrSix : t.obstacles[obstacle];
}

/** What happened, without whose turn comes next. */
export function describeEvents(events: readonly GameEvent[], table: Table): string {
  const sentences = events.map((event) => {
    if (event.kind === "over") return "";
    const name = nameOf(table, event.color);
    if (event.kind === "rolled") return t.rolled(name, event.die);
    if (event.kind === "passed") return `${t.noMove} ${describeObstacle(event.reason, table)}`;
    if (event.kind === "finished")
      return event.place === 1 ? t.wins(name) : t.finishes(name, event.place);
    if (event.kind !== "moved") return "";
    const way = describeMove({ ...event, captures: findEvent(events, "captured")?.color });
    return findEvent(events, "rolled") ? `${capitalised(way)}.` : `${name}: ${way}.`;
  });
  return sentences.filter(Boolean).join(" ");
}

/** What the game is waiting for. */
export function describeTurn(state: State, again = false): string {
  const [winner] = state.places;
  if (state.over && winner) return t.wins(nameOf(state, winner));
  const name = nameOf(state, state.turn);
  if (state.die === undefined) {
    const turn = again ? t.rollsAgain(name) : t.turn(name);
    return state.triesLeft ? `${turn} ${t.triesLeft(state.triesLeft)}` : turn;
  }
  const duty = state.blocked.find(
    ({ reason }) => reason === "mustCapture" || reason === "mustEnter",
  );
  const request = duty ? t.obstacles[duty.reason] : state.seats[state.turn]?.bot ? "" : t.pickPawn;
  return `${t.rolled(name, state.die)} ${request}`.trim();
}

/** The step of `viewer` that is the same square as a step of `owner`. */
function stepSeenBy(viewer: Color, owner: Color, step: number): number {
  const steps = Array.from(
    { length: LAST_TRACK_STEP },
    (_, index) => `${square(viewer, index + 1)}`,
  );
  return steps.indexOf(`${square(owner, step)}`) + 1;
}

/** A sentence for each player, and one for the turn. Rivals are also given in the mover's count. */
export function describePosition(state: State): string[] {
  const players = state.players.map((color) => {
    const steps = state.pawns[color] ?? [];
    const waiting = steps.filter((step) => step === 0).length;
    const onTrack = steps
      .filter((step) => step > 0 && step <= LAST_TRACK_STEP)
      .map((step) =>
        color === state.turn
          ? t.position.square(step)
          : t.position.rivalSquare(step, stepSeenBy(state.turn, color, step), state.turn),
      );
    const inBase = steps.map(baseLetter).filter(Boolean).join(", ");
    const parts = [
      waiting > 0 && t.position.waiting(waiting),
      ...onTrack,
      inBase && t.position.inBase(inBase),
    ];
    const name = state.seats[color]?.name;
    return `${t.colors[color]}${name ? ` (${name})` : ""}: ${parts.filter(Boolean).join("; ")}.`;
  });
  return [...players, describeTurn(state)];
}

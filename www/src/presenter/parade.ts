// Walking the others home after a game. It is outside the record, so no rule applies.
import { times } from "../board/art.ts";
import { Layout } from "../board/layout.ts";
import type { State } from "../engine.ts";
import type { Snapshot } from "../game/snapshot.ts";
import type { Cue, Walk } from "./cues.ts";

/** So many hops take any animal home, however far it is. */
const MOST_HOPS = 6;

/** The next animal to go: of the player with the most still out, the one furthest on. */
export function nextWalk({ players, pawns, rules }: State): Walk | undefined {
  const { baseSteps } = new Layout(rules);
  const stragglers = players.map((color) => ({
    color,
    out: (pawns[color] ?? []).filter((step) => !baseSteps.includes(step)),
  }));
  const [next] = stragglers.sort((a, b) => b.out.length - a.out.length);
  const from = next?.out.at(-1);
  if (!next || from === undefined) return undefined;
  const to = baseSteps.filter((step) => !pawns[next.color]?.includes(step)).at(-1) ?? from;
  const hops = Math.min(MOST_HOPS, to - from);
  return {
    color: next.color,
    from,
    to,
    path: times(hops, (index) => from + Math.round(((to - from) * (index + 1)) / hops)),
  };
}

/** The walk's cues, and the board before and after them. */
export function walkHome(snapshot: Snapshot, walk: Walk): [Cue[], Snapshot, Snapshot] {
  const { color, from, to } = walk;
  const steps = [...(snapshot.state.pawns[color] ?? [])];
  steps[steps.lastIndexOf(from)] = to;
  const before = { ...snapshot, state: { ...snapshot.state, turn: color } };
  const after = {
    ...before,
    state: {
      ...before.state,
      pawns: { ...snapshot.state.pawns, [color]: steps.sort((a, b) => a - b) },
    },
  };
  const hops = walk.path.map(
    (_, index): Cue => ({ kind: "hop", walk, count: index + 1, counting: "none" }),
  );
  return [[{ kind: "escort" }, ...hops, { kind: "arrive", walk }], before, after];
}

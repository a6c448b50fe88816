import type { State } from "../engine.ts";
import { type Art, box, dot, group, line, pen, polyline, put } from "./art.ts";
import { HUES } from "./palette.ts";
import { Scene } from "./scene.ts";
import { yardGround } from "./yards.ts";

/** A position one unit wide, in few shapes because a list has many. */
export function thumbnail(state: State): Art {
  const { layout, pieces } = new Scene(state);
  const { road, base } = layout.plan;
  const span = Math.max(...layout.size) + 0.6;
  const board = group(
    box(span, span, span / 9, "var(--grass)"),
    ...state.players.flatMap((color) => [
      yardGround(layout, color, HUES[color].yard, HUES[color].yard),
      line(polyline(base[color]), HUES[color].pale, 1),
    ]),
    line(`${polyline(road)}Z`, "var(--road)", 1),
    ...pieces.map(({ color, at }) =>
      dot(...at, 0.5, HUES[color].body, pen(HUES[color].edge, 0.14)),
    ),
  );
  return put(board, [0, 0], 1 / span);
}

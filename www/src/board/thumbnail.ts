import { COLORS, type State } from "../engine.ts";
import { type Art, box, dot, group, line, pen, polyline, put, times } from "./art.ts";
import { CREAM, HUES } from "./palette.ts";
import { Scene } from "./scene.ts";

/** A position at the size of a stamp, one unit wide: few shapes, because a list has many. */
export function thumbnail(state: State): Art {
  const { layout, pieces } = new Scene(state);
  const { span, yard, track } = layout;
  const corners = COLORS.flatMap((color) => [
    put(
      box(yard.width, yard.width, 0.5, HUES[color].home, {
        alpha: state.players.includes(color) ? 1 : 0.35,
      }),
      layout.yardCentre(color),
    ),
    line(
      polyline(layout.baseSteps.map((step) => layout.square(color, step))),
      HUES[color].lane,
      0.85,
    ),
  ]);
  const board = group(
    box(span, span, span / 12, "var(--ground)"),
    line(`${polyline(times(track, (index) => layout.square("red", index + 1)))}Z`, CREAM, 0.85),
    ...corners,
    ...pieces.map(({ color, at }) =>
      dot(...at, 0.5, HUES[color].body, pen(HUES[color].edge, 0.14)),
    ),
  );
  return put(board, [0, 0], 1 / span);
}

// The board with nobody on it: the track, the bases, and a home for each animal.
import { type ByColor, COLORS, type Color } from "../engine.ts";
import {
  type Art,
  box,
  dot,
  faded,
  group,
  label,
  line,
  oval,
  type Point,
  pen,
  polyline,
  put,
  shape,
  times,
} from "./art.ts";
import { type Layout, seatOf } from "./layout.ts";
import { CREAM, GOLD, HUES, WHITE } from "./palette.ts";
import { flower } from "./symbols.ts";

const [TILE, TILE_EDGE] = ["var(--tile)", "var(--tile-edge)"];
const CHEVRON = "M-.15 .07L0-.08L.15 .07";

export function tile(fill: string, edge: string): Art {
  return group(
    box(0.9, 0.9, 0.22, edge, { at: [0, 0.035] }),
    box(0.9, 0.86, 0.22, fill, { at: [0, -0.02] }),
  );
}

export function startTile(color: Color): Art {
  const { body, edge, mark } = HUES[color];
  return group(
    tile(body, edge),
    put(line("M0 .2V-.22M-.19-.04L0-.24L.19-.04", mark, 0.1), [0, 0], 1, 90 * seatOf(color)),
  );
}

const wave = (at: Point): Art =>
  put(line("M-.3 0q.1 .14 .2 0q.1 .14 .2 0q.1 .14 .2 0", "#ffffffcc", 0.06), at);
const reed = (at: Point, stem: string, head: string): Art =>
  put(
    group(
      line("M0 .4V-.2M0 .35Q.2 .1 .22-.05M0 .35Q-.18 .15-.2 .05", stem, 0.05),
      oval(0, -0.25, 0.075, 0.19, head),
    ),
    at,
  );
const grass = (at: Point): Art =>
  put(line("M0 .1V-.14M-.06 .1L-.15-.08M.06 .1L.15-.08", "#5a9e3c", 0.055), at);
const [DAISY, POPPY] = [flower(WHITE, GOLD), flower("#e5383b", WHITE)];
const [LILY, SUNFLOWER] = [flower("#ffb3cf", WHITE), flower("#ffab00", "#7a4a1d")];

/** A home's scenery about its waiting pawns, and what each of them sits on. */
const HOMES: ByColor<() => [scenery: Art, seat: Art]> = {
  red: () => [
    group(
      put(DAISY, [-1.52, 0.1], 0.26),
      put(DAISY, [1.52, -0.75], 0.3),
      put(POPPY, [1.54, 0.6], 0.2),
      put(POPPY, [-1.45, -0.95], 0.2),
      grass([-1.5, 0.75]),
      grass([1.55, 0]),
    ),
    put(flower("#ffe3dc", "#ffc9c2"), [0, 0.05], 0.58),
  ],
  green: () => [
    group(
      box(2.95, 2.7, 1.1, "#bdeee0"),
      reed([-1.58, 0.5], "#23793a", "#8a5a2b"),
      reed([1.58, -0.6], "#23793a", "#8a5a2b"),
      put(LILY, [1.5, 0.8], 0.2),
      put(LILY, [-1.48, -0.9], 0.2),
    ),
    shape("M0 .05L.3-.42A.56 .54 0 1 0 .5-.2z", "#8bd69b", pen("#55b074", 0.04)),
  ],
  blue: () => [
    group(
      wave([-1.5, -0.9]),
      wave([1.52, -0.1]),
      wave([-1.52, 0.5]),
      dot(1.48, 0.9, 0.1, "#ffffff88"),
      dot(1.62, 0.62, 0.06, "#ffffff88"),
      dot(1.45, -1, 0.09, "#ffffff88"),
    ),
    oval(0, 0.08, 0.55, 0.49, "#b9e0ff", pen(WHITE, 0.05)),
  ],
  yellow: () => [
    group(
      reed([-1.58, 0.55], "#b57d00", "#e8a400"),
      reed([1.58, 0.45], "#b57d00", "#e8a400"),
      put(SUNFLOWER, [1.5, -0.9], 0.3),
      put(SUNFLOWER, [-1.52, -0.75], 0.24),
    ),
    group(
      oval(0, 0.1, 0.5, 0.44, "#f3cd7c", pen("#c08a3e", 0.14)),
      line(
        "M-.52 .2Q-.4 .5-.05 .56M.1 .52Q.45 .5 .55 .12M-.5-.06Q-.36-.34-.1-.36M.16-.36Q.42-.26 .5-.06",
        "#94601f",
        0.035,
      ),
    ),
  ],
};

function home(layout: Layout, color: Color, isUsed: boolean): Art {
  const { width, scale } = layout.yard;
  const [scenery, seat] = HOMES[color]();
  const centre = layout.yardCentre(color);
  const seats = times(layout.rules.pawns, (slot) => put(seat, layout.yardSpot(color, slot), scale));
  // Where nobody lives, one of the seats is a part of the view.
  const view = isUsed
    ? group(put(scenery, width > 3 ? layout.nest(color) : centre, width / 3.86), ...seats)
    : put(
        group(scenery, put(seat, [-0.45, -0.35], 1.2), put(seat, [0.6, 0.6], 0.8)),
        centre,
        width / 3.86,
      );
  return group(
    put(box(width, width, width / 6.4, HUES[color][isUsed ? "home" : "lane"]), centre),
    view,
  );
}

function lane(layout: Layout, color: Color): Art {
  const { body, edge, lane: pale } = HUES[color];
  const square = (step: number): Point => layout.square(color, step);
  const gate = square(layout.track);
  return group(
    line(polyline([gate, [0, 0]]), body, 0.34),
    put(
      group(tile(TILE, TILE_EDGE), put(line(CHEVRON, edge, 0.09), [0, 0], 1, 90 * seatOf(color))),
      gate,
    ),
    put(startTile(color), square(1)),
    ...layout.baseSteps.map((step) =>
      put(group(tile(pale, body), label(layout.letter(step) ?? "", edge, 0.5)), square(step)),
    ),
  );
}

function drawBackdrop(layout: Layout, players: readonly Color[]): Art {
  const ring = times(layout.track, (index) => layout.square("red", index + 1));
  const arrows = ring.map(([x, y], index) => {
    const [toX, toY] = ring[index + 1] ?? [x, y];
    const heading = 90 + (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return index % 2 === 0 && put(faded(line(CHEVRON, TILE_EDGE, 0.07), 0.75), [x, y], 1, heading);
  });
  const [width, radius] = [layout.span - 0.08, layout.span / 16];
  return group(
    box(width, width - 0.06, radius, "var(--ground-edge)", { at: [0, 0.07] }),
    box(width, width - 0.06, radius, "var(--ground)", { at: [0, -0.04] }),
    line(`${polyline(ring)}Z`, TILE, 0.34),
    ...ring.map((at) => put(tile(TILE, TILE_EDGE), at)),
    ...arrows,
    ...COLORS.flatMap((color) => [
      home(layout, color, players.includes(color)),
      lane(layout, color),
    ]),
    dot(0, 0, 0.47, CREAM, pen(TILE_EDGE, 0.04)),
    ...COLORS.map((color) => wedge(color, HUES[color].lane)),
  );
}

/** A colour's quarter of the centre. */
export function wedge(color: Color, fill: string, size = 1): Art {
  return put(shape("M0 0L-.29 .29A.41 .41 0 0 0 .29 .29z", fill), [0, 0], size, 90 * seatOf(color));
}

export function backdrop(layout: Layout, players: readonly Color[]): Art {
  const key = `${layout.span} ${layout.rules.pawns} ${players}`;
  return { key, span: layout.span, draw: () => drawBackdrop(layout, players) };
}

// The board with nobody on it: the yards, the road with its stones, and the bases or houses.
import { COLORS, type Color } from "../engine.ts";
import { animal } from "./animals.ts";
import {
  type Art,
  between,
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
} from "./art.ts";
import { baseLetter, type Layout, seatOf } from "./layout.ts";
import { CREAM, GOLD, HUES } from "./palette.ts";
import { yard } from "./yards.ts";

const [STONE, KERB] = ["var(--stone-face)", "var(--kerb)"];
const SHADE = "#00000022";
const HEART = "M0 .12C-.3-.08-.1-.22 0-.08C.1-.22 .3-.08 0 .12z";

export function stone(fill = STONE, edge = KERB, radius = 0.42): Art {
  return group(dot(0, 0.035, radius, edge), dot(0, -0.01, radius, fill));
}

/** `heading` is the direction of its arrow. */
export function startStone(color: Color, heading = 0): Art {
  const { body, edge, mark } = HUES[color];
  return group(
    stone(body, edge),
    put(line("M-.2 0H.2M.03-.18L.22 0L.03 .18", mark, 0.09), [0, 0], 1, heading),
  );
}

const TREE: Art = group(
  oval(0, 0.95, 0.6, 0.14, SHADE),
  box(0.24, 0.7, 0.08, "#9a6a3c", { at: [0, 0.6] }),
  dot(-0.38, 0.1, 0.42, "var(--leaves)"),
  dot(0.38, 0.1, 0.42, "var(--leaves)"),
  dot(0, -0.25, 0.56, "var(--leaves-lit)"),
  dot(-0.35, 0.12, 0.08, "var(--fruit)"),
  dot(0.1, -0.4, 0.08, "var(--fruit)"),
  dot(0.38, 0.1, 0.08, "var(--fruit)"),
);

/** The middle of a colour's base, where the loop has its house or, for an absent player, a tree. */
export function baseCentre(layout: Layout, color: Color): Point {
  const { lastTrackStep, lastStep } = layout;
  return between(layout.stone(color, lastTrackStep + 1), layout.stone(color, lastStep), 0.5);
}

/** A house around the origin, without its windows. */
export function house(color: Color, width: number, height: number): Art {
  const { body, edge, pale } = HUES[color];
  const [eaves, top] = [width / 2 + 0.12, -height / 2];
  return group(
    oval(0, height / 2, width * 0.6, 0.14, SHADE),
    box(0.2, 0.42, 0.04, edge, { at: [width * 0.27, top - 0.38] }),
    box(width, height, 0.16, pale, pen(edge, 0.06)),
    shape(`M${-eaves} ${top}L0 ${top - 0.6}L${eaves} ${top}z`, body, pen(edge, 0.07)),
    put(shape(HEART, CREAM), [0, top - 0.2]),
  );
}

/** On the loop, in the wall of the house that faces the road. On the cross, between two stones. */
export function doorway(layout: Layout, color: Color): Point {
  const [gate, [x, y]] = [0, 1].map((on) => layout.stone(color, layout.lastTrackStep + on)) as [
    Point,
    Point,
  ];
  return layout.shape === "cross"
    ? between(gate, [x, y], 0.5)
    : [x + 0.74 * Math.sign(x), y + 0.08];
}

/** The door of a base. `openness` runs from 0 to 1. The cross shows it only while it is in use. */
export function door(layout: Layout, color: Color, openness = 0): Art {
  const { edge } = HUES[color];
  const arch = "M0 .3V-.08A.21 .21 0 0 1 .42-.08V.3z";
  const leaf = group(shape(arch, "#c98a4b", pen(edge, 0.04)), dot(0.32, 0.08, 0.04, CREAM));
  const whole = group(
    shape(arch, GOLD, pen(edge, 0.07)),
    put(leaf, [0, 0], [1 - 1.7 * openness, 1]),
  );
  const size = layout.shape === "cross" ? Math.min(0.9, 3 * openness) : 1;
  return put(put(whole, [-0.21, 0]), doorway(layout, color), size);
}

function path(layout: Layout, color: Color): Art {
  const gate = layout.lastTrackStep;
  const way = polyline([
    layout.stone(color, gate),
    doorway(layout, color),
    layout.stone(color, gate + 1),
  ]);
  return group(line(way, HUES[color].body, 0.5), line(way, HUES[color].pale, 0.38));
}

function loopBase(layout: Layout, color: Color, isUsed: boolean): Art {
  const [x, y] = baseCentre(layout, color);
  if (!isUsed) return put(TREE, [x, y - 0.3], layout.shape === "tall" ? 1 : 0.85);
  const [width, height] = layout.shape === "tall" ? [1.32, 2.32] : [2.3, 1.24];
  const window = group(
    dot(0, 0, 0.47, CREAM, pen(HUES[color].edge, 0.06)),
    faded(put(animal(color, "asleep"), [0, 0], 0.75), 0.16),
  );
  return group(
    path(layout, color),
    put(house(color, width, height), [x, y]),
    ...layout.plan.base[color].map((at) => put(window, at)),
  );
}

function crossBase(layout: Layout, color: Color, isUsed: boolean): Art {
  const { body, edge, pale } = HUES[color];
  const stones = layout.plan.base[color];
  const [rim, fill] = isUsed ? [edge, body] : [HUES[color].yard, pale];
  const lettered = (at: Point, index: number): Art => {
    const letter = baseLetter("classic", layout.lastTrackStep + 1 + index) ?? "";
    const ink = label(letter, edge, 0.46);
    return put(group(dot(0, 0, 0.38, isUsed ? pale : CREAM), faded(ink, isUsed ? 1 : 0.4)), at);
  };
  return group(
    isUsed && path(layout, color),
    faded(
      group(
        line(polyline(stones), rim, 1.02),
        line(polyline(stones), fill, 0.92),
        ...stones.map(lettered),
      ),
      isUsed ? 1 : 0.75,
    ),
    put(oval(0, 0.3, 0.2, 0.27, fill, pen(rim, 0.04)), [0, 0], 1, 90 * seatOf(color)),
  );
}

function signs(layout: Layout, color: Color): Art {
  const { lastTrackStep: gate } = layout;
  const chevron = line("M-.07-.15L.09 0L-.07 .15", HUES[color].edge, 0.09);
  return group(
    put(startStone(color, layout.heading(color, 1)), layout.stone(color, 1)),
    put(chevron, layout.stone(color, gate), 1, layout.heading(color, gate)),
  );
}

function drawBackdrop(layout: Layout, players: readonly Color[]): Art {
  const isCross = layout.shape === "cross";
  const road = `${polyline(layout.plan.road)}Z`;
  const base = isCross ? crossBase : loopBase;
  return group(
    ...(isCross ? COLORS : players).map((color) => yard(layout, color, players.includes(color))),
    put(line(road, SHADE, 1.08), [0, 0.07]),
    line(road, KERB, 1.08),
    line(road, "var(--road)", 0.98),
    ...COLORS.map((color) => base(layout, color, players.includes(color))),
    isCross && dot(0, 0, 0.17, CREAM, pen(KERB, 0.04)),
    ...layout.plan.track.map((at) => put(stone(), at)),
    ...players.map((color) => group(signs(layout, color), door(layout, color))),
  );
}

export function backdrop(layout: Layout, players: readonly Color[]): Art {
  const key = `${layout.shape} ${layout.pawns} ${players}`;
  return { key, span: layout.size, draw: () => drawBackdrop(layout, players) };
}

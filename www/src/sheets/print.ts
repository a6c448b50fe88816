// Two A4 sheets: the empty board, and the pieces to cut out with the rules.
import "../styles/print.css";
import { html, render } from "lit-html";
import { type Art, polyline } from "../board/art.ts";
import { emptyBoard } from "../board/empty-board.ts";
import { pawn, pips } from "../board/figures.ts";
import { BOARD_WIDTH, between, type Point } from "../board/geometry.ts";
import { picture } from "../board/svg.ts";
import { COLORS, type Color, type Rules } from "../engine.ts";
import { t } from "../i18n/index.ts";
import { rulesView } from "./rules.ts";

function fold(from: Point, to: Point): Art {
  const dots = Array.from({ length: 11 }, (_, index) => `M${between(from, to, index / 10)}h.001`);
  return { d: dots.join(""), stroke: "night", width: 0.045 };
}

/** A strip that folds into a tent, with the pawn on both sides and two feet glued together. */
function tent(color: Color): Art {
  const side: Art = { at: [0, 0.82], parts: [pawn(color)] };
  const folds = [-1.4, 0, 1.4].map((y) => fold([-0.55, y], [0.55, y]));
  return {
    parts: [
      { d: "M-.55-2.1h1.1v4.2h-1.1Z", fill: `${color}-soft`, stroke: "night", width: 0.025 },
      side,
      { turn: 180, parts: [side] },
      ...folds,
    ],
  };
}

/** A cube's net, in which opposite faces add up to seven. */
function dieNet(): Art {
  const faces: [number, Point][] = [
    [1, [0, -3]],
    [2, [0, -1]],
    [6, [0, 1]],
    [5, [0, 3]],
    [3, [-2, -1]],
    [4, [2, -1]],
  ];
  const half: Point[] = [
    [0, -4.5],
    [0.6, -4.5],
    [1, -4],
    [1, -2],
    [1.5, -2.5],
    [2.6, -2.5],
    [3, -2],
    [3.5, -1.6],
    [3.5, -0.4],
    [3, 0],
    [2.6, 0.5],
    [1.5, 0.5],
    [1, 0],
    [1, 4],
    [0, 4],
  ];
  const mirrored = half.map(([x, y]): Point => [-x, y]).reverse();
  const edges = (at: Point): Art[] =>
    [0, 90, 180, 270].map((turn) => ({ at, turn, parts: [fold([-1, -1], [1, -1])] }));
  return {
    parts: [
      { d: `${polyline([...half, ...mirrored])}Z`, fill: "snow", stroke: "night", width: 0.035 },
      ...faces.flatMap(([face, at]) => [{ at, parts: [pips(face, "night")] }, ...edges(at)]),
    ],
  };
}

export function printSheets(rules: Rules): void {
  const paper =
    document.getElementById("print") ?? document.body.appendChild(document.createElement("div"));
  paper.id = "print";
  const tents = COLORS.flatMap((color) =>
    Array.from({ length: rules.pawns }, () => picture(tent(color), 1.2, 4.3)),
  );
  const sheets = html`<section><h1>Chińczyk</h1>${picture(emptyBoard(COLORS), BOARD_WIDTH)}</section>
    <section>
      <p>${t.print.cutOut}</p>
      <div class="pieces"><div class="tents">${tents}</div>${picture(dieNet(), 7.2, 9.2)}</div>
      <h2>${t.menu.rules}</h2>
      ${rulesView(rules)}
    </section>`;
  render(sheets, paper);
  print();
}

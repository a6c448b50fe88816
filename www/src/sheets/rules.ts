// The rules of one game, in words and pictures: on the screen and on the printed sheet.
import { html, type TemplateResult } from "lit-html";
import { type Art, label, oval, put } from "../board/art.ts";
import { CROWN, door, pawn, plainDie } from "../board/figures.ts";
import { leap, obstaclePicture } from "../board/obstacles.ts";
import { picture } from "../board/svg.ts";
import type { Rules } from "../engine.ts";
import { t } from "../i18n/index.ts";
import { openSheet } from "./sheet.ts";

function row(...parts: Art[]): Art {
  const ground: Art = { d: oval(0.34), fill: "square", stroke: "line" };
  return {
    parts: parts.map((part, index) => put({ parts: [ground, part] }, 0.78 * index - 1.17, 0.45)),
  };
}

function sections(rules: Rules): [Art, (string | false)[]][] {
  const when = (option: Exclude<keyof Rules, "pawns" | "enterOn">): string | false =>
    rules[option] && t.options[option].help;
  const home = [0, 1, 2, 3].map(
    (index) => index < rules.pawns && put(pawn("red", "cheering"), 0, -0.1, 0.8),
  );
  const entering =
    rules.enterOn === "any"
      ? leap("green", put(door("green", 0.55), 1, 0.35))
      : obstaclePicture("needsEntryRoll", "green", rules);
  const counted = row(
    put(pawn("blue"), 0, -0.1, 0.8),
    ...["1", "2", "3"].map((number) => label(number, "ink", 0.45)),
  );
  return [
    [
      { parts: [row(...home), put(CROWN, 0, -0.6, 0.33)] },
      [t.rules.goal(rules.pawns), when("playOn")],
    ],
    [
      entering,
      [
        t.rules.enter(t.entryRolls[rules.enterOn]),
        when("headStart"),
        when("threeTries"),
        when("mustEnter"),
      ],
    ],
    [
      { parts: [counted, put(plainDie(3), 0.4, -0.48, 0.42)] },
      [t.rules.move, when("rollAgainOnSix") || t.rules.oneRoll],
    ],
    rules.captures
      ? [
          obstaclePicture("mustCapture", "yellow", rules),
          [when("captures"), when("mustCapture"), when("safeStart")],
        ]
      : [obstaclePicture("rivalInTheWay", "yellow", rules), [t.rules.noCaptures]],
    [
      obstaclePicture("tooFar", "red", rules),
      [t.rules.base, when("jumpInBase") || t.rules.noJumping],
    ],
  ];
}

export function rulesView(rules: Rules): TemplateResult {
  const items = sections(rules).map(
    ([art, sentences]) =>
      html`<li>${picture(art, 3.2, 1.9)}<p>${sentences.filter(Boolean).join(" ")}</p></li>`,
  );
  return html`<ol class="rules">${items}</ol>`;
}

export function openRules(rules: Rules): void {
  openSheet({ title: () => t.menu.rules, body: () => rulesView(rules) });
}

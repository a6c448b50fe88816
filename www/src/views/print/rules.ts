// The rules of one game, in words and pictures: on the screen and on the printed sheet.
import { html, type TemplateResult } from "lit-html";
import { standing } from "../../board/animals.ts";
import { type Art, group, put } from "../../board/art.ts";
import { tile } from "../../board/backdrop.ts";
import { flatDie } from "../../board/die.ts";
import { footstep } from "../../board/marks.ts";
import { obstaclePicture, STRIP_SIZE, strip } from "../../board/obstacles.ts";
import { HUES } from "../../board/palette.ts";
import { BALLOON, CROWN, SHIELD } from "../../board/symbols.ts";
import type { Rules } from "../../engine.ts";
import type { Texts } from "../../i18n/language.ts";
import { sentences } from "../../presenter/words.ts";
import { AIDS } from "../../storage/line-up.ts";
import { picture } from "../common/icons.ts";
import type { Page } from "../common/page.ts";

type Section = [Art, ...(string | false)[]];
type Switch = Exclude<keyof Texts["options"], "board" | "pawns" | "enterOn">;

export function rulesInForce({ navigation, table, library }: Page): Rules {
  return (
    (navigation.isOnFirstScreen ? undefined : table.snapshot?.state.rules) ?? library.lineUp.rules()
  );
}

function sections(t: Texts, rules: Rules): Section[] {
  const when = (option: Switch): string | false => rules[option] && t.options[option].help;
  const home = group(tile(HUES.red.lane, HUES.red.body), standing("red", "happy"));
  const aids = AIDS.flatMap((aid): Section[] => {
    const [first] = rules[aid];
    if (!first) return [];
    const art = group(
      put(standing(first, "happy"), [-0.55, 0], 1.4),
      put(aid === "helped" ? BALLOON : SHIELD, [0.75, 0], 1.2),
    );
    return [[art, `${rules[aid].map((color) => t.animals[color]).join(", ")}:`, t.helps[aid].help]];
  });
  const all: (Section | false)[] = [
    [
      group(strip(home, home, home), put(CROWN, [0, -0.45], 0.8)),
      t.rules.goal(rules.pawns),
      when("playOn"),
    ],
    rules.teams && [obstaclePicture("partner", "red"), when("teams"), t.rules.partners],
    [
      obstaclePicture("mustEnter", "green"),
      t.rules.enter(t.entryRolls[rules.enterOn]),
      when("headStart"),
      when("threeTries"),
      when("mustEnter"),
    ],
    [
      group(
        strip(standing("blue"), footstep("blue", 1), footstep("blue", 2)),
        put(flatDie(2, "blue"), [0.52, -0.5], 0.36),
      ),
      t.rules.move,
      !rules.barriers && t.rules.notOnOwn,
      when("rollAgainOnSix") || t.rules.oneRoll,
      when("threeSixes"),
    ],
    rules.barriers && [obstaclePicture("barrier", "red"), when("barriers")],
    rules.captures
      ? [
          obstaclePicture("mustCapture", "yellow"),
          when("captures"),
          when("mustCapture"),
          rules.mustCapture && rules.mustEnter && t.rules.captureFirst,
          when("rollAgainOnCapture"),
          when("safeStart"),
        ]
      : [obstaclePicture("rivalInTheWay", "yellow"), t.rules.noCaptures],
    [
      rules.exactFinish
        ? obstaclePicture("tooFar", "red")
        : strip(false, tile(HUES.red.lane, HUES.red.body), home),
      when("exactFinish") || t.rules.looseFinish,
      t.rules.base,
      when("jumpInBase") || t.rules.noJumping,
    ],
  ];
  return [...all.filter((section) => section !== false), ...aids];
}

export function rulesView(t: Texts, rules: Rules): TemplateResult {
  const items = sections(t, rules).map(
    ([art, ...words]) => html`<li>${picture(art, ...STRIP_SIZE)}<p>${sentences(...words)}</p></li>`,
  );
  return html`<ol class="rule-list">${items}</ol>`;
}

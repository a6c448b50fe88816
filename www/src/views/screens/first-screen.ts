import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { standing } from "../../board/animals.ts";
import { type Art, group, line, put, shape } from "../../board/art.ts";
import { cube } from "../../board/die.ts";
import { LOGO, LOGO_SIZE } from "../../board/logo.ts";
import { INK } from "../../board/palette.ts";
import { HEART } from "../../board/symbols.ts";
import { COLORS, type Color } from "../../engine.ts";
import { SOUNDS } from "../../presenter/sounds.ts";
import { isComputer, WAYS, type Way } from "../../storage/line-up.ts";
import { openGame, takeUpdate, withLater } from "../common/actions.ts";
import { crownsView, helpBadges } from "../common/badges.ts";
import { menuButton } from "../common/bar.ts";
import { emsOf, iconButton, pressable, switchField } from "../common/controls.ts";
import { ICONS, icon, picture } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import { ask } from "../common/question.ts";

const PICTURES: Record<Way, () => Art> = {
  little: () =>
    group(
      put(standing("yellow", "happy"), [-0.17, -0.02], 0.86),
      put(standing("red", "happy"), [0.3, 0.18], 0.55),
    ),
  classic: () => put(cube({ color: "red", face: 6 }), [0, -0.03], 0.4),
  ours: () =>
    group(
      shape("M-.33-.08V.42H.33V-.08L0-.38z", "#ffe9c4", { stroke: INK, width: 0.05 }),
      line("M-.44-.02L0-.42L.44-.02", "#c2402e", 0.13),
      put(HEART, [0, 0.12], 0.45),
    ),
};

export function firstScreen(page: Page): TemplateResult {
  const { t, library, navigation } = page;
  const { lineUp } = library;
  const { way, players } = lineUp;
  const rules = lineUp.rules();
  const obstacle =
    players.length < 2 ? t.setUp.tooFew : rules.teams && players.length < 4 && t.why.teamsNeedFour;
  const setRollAgain = (isOn: boolean): void =>
    lineUp.changeRules({ rollAgainOnSix: isOn, threeSixes: isOn && rules.threeSixes });
  const setBigBoard = (isOn: boolean): void =>
    lineUp.changeRules(
      isOn ? { board: "classic" } : { board: "small", pawns: Math.min(2, rules.pawns) },
    );
  return html`<section class="first" data-may-scroll>
    <div class="bar">
      <h1 class="logo" aria-label="Chińczyk">${picture(LOGO, ...LOGO_SIZE)}</h1>
      ${page.offline.hasUpdate ? iconButton({ icon: "download", className: "round primary", label: t.menu.update, act: () => takeUpdate(page) }) : nothing}
      ${menuButton(page)}
    </div>
    <div class="seats" role="group" aria-label=${t.players}>${COLORS.map((color) => seatView(page, color))}</div>
    <div class="ways" role="group" aria-label=${t.setUp.way}>${WAYS.map((each) => wayView(page, each))}</div>
    <div class="switches">
      ${switchField({ name: t.setUp.rollAgain }, rules.rollAgainOnSix, setRollAgain)}
      ${way === "little" ? switchField({ name: t.setUp.bigBoard }, rules.board === "classic", setBigBoard) : nothing}
    </div>
    <div class="go">
      ${page.dialogs.isOpen ? nothing : page.notices.view(t, "firstScreen")}
      ${obstacle ? html`<p>${obstacle}</p>` : nothing}
      ${page.table.snapshot ? pressable({ id: "back", act: () => navigation.backToGame() }, [icon(ICONS.undo), t.setUp.back]) : nothing}
      ${pressable({ id: "play", className: "primary big", isDisabled: Boolean(obstacle), act: () => play(page) }, [icon(ICONS.play), t.setUp.play])}
    </div>
  </section>`;
}

function play(page: Page): void {
  const start = (): void => openGame(page, page.host.freshGame(), true);
  const hours = page.estimates.hours(page.library.lineUp.way);
  if (!hours) start();
  else
    ask(page, {
      title: (t) => t.setUp.askVeryLong(hours),
      yes: (t) => t.setUp.playAnyway,
      act: start,
    });
}

function wayView(page: Page, way: Way): TemplateResult {
  const { t } = page;
  const { lineUp, settings } = page.library;
  const isChosen = lineUp.way === way;
  const act = (): void => {
    if (way === "little" && isChosen) settings.set("littleOnes", false);
    else lineUp.chooseWay(way);
    if (way === "ours" && (isChosen || !lineUp.hasOurRules))
      withLater(page, (later) => later.openOurRules(page));
  };
  const content = html`${picture(PICTURES[way](), 1.15)}<b>${t.setUp.ways[way]}</b> <small>${page.estimates.inWords(t, way)}</small>${isChosen ? html`<i>${icon(ICONS.check)}</i>` : nothing}${way === "ours" ? icon(ICONS.pencil) : nothing}`;
  return pressable(
    { id: way === "little" ? "little-ones" : way, className: "way", isPressed: isChosen, act },
    content,
  );
}

function seatView(page: Page, color: Color): TemplateResult {
  const { t } = page;
  const { lineUp, scores, settings } = page.library;
  const [kind, name, animal] = [lineUp.kind(color), lineUp.names[color], t.animals[color]];
  const isEmpty = kind === "empty";
  const act = (): void => {
    if (!settings.now.muted) page.outputs.play(SOUNDS.voice(color));
    if (isEmpty) lineUp.setKind(color, "person");
    else withLater(page, (later) => later.openSeat(page, color));
  };
  const rename = ({ target }: Event): void =>
    lineUp.setName(color, (target as HTMLInputElement).value);
  const done = ({ key, target }: KeyboardEvent): unknown =>
    key === "Enter" && (target as HTMLElement).blur();
  const signs = helpBadges(t, isComputer(kind), (help) =>
    help === "counting" ? lineUp.counts(color) : lineUp.has(help, color),
  );
  const face = [
    picture(standing(color, isEmpty ? "asleep" : "happy"), 1.08),
    isEmpty ? html`<b>${icon(ICONS.plus)}${t.setUp.add}</b>` : nothing,
  ];
  const label = `${animal}: ${isEmpty ? t.setUp.add : t.setUp.kinds[kind]}`;
  return html`<div class="seat" data-color=${color} ?data-empty=${isEmpty}>
    ${pressable({ label, act, className: "face" }, face)}
    ${
      isEmpty
        ? nothing
        : html`<span class="signs">${signs}</span>${crownsView(t, scores.crowns(lineUp.setup(), color))}
          <input type="text" aria-label=${t.setUp.name(animal)} placeholder=${animal} autocomplete="off" spellcheck="false" enterkeyhint="done"
            style="--ems:${emsOf(name || animal)}" .value=${live(name)} @input=${rename} @keydown=${done} />`
    }
  </div>`;
}

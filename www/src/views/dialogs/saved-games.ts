import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { thumbnail } from "../../board/thumbnail.ts";
import { parseRules, type Rules, sameRules } from "../../engine.ts";
import type { Texts } from "../../i18n/language.ts";
import { Words } from "../../presenter/words.ts";
import { FINISHED_KEPT, type StoredGame } from "../../storage/saved-games.ts";
import { openGame } from "../common/actions.ts";
import { button, emblemView, smallButton } from "../common/fields.ts";
import { picture } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import { ask, download } from "../common/question.ts";
import { openReplay } from "../replay/screen.ts";
import { openImport, openShare } from "./transfer.ts";

/** A preset's name, or the options that differ from the classic rules. */
function rulesInBrief(t: Texts, rules: Rules): string {
  const plain = { ...rules, helped: [], shielded: [] };
  const preset = (Object.keys(t.presets) as (keyof Texts["presets"])[]).find((name) =>
    sameRules(parseRules(name), plain),
  );
  if (preset) return t.presets[preset].name;
  const standard = parseRules("standard");
  const changed = (Object.keys(t.options) as (keyof Texts["options"])[]).filter(
    (name) => rules[name] !== standard[name],
  );
  const describe = (name: keyof Texts["options"]): string => {
    const value =
      name === "board"
        ? t.boards[rules.board]
        : name === "enterOn"
          ? t.entryRolls[rules.enterOn]
          : rules[name];
    return value === true
      ? t.options[name].name
      : `${t.options[name].name}: ${value || t.games.off}`;
  };
  return changed.map(describe).join(", ");
}

function entryView(page: Page, t: Texts, { key, time, save, state }: StoredGame): TemplateResult {
  const date = new Date(time).toLocaleString(t.code, { dateStyle: "medium", timeStyle: "short" });
  const act = (): void => {
    page.library.shelf.remove(key);
    page.changed();
  };
  const common = [
    smallButton("download", t.menu.download, () => download(save, state)),
    smallButton("bin", t.games.remove, () =>
      ask(page, { title: (now) => now.games.askRemove, yes: (now) => now.games.remove, save, act }),
    ),
  ];
  if (!state)
    return html`<li><div><h3>${t.games.unreadable}</h3><small>${date}</small></div><div class="actions">${common}</div></li>`;
  const words = new Words(t, state);
  return html`<li>
    ${picture(thumbnail(state))}
    <div>
      <h3>${state.players.map((color) => html`<span>${emblemView(color)}<bdi>${words.name(color)}</bdi></span> `)}</h3>
      <small>${state.over ? words.winners() : t.games.unfinished} · ${date}</small>
      <small>${rulesInBrief(t, state.rules)}</small>
    </div>
    <div class="actions">
      ${state.over ? nothing : html`<button class="primary" @click=${() => openGame(page, save)}>${t.games.resume}</button>`}
      ${smallButton("play", t.menu.replay, () => openReplay(page, save, "moves"))}
      ${smallButton("link", t.menu.share, () => openShare(page, save))}
      ${common}
    </div>
  </li>`;
}

export function openSavedGames(page: Page): void {
  const body = (t: Texts): unknown => {
    const entries = page.library.shelf
      .list()
      .map((stored) => guard([stored, t], () => entryView(page, t, stored)));
    return html`${entries.length === 0 ? html`<p>${t.games.none}</p>` : html`<ul class="games">${entries}</ul>`}
      <div class="actions">${button("upload", t.menu.open, () => openImport(page))}</div>
      <p><small>${t.games.limit(FINISHED_KEPT)}</small></p>`;
  };
  page.dialogs.open({ name: "saved-games", title: (t) => t.menu.games, body });
}

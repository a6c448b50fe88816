import { html, nothing } from "lit-html";
import { standing } from "../../board/animals.ts";
import type { Color } from "../../engine.ts";
import type { Texts } from "../../i18n/language.ts";
import { AIDS, type LineUp, SEAT_KINDS } from "../../storage/line-up.ts";
import { HELP_SIGNS, type Help } from "../common/badges.ts";
import { switchField } from "../common/controls.ts";
import { choiceField } from "../common/fields.ts";
import { picture } from "../common/icons.ts";
import type { Page } from "../common/page.ts";

export function starterField(t: Texts, lineUp: LineUp): unknown {
  const starters = [
    ...lineUp.players.map((value) => ({
      value,
      label: lineUp.names[value].trim() || t.animals[value],
    })),
    { value: "drawn" as const, label: t.setUp.drawn },
  ];
  return choiceField({ name: t.setUp.first }, starters, lineUp.first, (first) =>
    lineUp.setFirst(first),
  );
}

export function openSeat({ dialogs, library: { lineUp } }: Page, color: Color): void {
  const body = (t: Texts): unknown => {
    const kind = lineUp.kind(color);
    const kinds = SEAT_KINDS.filter(
      (value) => lineUp.way !== "little" || (value !== "greedy" && value !== "expert"),
    );
    const helpField = (help: Help, isOn: boolean): unknown =>
      switchField(t.helps[help], isOn, (wanted) => lineUp.setHelp(color, help, wanted), {
        art: html`<span class="badge">${picture(HELP_SIGNS[help], 1.1)}</span>`,
      });
    return [
      choiceField(
        { name: t.setUp.who },
        kinds.map((value) => ({ value, label: t.setUp.kinds[value] })),
        kind,
        (chosen) => lineUp.setKind(color, chosen),
      ),
      kind === "person" ? helpField("counting", lineUp.counts(color)) : nothing,
      kind === "empty"
        ? nothing
        : [AIDS.map((aid) => helpField(aid, lineUp.has(aid, color))), starterField(t, lineUp)],
    ];
  };
  dialogs.open({
    name: "seat-choice",
    title: (t) => lineUp.names[color].trim() || t.animals[color],
    tools: () =>
      html`<span class="portrait">${picture(standing(color, lineUp.kind(color) === "empty" ? "asleep" : "happy"), 1.1)}</span>`,
    body,
  });
}

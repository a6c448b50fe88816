// The family's own mix of house rules.
import { html } from "lit-html";
import {
  COLORS,
  type EnterOn,
  parseRules,
  type Rules,
  sameRules,
  validRules,
} from "../../engine.ts";
import type { Texts } from "../../i18n/language.ts";
import { sentences } from "../../presenter/words.ts";
import type { LineUp } from "../../storage/line-up.ts";
import { switchField, type Wording } from "../common/controls.ts";
import { type Choice, choiceField } from "../common/fields.ts";
import type { Page } from "../common/page.ts";
import { starterField } from "./seat.ts";

const PRESETS = ["standard", "popular", "german", "preschool", "toddler"] as const;
const ENTRY_ROLLS: readonly EnterOn[] = ["six", "oneOrSix", "any"];

type Option = keyof Texts["options"];
type Switch = Exclude<Option, "board" | "pawns" | "enterOn">;
type Why = keyof Texts["why"];

/** The engine says which changes it refuses. These are the words for each option's refusal. */
const REFUSALS: Partial<Record<Option, Why>> = {
  board: "smallBoard",
  pawns: "smallBoard",
  enterOn: "crowdedStart",
  mustEnter: "crowdedStart",
  rollAgainOnSix: "threeSixes",
  threeSixes: "threeSixes",
  teams: "teamsEndTogether",
  playOn: "teamsEndTogether",
};
const ABOUT_CAPTURES: readonly Option[] = ["mustCapture", "safeStart", "rollAgainOnCapture"];

class Mix {
  private readonly rules: Rules;

  constructor(
    private readonly t: Texts,
    private readonly lineUp: LineUp,
  ) {
    this.rules = lineUp.rules();
  }

  presets(): unknown {
    const { t, lineUp } = this;
    const chosen = PRESETS.find((name) =>
      sameRules(parseRules(name), { ...this.rules, helped: [], shielded: [] }),
    );
    const choices = PRESETS.map((value) => ({ value, label: t.presets[value].name }));
    const wording = {
      name: t.setUp.presets,
      help: chosen ? t.presets[chosen].help : t.setUp.ownMix,
    };
    return choiceField(
      wording,
      choices,
      chosen,
      (name) => name && lineUp.changeRules(parseRules(name)),
    );
  }

  choice<Name extends "board" | "pawns" | "enterOn">(
    name: Name,
    values: readonly Rules[Name][],
    label: (value: Rules[Name]) => string,
  ): unknown {
    const choices = values.map(
      (value): Choice<Rules[Name]> => ({
        value,
        label: label(value),
        isDisabled: this.isRefused({ [name]: value }),
      }),
    );
    const why = choices.some(({ isDisabled }) => isDisabled) ? REFUSALS[name] : undefined;
    return choiceField(this.wording(name, why), choices, this.rules[name], (value) =>
      this.lineUp.changeRules({ [name]: value }),
    );
  }

  switches(...names: Switch[]): unknown {
    return names.map((name) => {
      const why = this.whyNot(name);
      const set = (isOn: boolean): void => this.lineUp.changeRules({ [name]: isOn });
      return switchField(this.wording(name, why), this.rules[name], set, {
        isDisabled: why !== undefined,
      });
    });
  }

  private whyNot(name: Switch): Why | undefined {
    const { rules } = this;
    if (this.isRefused({ [name]: !rules[name] })) return REFUSALS[name];
    if (name === "teams" && !rules.teams && this.lineUp.players.length < COLORS.length)
      return "teamsNeedFour";
    return !rules.captures && ABOUT_CAPTURES.includes(name) ? "noCaptures" : undefined;
  }

  private isRefused(change: Partial<Rules>): boolean {
    return !validRules({ ...this.rules, ...change });
  }

  private wording(name: Option, why?: Why): Wording {
    const { name: title, help } = this.t.options[name];
    return { name: title, help: sentences(help, why && this.t.why[why]) };
  }
}

export function openOurRules(page: Page): void {
  const { lineUp } = page.library;
  const body = (t: Texts): unknown => {
    const mix = new Mix(t, lineUp);
    const groups: [string, ...unknown[]][] = [
      [
        t.groups.board,
        mix.choice("board", ["classic", "small"], (board) => t.boards[board]),
        mix.choice("pawns", [1, 2, 3, 4], String),
      ],
      [
        t.groups.entering,
        mix.choice("enterOn", ENTRY_ROLLS, (roll) => t.entryRolls[roll]),
        mix.switches("headStart", "threeTries", "mustEnter"),
      ],
      [t.groups.moving, mix.switches("rollAgainOnSix", "threeSixes", "barriers")],
      [
        t.groups.capturing,
        mix.switches("captures", "mustCapture", "rollAgainOnCapture", "safeStart"),
      ],
      [t.groups.finishing, mix.switches("exactFinish", "jumpInBase", "playOn")],
      [t.players, mix.switches("teams"), starterField(t, lineUp)],
    ];
    return [mix.presets(), groups.map(([title, ...fields]) => html`<h3>${title}</h3>${fields}`)];
  };
  // Having been seen, the mix is the family's: from now on one tap picks it.
  lineUp.changeRules({});
  const tools = (): unknown => html`<small>${page.estimates.inWords(page.t, "ours")}</small>`;
  page.dialogs.open({ name: "our-rules", title: (t) => t.setUp.ways.ours, tools, body });
}

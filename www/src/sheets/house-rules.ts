import type { EnterOn, Rules } from "../engine.ts";
import { t } from "../i18n/index.ts";
import { changeLineUp, firstToRoll, lineUp, seatedColors, validRules } from "../storage/line-up.ts";
import { selectField, switchField, type Wording } from "../ui/controls.ts";
import { openSheet } from "./sheet.ts";

const ENTRY_ROLLS: readonly EnterOn[] = ["six", "oneOrSix", "any"];
const SWITCHES = [
  "mustEnter",
  "headStart",
  "threeTries",
  "rollAgainOnSix",
  "captures",
  "mustCapture",
  "safeStart",
  "jumpInBase",
  "playOn",
] as const;

function body(): unknown {
  const { rules, names } = lineUp();
  const change = (changes: Partial<Rules>): void =>
    changeLineUp({ rules: { ...rules, ...changes } });
  // The engine says which combinations it refuses.
  const isRefused = (changes: Partial<Rules>): boolean => !validRules({ ...rules, ...changes });
  const explained = (wording: Wording, hasRefusal: boolean): Wording =>
    hasRefusal ? { ...wording, help: `${wording.help} ${t.setUp.refused}` } : wording;

  const starters = [
    ...seatedColors().map((value) => ({ value, label: names[value].trim() || t.colors[value] })),
    { value: "drawn" as const, label: t.setUp.drawn },
  ];
  const counts = [1, 2, 3, 4].map((value) => ({ value, label: `${value}` }));
  const rolls = ENTRY_ROLLS.map((value) => ({
    value,
    label: t.entryRolls[value],
    isDisabled: isRefused({ enterOn: value }),
  }));
  return [
    selectField({ name: t.setUp.first }, starters, firstToRoll() ?? "drawn", (first) =>
      changeLineUp({ first }),
    ),
    selectField(t.options.pawns, counts, rules.pawns, (pawns) => change({ pawns })),
    selectField(
      explained(
        t.options.enterOn,
        rolls.some((roll) => roll.isDisabled),
      ),
      rolls,
      rules.enterOn,
      (enterOn) => change({ enterOn }),
    ),
    SWITCHES.map((name) => {
      const isLocked = isRefused({ [name]: !rules[name] });
      return switchField(
        explained(t.options[name], isLocked),
        rules[name],
        (isOn) => change({ [name]: isOn }),
        isLocked,
      );
    }),
  ];
}

export function openHouseRules(): void {
  openSheet({ title: () => t.menu.rules, body });
}

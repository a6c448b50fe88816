import { Runner } from "../../platform/clock.ts";
import { nextWalk, walkHome } from "../../show/parade.ts";
import type { Sight } from "../../table/sight.ts";
import { pressable } from "../kit/controls.ts";
import { MORE_ICONS } from "../kit/fields.ts";
import { icon } from "../kit/icons.ts";
import type { Page } from "../kit/page.ts";

/** Each tap hops one more animal home. Taps during a walk wait their turn. */
export function startParade({ table, show, navigation, t, announcer }: Page, start: Sight): void {
  const { moment } = table;
  const runner = new Runner();
  let [sight, taps] = [start, 0];
  const end = (): void => {
    runner.stop();
    navigation.setParade(undefined);
  };
  const walkAll = async (signal: AbortSignal): Promise<void> => {
    for (let walk = nextWalk(sight.state); walk && taps > 0; walk = nextWalk(sight.state), taps--) {
      const [cues, before, after] = walkHome(sight, walk);
      sight = after;
      if (!nextWalk(after.state)) cues.push({ kind: "allHome" });
      await show.run(cues, before, after, signal);
      // Another game may have been opened meanwhile, from the menu or in another tab.
      if (table.moment !== moment) return;
    }
    if (!nextWalk(sight.state)) end();
  };
  const tap = (): void => {
    if (++taps === 1) runner.start(walkAll);
  };
  show.rest(start, "played", []);
  announcer.say(t.result.tapToWalk);
  const button = (): unknown =>
    pressable(
      { id: "walk-next", className: "primary big", label: t.result.next, act: tap },
      icon(MORE_ICONS.home),
    );
  navigation.setParade({ moment, button, tap, end });
}

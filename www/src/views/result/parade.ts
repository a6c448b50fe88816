import type { Snapshot } from "../../game/snapshot.ts";
import { Runner } from "../../platform/clock.ts";
import { nextWalk, walkHome } from "../../presenter/parade.ts";
import { pressable } from "../common/controls.ts";
import { MORE_ICONS } from "../common/fields.ts";
import { icon } from "../common/icons.ts";
import type { Page } from "../common/page.ts";

/** Each tap hops one more animal home. Taps during a walk wait their turn. */
export function startParade(
  { table, show, navigation, t, announcer }: Page,
  start: Snapshot,
): void {
  const { revision } = table;
  const runner = new Runner();
  let [snapshot, taps] = [start, 0];
  const end = (): void => {
    runner.stop();
    navigation.setParade(undefined);
  };
  const walkAll = async (signal: AbortSignal): Promise<void> => {
    for (
      let walk = nextWalk(snapshot.state);
      walk && taps > 0;
      walk = nextWalk(snapshot.state), taps--
    ) {
      const [cues, before, after] = walkHome(snapshot, walk);
      snapshot = after;
      if (!nextWalk(after.state)) cues.push({ kind: "allHome" });
      await show.run(cues, before, after, signal);
      // Another game may have been opened meanwhile, from the menu or in another tab.
      if (table.revision !== revision) return;
    }
    if (!nextWalk(snapshot.state)) end();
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
  navigation.setParade({ revision, button, tap, end });
}

import { byColor } from "../engine.ts";
import { asFields, type Store } from "../platform/storage.ts";
import { isComputer } from "./line-up.ts";
import type { StoredFields } from "./stored-fields.ts";

const BACKUP = "before-little-ones";

/**
 * Release 1 wrote little ones' settings over the grown-ups' and kept a backup. What was in force
 * becomes the overlay, and the backup goes back beneath it.
 */
export function upgradeLittleOnes(
  store: Store,
  settings: StoredFields,
  lineUp: StoredFields,
): void {
  const backup = store.readFields(BACKUP);
  if (!backup) return;
  if (settings.fields.littleOnes === true && !settings.fields.forLittleOnes) {
    const [now, then] = [asFields(lineUp.fields.kinds), asFields(backup.kinds)];
    const kinds = byColor((color) =>
      now[color] === "gentle" && isComputer(then[color]) ? then[color] : now[color],
    );
    const littleRules = lineUp.fields.littleRules ?? lineUp.fields.rules;
    const { pace, counting, speech } = settings.fields;
    const grownUp = { pace: backup.pace, counting: false, speech: false };
    const stored = [
      lineUp.change({ kinds, littleRules, rules: backup.rules }),
      settings.change({ ...grownUp, forLittleOnes: { pace, counting, speech } }),
    ];
    if (stored.includes(false)) return;
  }
  store.remove(BACKUP);
}

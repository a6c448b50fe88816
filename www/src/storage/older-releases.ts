// Reads what releases 1.0 and 1.1 stored. A tab may still run one of them, so their line-up and
// score are only ever read. Their games are read by `records.ts`.
import { byColor, type Color, parseRules, presetOf, sameRules, validRules } from "../engine.ts";
import { asFields, type Fields, oneOf, parseJson, type Store } from "../platform/storage.ts";
import { LEVELS } from "./line-up.ts";
import type { NamedSeats, Players } from "./players.ts";
import type { Scores } from "./scores.ts";
import type { StoredFields } from "./stored-fields.ts";

const BACKUP = "before-little-ones";

/**
 * Release 1.0 wrote the little ones' settings over the grown-ups' ones, and kept a backup of
 * those. This gives each their own fields, as 1.1 did.
 */
export function restoreBackup(store: Store, settings: StoredFields): void {
  const backup = store.readFields(BACKUP);
  if (!backup) return;
  if (settings.fields.littleOnes === true && !settings.fields.forLittleOnes) {
    const lineUp = store.readFields("line-up") ?? {};
    const [now, then] = [asFields(lineUp.kinds), asFields(backup.kinds)];
    const kinds = byColor((color) =>
      now[color] === "gentle" ? (oneOf(LEVELS, then[color]) ?? now[color]) : now[color],
    );
    const littleRules = lineUp.littleRules ?? lineUp.rules;
    const { pace, counting, speech } = settings.fields;
    const grownUp = { pace: backup.pace, counting: false, speech: false };
    const written = [
      store.write(
        "line-up",
        JSON.stringify({ ...lineUp, kinds, littleRules, rules: backup.rules }),
      ),
      settings.change({ ...grownUp, forLittleOnes: { pace, counting, speech } }),
    ];
    if (written.includes(false)) return;
  }
  store.remove(BACKUP);
}

/** Release 1.0 had one set of rules. They become the classic way's if they can, or else ours. */
function withWays(lineUp: Fields): Fields {
  const rules = lineUp.rules === undefined ? undefined : validRules(lineUp.rules);
  if (!rules) return lineUp;
  const isClassic = sameRules({ ...rules, rollAgainOnSix: false }, parseRules("standard"));
  return {
    way: isClassic ? "classic" : "ours",
    [isClassic ? "classicRules" : "ourRules"]: rules,
    ...lineUp,
  };
}

/** Their line-up, in the fields of `LineUp`. */
export function olderLineUp(store: Store): Fields {
  const old = withWays(store.readFields("line-up") ?? {});
  const of = (field: string, color: string): unknown => asFields(old[field])[color];
  const choices = byColor((color) => ({
    level: of("kinds", color),
    helped: of("helped", color),
    shielded: of("shielded", color),
    counting: of("counting", color),
  }));
  const way = (rules: unknown): Fields => (rules ? { rules, ...choices } : choices);
  const little = old.littleRules === undefined ? undefined : validRules(old.littleRules);
  return {
    way: store.readFields("settings")?.littleOnes === true ? "little" : old.way,
    first: old.first,
    ...byColor((color) => ({
      name: of("names", color),
      ...(of("kinds", color) !== undefined && {
        kind: oneOf(LEVELS, of("kinds", color)) ? "computer" : of("kinds", color),
      }),
    })),
    // `toddler` was their default, so it is no choice of the family's.
    little: way(little && presetOf(little) !== "toddler" && little),
    classic: way(old.classicRules),
    ours: way(old.ourRules),
  };
}

/** Their score was stored by a JSON list of `[colour, name, is a person]`, and then by game. */
export function importScores(store: Store, players: Players, scores: Scores): void {
  const { counted } = scores;
  for (const [who, games] of Object.entries(store.readFields("evening") ?? {})) {
    const fresh = Object.entries(asFields(games)).filter(
      ([game, winners]) => !counted.has(game) && Array.isArray(winners) && winners.length > 0,
    );
    if (fresh.length === 0) continue;
    const seats: NamedSeats = {};
    for (const seat of Object.values(asFields(parseJson(who)))) {
      const { 0: color, 1: name, 2: isPerson } = asFields(seat);
      seats[color as Color] = { name: `${name}`, bot: isPerson ? undefined : "greedy" };
    }
    const group = { players: players.register(seats) };
    for (const [game, colors] of fresh) {
      const winners = (colors as Color[]).map((color) => group.players[color]);
      scores.record(group, game, winners);
    }
  }
}

/** Whether they left a game out of the score. */
export function wasRetry(store: Store, game: string): boolean {
  return game in asFields(store.readFields("evening")?.uncounted);
}

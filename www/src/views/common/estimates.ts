import type { Texts } from "../../i18n/language.ts";
import { minutesOf } from "../../presenter/minutes.ts";
import type { Way } from "../../storage/line-up.ts";
import type { StoredData } from "../../storage/stored-data.ts";

/** From here on a game is told in hours, and is asked about before it starts. */
const VERY_LONG_MINUTES = 90;

/** How long each way to play takes with today's seats and pace. */
export class Estimates {
  /** Simulating at every redraw would show. */
  private readonly known = new Map<string, number | undefined>();

  constructor(private readonly library: StoredData) {}

  /** Nothing unless it is very long. */
  hours(way: Way): number | undefined {
    const minutes = this.minutes(way) ?? 0;
    return minutes < VERY_LONG_MINUTES ? undefined : Math.round(minutes / 60);
  }

  inWords(t: Texts, way: Way): string {
    const [hours, minutes] = [this.hours(way), this.minutes(way)];
    return hours
      ? t.setUp.hours(hours)
      : minutes
        ? t.setUp.minutes(Math.max(1, Math.round(minutes)))
        : "";
  }

  private minutes(way: Way): number | undefined {
    const { lineUp, settings } = this.library;
    const choices = settings.with(way === "little");
    const { players, rules, seats } = lineUp.setup(way);
    const counters = players.filter((color) =>
      seats[color]?.bot ? choices.counting : lineUp.counts(color, choices),
    );
    const key = JSON.stringify([
      rules,
      players.map((color) => [color, seats[color]?.bot]),
      counters,
      choices.pace,
    ]);
    if (!this.known.has(key))
      this.known.set(key, minutesOf({ players, rules, seats }, { pace: choices.pace, counters }));
    return this.known.get(key);
  }
}

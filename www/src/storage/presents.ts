// What each player has been given, for finished games and for lessons.
import { asFields } from "../platform/storage.ts";
import type { StoredFields } from "./stored-fields.ts";

export interface Collection {
  /** What each present was given for, such as a game's id. Nothing gives a present twice. */
  earned: string[];
  /** The names of the unwrapped ones, in order. */
  opened: string[];
  /** What the player's animal wears. */
  worn?: string;
}

const textsIn = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

export class Presents {
  constructor(private readonly stored: StoredFields) {}

  of(player: string | undefined): Collection {
    const { earned, opened, worn } = asFields(this.stored.fields[`${player}`]);
    return { earned: textsIn(earned), opened: textsIn(opened), worn: worn ? `${worn}` : undefined };
  }

  give(player: string, reason: string): void {
    const { earned } = this.of(player);
    if (!earned.includes(reason)) this.stored.merge(player, { earned: [...earned, reason] });
  }

  unwrap(player: string, name: string): void {
    this.stored.merge(player, { opened: [...this.of(player).opened, name] });
  }

  wear(player: string, worn: string | undefined): void {
    this.stored.merge(player, { worn });
  }
}

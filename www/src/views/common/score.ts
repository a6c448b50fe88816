import type { State } from "../../engine.ts";
import type { Page } from "./page.ts";
import { ask } from "./question.ts";

type Players = Pick<State, "players" | "seats">;

export function hasScore({ library }: Page, setup: Players): boolean {
  return setup.players.some((color) => library.scores.crowns(setup, color) > 0);
}

export function askToClearScore(page: Page, setup: Players): void {
  const act = (): void => page.library.scores.clear(setup, page.host.gameId);
  ask(page, { title: (t) => t.result.askClear, yes: (t) => t.result.clear, act });
}

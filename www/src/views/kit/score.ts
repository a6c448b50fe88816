import type { State } from "../../engine.ts";
import type { Page } from "./page.ts";
import { ask } from "./question.ts";

type Players = Pick<State, "players" | "seats">;

export function hasScore({ library }: Page, company: Players): boolean {
  return company.players.some((color) => library.evening.crowns(company, color) > 0);
}

export function askToClearScore(page: Page, company: Players): void {
  const act = (): void => page.library.evening.clear(company, page.host.gameId);
  ask(page, { title: (t) => t.result.askClear, yes: (t) => t.result.clear, act });
}

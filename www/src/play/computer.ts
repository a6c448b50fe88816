import { Bot, borrow, type Game, type Level, type RatedMove } from "../engine.ts";
import { t } from "../i18n/index.ts";
import { showNoticeOnce } from "../ui/notice.ts";
import { Expert } from "./expert.ts";

const expert = new Expert();

/** Nothing if the expert cannot be loaded, which the page then says. */
export async function rateMoves(
  game: Game,
  level: Level = "expert",
): Promise<RatedMove[] | undefined> {
  try {
    return await expert.rate(game, level);
  } catch {
    showNoticeOnce("expert", { text: () => t.notices.noExpert });
    return undefined;
  }
}

/** The step to move from. Without the expert the ordinary level stands in, so the game goes on. */
export async function chooseMove(game: Game, level: Level): Promise<number> {
  const evaluates = level === "strong" || level === "expert";
  const plain = borrow(new Bot(evaluates ? "greedy" : level), (bot) => bot.choose(game).from);
  if (!evaluates || game.legalMoves().length === 1) return plain;
  return (await rateMoves(game, level))?.find((move) => move.best)?.from ?? plain;
}

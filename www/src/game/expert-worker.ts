// The evaluating levels run here, so that no frame waits for them.
import { borrow, type Level } from "../engine.ts";
import type { Reply } from "../platform/worker-client.ts";
import { Bot, loadWholeEngine, WholeGame, weightsUrl } from "../whole-engine.ts";
import type { BotRequest } from "./bot-requests.ts";

const bots = Promise.all([fetch(weightsUrl), loadWholeEngine()]).then(async ([response]) => {
  if (!response.ok) throw new Error(`weights: HTTP ${response.status}`);
  const weights = new Uint8Array(await response.arrayBuffer());
  const [strong, expert] = [new Bot("strong", weights), new Bot("expert", weights)];
  return (level: Level): Bot => (level === "strong" ? strong : expert);
});

// Each request reports the failure.
bots.catch(() => {});

function answer(
  request: BotRequest,
  botOf: (level: Level) => Bot,
  reply: (reply: Reply) => void,
): unknown {
  if (request.kind === "ready") return true;
  if (request.kind === "rate") {
    const { level, position, rules, die } = request;
    return borrow(new WholeGame({ position, rules }), (game) => {
      game.roll(die);
      return botOf(level).rateMoves(game);
    });
  }
  const tellProgress = (done: number, total: number): void => {
    if (done % 10 === 0) reply({ progress: done / total });
  };
  return borrow(WholeGame.load(request.save), (game) => botOf("expert").review(game, tellProgress));
}

addEventListener("message", ({ data, ports }: MessageEvent<BotRequest>) => {
  const reply = (message: Reply): void => ports[0]?.postMessage(message);
  bots
    .then((botOf) => reply({ result: answer(data, botOf, reply) }))
    .catch((error: unknown) => reply({ failure: String(error) }));
});

// The evaluating levels think here, so that no frame waits for them.
import { borrow, type Level } from "../engine.ts";
import type { Reply } from "../platform/worker-client.ts";
import { Bot, loadWholeEngine, WholeGame, weightsUrl } from "../whole-engine.ts";
import type { Question } from "./bot-requests.ts";

const bots = Promise.all([fetch(weightsUrl), loadWholeEngine()]).then(async ([response]) => {
  if (!response.ok) throw new Error(`weights: HTTP ${response.status}`);
  const weights = new Uint8Array(await response.arrayBuffer());
  const [strong, expert] = [new Bot("strong", weights), new Bot("expert", weights)];
  return (level: Level): Bot => (level === "strong" ? strong : expert);
});

// Each question reports the failure.
bots.catch(() => {});

function think(
  question: Question,
  botOf: (level: Level) => Bot,
  reply: (reply: Reply) => void,
): unknown {
  if (question.kind === "ready") return true;
  if (question.kind === "rate") {
    const { level, position, rules, die } = question;
    return borrow(new WholeGame({ position, rules }), (game) => {
      game.roll(die);
      return botOf(level).rateMoves(game);
    });
  }
  const tellProgress = (done: number, total: number): void => {
    if (done % 10 === 0) reply({ progress: done / total });
  };
  return borrow(WholeGame.load(question.save), (game) =>
    botOf("expert").review(game, tellProgress),
  );
}

addEventListener("message", ({ data, ports }: MessageEvent<Question>) => {
  const reply = (answer: Reply): void => ports[0]?.postMessage(answer);
  bots
    .then((botOf) => reply({ result: think(data, botOf, reply) }))
    .catch((error: unknown) => reply({ failure: String(error) }));
});

// The evaluating levels think here, so that no frame waits for them.
import {
  Bot,
  borrow,
  Game,
  type Level,
  loadEngine,
  type RatedMove,
  type Review,
  type Rules,
  weightsUrl,
} from "../engine.ts";

export type Question =
  | { kind: "rate"; level: Level; position: string; rules: Rules; die: number }
  | { kind: "review"; save: string };
export type Answer = { result: RatedMove[] | Review } | { progress: number } | { failure: string };

const ready = Promise.all([
  fetch(weightsUrl).then(async (response) => {
    if (!response.ok) throw new Error(`weights: HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  }),
  loadEngine(),
]);
const bots = new Map<Level, Bot>();

function think(
  question: Question,
  weights: Uint8Array,
  reply: (answer: Answer) => void,
): RatedMove[] | Review {
  const level = question.kind === "rate" ? question.level : "expert";
  const bot = bots.get(level) ?? new Bot(level, weights);
  bots.set(level, bot);
  if (question.kind === "rate") {
    return borrow(new Game({ position: question.position, rules: question.rules }), (game) => {
      game.roll(question.die);
      return bot.rateMoves(game);
    });
  }
  const tellProgress = (done: number, total: number): void => {
    if (done % 10 === 0) reply({ progress: done / total });
  };
  return borrow(Game.load(question.save), (game) => bot.review(game, tellProgress));
}

addEventListener("message", ({ data, ports }: MessageEvent<Question>) => {
  const reply = (answer: Answer): void => ports[0]?.postMessage(answer);
  ready
    .then(([weights]) => reply({ result: think(data, weights, reply) }))
    .catch((error: unknown) => reply({ failure: String(error) }));
});

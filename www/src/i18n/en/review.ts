import type { Reason } from "../../whole-engine.ts";
import { count } from "./grammar.ts";

export default {
  advice: { best: "best move", chance: (chance: string) => `win chance ${chance}` },
  replay: {
    moves: "Moves",
    dice: "Dice",
    start: "Start",
    back: "One roll back",
    forward: "One roll on",
    play: "Play back",
    pause: "Pause",
    slider: "Place in the game",
    rollOf: (roll: number, rolls: number) => `Roll ${roll} of ${rolls}`,
    rollNumber: (roll: number) => `Roll ${roll}`,
    typed: "typed in",
    tryFromHere: "Try it from here",
  },
  review: {
    working: "Looking through the game…",
    begin: "Review the game",
    graph: "Win chances",
    table: "Win chances as a table",
    points: "A point is one per cent of win chance.",
    summary: (luck: number, loss: number) =>
      `The dice ${luck < 0 ? "took" : "gave"} ${count(Math.abs(luck), "point")}, and the choices cost ${loss}.`,
    verdicts: {
      lucky: ["Lucky dice and good moves!", "Lucky dice, and a few slips."],
      even: ["Good moves!", "Fair dice, and a few slips."],
      unlucky: [
        "Bad luck with the dice, but good moves!",
        "Bad luck with the dice, and a few slips.",
      ],
    },
    turningPoints: "Turning points",
    swing: (name: string, before: string, after: string) =>
      `${name}: win chance from ${before} to ${after}.`,
    costliest: "Biggest mistakes",
    flawless: "No move cost as much as a point.",
    played: "Played",
    better: "Better",
    cost: (points: string) => `Points lost: ${points}.`,
    reasons: {
      missesCapture: "The move played misses a capture.",
      missesBase: "The better move reaches the base.",
      leavesInReach: "The move played leaves a pawn within a rival’s reach.",
      missesEntry: "The better move brings a pawn out.",
    } satisfies Record<Reason, string>,
  },
  dice: {
    fair: "The rolls do not depend on who is playing, or on where the pawns stand. They are all fixed by a random key when the game begins, and the computer cannot see them coming.",
    face: "Face",
    cameUp: "Came up",
    expected: "By chance",
    typed: (typed: number, rolls: number) => `Typed in from a real die: ${typed} of ${rolls}.`,
    wait: (wait: number) => `Longest wait for a six: ${count(wait, "roll")}.`,
    odds: (rolls: number, chance: string) =>
      `A player with ${count(rolls, "roll")} waits that long or longer in ${chance} of games.`,
    real: "Every roll of this game was typed in from a real die.",
    mixed:
      "Some rolls were typed in from a real die. The others were fixed by a random key when the game began, and the computer cannot see them coming.",
  },
};

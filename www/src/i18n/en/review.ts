import { base, count } from "./grammar.ts";

/** What a reason may tell of a move, in faces of the die. */
interface Facts {
  risk: number;
  capturingFaces: number;
  usefulFaces: number;
}

type Advice = (best: Facts, isHouse: boolean) => string;
type Reason = (best: Facts, played: Facts, isHouse: boolean) => string;
type Habit = (isHouse: boolean) => string;

/** Gives every entry the one type, whichever arguments it uses. */
const all =
  <Entry>() =>
  <Name extends string>(entries: Record<Name, Entry>) =>
    entries;

const inSix = (faces: number): string => `${count(faces, "roll")} out of 6`;

export default {
  advice: {
    best: "best move",
    alsoGood: "just as good",
    chance: (chance: string, isExact: boolean) => `win chance ${isExact ? "" : "about "}${chance}`,
    key: (key: number) => `key ${key}`,
    onlyMove: "There is only one move.",
    asGood: (moves: number): string =>
      moves === 2
        ? "Both starred moves are just as good."
        : "The starred moves are all just as good.",
    starred: "The starred move leaves your pawns best placed.",
    reasons: all<Advice>()({
      captures: () => "Capture! That sets your rival back.",
      isSafer: ({ risk }) =>
        risk === 0
          ? "This keeps you out of reach."
          : `The safest: only ${inSix(risk)} can catch you.`,
      reachesBase: (_, isHouse) => `Into the ${base(isHouse)}! It is safe there.`,
      enters: () => "Come out! One more pawn in play.",
      threatens: ({ capturingFaces }) => `Lie in wait: ${inSix(capturingFaces)} would capture.`,
      clearsStart: () => "Clear the start for the next pawn.",
      makesRoom: (_, isHouse) => `Make room in the ${base(isHouse)} for the next one.`,
      fitsMoreRolls: () => "This way more of your next rolls will fit.",
      isAhead: () => "Hurry on with the pawn in front.",
      isBehind: () => "Bring up the pawn at the back.",
    }),
  },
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
    point: "A point is one per cent of win chance.",
    estimates: "The figures are estimates.",
    rough:
      "Under these rules the chances are too unsure to show, but clear mistakes can still be found.",
    stopsAtWinner: "The review stops at the first winner.",
    luck: { lucky: "Lucky rolls.", even: "The luck was even.", unlucky: "Unlucky rolls." },
    play: {
      noChoice: "There was nothing to choose.",
      good: "Good moves!",
      smallLosses: "No big mistakes, but small losses added up.",
      oneSlip: "Just one slip.",
      fewSlips: "A few slips.",
      manySlips: "Quite a lot of small slips.",
      costly: "The choices cost a lot.",
    },
    account: {
      start: "Chance at the start",
      dice: "The dice",
      own: "Own choices",
      partner: "Partner’s choices",
      rival: "Rival’s mistakes",
      rivals: "Rivals’ mistakes",
      result: "Result",
      now: "Chance now",
    },
    cost: (points: string) => `Points: ${points}.`,
    turningPoints: "Turning points",
    swing: (name: string, before: string, after: string) =>
      `${name}: win chance from ${before} to ${after}.`,
    topics: "worth practising",
  },
  puzzle: {
    title: "Find the better move",
    mistake: "A mistake.",
    invitation: "There was a better move.",
    question: "Who should go?",
    how: "Tap the pawn that you would move.",
    show: "Show the answer",
    next: "Next puzzle",
    similar: "Another like this",
    done: "Back to the review",
    outcomes: {
      best: "Yes, that’s the best move!",
      alsoGood: "Yes, that’s just as good!",
      asPlayed: "Same as in the game. There’s a better move.",
      wrong: "Not this one. Have a look:",
      shown: "Here is the answer:",
    },
    betterToEnter: "It was better to come out",
    better: (move: string) => `Better: ${move}`,
    played: (move: string) => `In the game: ${move}`,
    tried: (move: string) => `Your try: ${move}`,
    chance: "Win chance:",
    reasons: all<Reason>()({
      captures: () => "The better move captures, so that pawn has to start again.",
      isSafer: (best, played) =>
        `After the move played, ${inSix(played.risk)} could capture a pawn. After the better one, ${best.risk === 0 ? "none" : `only ${best.risk}`}.`,
      reachesBase: (_best, _played, isHouse) =>
        `The better move takes a pawn into the ${base(isHouse)}, where it is safe.`,
      enters: () => "The better move brings one more pawn into play.",
      threatens: (best, played) =>
        `After the better move you could capture with ${inSix(best.capturingFaces)}. After the one played, with ${played.capturingFaces || "none"}.`,
      clearsStart: () => "The better move clears the start for the next pawn.",
      makesRoom: (_best, _played, isHouse) =>
        `The better move goes deeper into the ${base(isHouse)}, which makes room for the next pawn.`,
      fitsMoreRolls: (best, played) =>
        `After the better move you could use ${inSix(best.usefulFaces)}. After the one played, ${played.usefulFaces === 0 ? "none" : `only ${played.usefulFaces}`}.`,
      isAhead: () => "The better move hurries on with the pawn that is further ahead.",
      isBehind: () => "The better move brings up the pawn behind, and lets the other wait.",
    }),
    worthTheRisk: (best: number, played: number) =>
      `That is worth the greater risk: ${inSix(best)}, not ${played}.`,
    repeats: (times: number) =>
      `The same slip came up ${times === 2 ? "twice" : `${times} times`}.`,
    whichHabit: "Can you spot it?",
    habits: all<Habit>()({
      missesCapture: () => "Look for a capture before you move.",
      missesBase: (isHouse) => `Look whether a pawn can reach the ${base(isHouse)}.`,
      missesEntry: () => "When you can bring a pawn out, it usually pays.",
      takesRisk: () => "Look who is behind your pawns before you move.",
    }),
  },
  trend: {
    title: "the last games",
    help: "Points lost per choice, with the latest game on the right. Lower is better.",
    thisGame: "(this game)",
    verdicts: {
      tooFew: "After a few more games you will see which way it goes.",
      better: "Lately the choices cost less. Keep it up!",
      steady: "Steady play from game to game.",
      worse: "Lately the choices cost more. The puzzles will help!",
    },
  },
  dice: {
    fair: "The rolls do not depend on who is playing, or on where the pawns stand. They are all fixed by a random key when the game begins, and the computer cannot see them coming.",
    face: "Face",
    cameUp: "Came up",
    expected: "By chance",
    typed: (typed: number, rolls: number) => `Typed in from a real die: ${typed} of ${rolls}.`,
    wait: (wait: number) => `Longest wait for a six: ${count(wait, "roll")}.`,
    odds: (chance: string) => `A wait that long happens in ${chance} of games.`,
    under: (chance: string) => `under ${chance}`,
    over: (chance: string) => `over ${chance}`,
    real: "Every roll of this game was typed in from a real die.",
    mixed:
      "Some rolls were typed in from a real die. The others were fixed by a random key when the game began, and the computer cannot see them coming.",
  },
};

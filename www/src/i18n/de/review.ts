import type english from "../en/review.ts";
import { count } from "./grammar.ts";

const points = (n: number): string => count(n, "Punkt", "Punkte");

const texts: typeof english = {
  advice: { best: "bester Zug", chance: (chance) => `Gewinnchance ${chance}` },
  replay: {
    moves: "Züge",
    dice: "Würfel",
    start: "Anfang",
    back: "Einen Wurf zurück",
    forward: "Einen Wurf weiter",
    play: "Abspielen",
    pause: "Anhalten",
    slider: "Stelle im Spiel",
    rollOf: (roll, rolls) => `Wurf ${roll} von ${rolls}`,
    rollNumber: (roll) => `Wurf ${roll}`,
    typed: "eingegeben",
    tryFromHere: "Von hier aus spielen",
  },
  review: {
    working: "Das Spiel wird durchgesehen…",
    begin: "Spiel analysieren",
    graph: "Gewinnchancen",
    table: "Gewinnchancen als Tabelle",
    points: "Ein Punkt ist ein Prozent Gewinnchance.",
    summary: (luck, loss) =>
      `Der Würfel ${luck < 0 ? "nahm" : "brachte"} ${points(Math.abs(luck))}, die eigenen Züge kosteten ${points(loss)}.`,
    verdicts: {
      lucky: ["Würfelglück und gute Züge!", "Würfelglück und ein paar Patzer."],
      even: ["Gute Züge!", "Faire Würfel und ein paar Patzer."],
      unlucky: ["Würfelpech, aber gute Züge!", "Würfelpech und ein paar Patzer."],
    },
    turningPoints: "Wendepunkte",
    swing: (name, before, after) => `${name}: Gewinnchance von ${before} auf ${after}.`,
    costliest: "Die größten Fehler",
    flawless: "Kein Zug kostete auch nur einen Punkt.",
    played: "Gespielt",
    better: "Besser",
    cost: (lost) => `Verlust: ${lost} Punkte.`,
    reasons: {
      missesCapture: "Der bessere Zug schlägt eine Figur.",
      missesBase: "Der bessere Zug erreicht das Ziel.",
      leavesInReach: "Der gespielte Zug lässt eine Figur in Reichweite eines Gegners.",
      missesEntry: "Der bessere Zug bringt eine Figur heraus.",
    },
  },
  dice: {
    fair: "Die Würfe hängen nicht davon ab, wer spielt oder wo die Figuren stehen. Ein Zufallsschlüssel legt sie alle zu Beginn fest, und der Computer kennt sie nicht im Voraus.",
    face: "Augen",
    cameUp: "Gewürfelt",
    expected: "Im Mittel",
    typed: (typed, rolls) => `Vom echten Würfel eingegeben: ${typed} von ${rolls}.`,
    wait: (wait) => `Längstes Warten auf eine Sechs: ${count(wait, "Wurf", "Würfe")}.`,
    odds: (rolls, chance) =>
      `Wer ${rolls}-mal würfelt, wartet in ${chance} der Spiele so lange oder länger.`,
    real: "Alle Würfe dieses Spiels wurden von einem echten Würfel eingegeben.",
    mixed:
      "Ein Teil der Würfe wurde von einem echten Würfel eingegeben. Die übrigen legt ein Zufallsschlüssel zu Beginn fest, und der Computer kennt sie nicht im Voraus.",
  },
};

export default texts;

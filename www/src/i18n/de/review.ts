import type english from "../en/review.ts";
import { base, count } from "./grammar.ts";

const inSix = (faces: number): string => `${faces} von 6 Würfen`;

const texts: typeof english = {
  advice: {
    best: "bester Zug",
    alsoGood: "genauso gut",
    chance: (chance, isExact) => `Gewinnchance ${isExact ? "" : "etwa "}${chance}`,
    key: (key) => `Taste ${key}`,
    onlyMove: "Es gibt nur einen Zug.",
    asGood: (moves) => `${moves === 2 ? "Beide" : "Alle"} Züge mit Stern sind gleich gut.`,
    starred: "Nach dem Zug mit Stern stehst du am besten.",
    reasons: {
      captures: () => "Schlag zu! Das wirft den Gegner zurück.",
      isSafer: ({ risk }) =>
        risk === 0
          ? "So bist du außer Reichweite."
          : `Am sichersten: Gefahr nur bei ${inSix(risk)}.`,
      reachesBase: (_, isHouse) => `Ab ins ${base(isHouse)}! Dort bist du sicher.`,
      enters: () => "Komm heraus! Eine Figur mehr im Spiel.",
      threatens: ({ capturingFaces }) => `Lauere: Mit ${inSix(capturingFaces)} schlägst du.`,
      clearsStart: () => "Mach den Start für die nächste Figur frei.",
      makesRoom: (_, isHouse) => `Mach im ${base(isHouse)} Platz für die nächste Figur.`,
      fitsMoreRolls: () => "So passen danach mehr Würfe.",
      isAhead: () => "Lauf mit der vorderen Figur weiter.",
      isBehind: () => "Zieh die hintere Figur nach.",
    },
  },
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
    working: "Ich schaue das Spiel durch…",
    begin: "Spiel analysieren",
    graph: "Chancen",
    table: "Gewinnchancen als Tabelle",
    point: "Ein Punkt ist ein Prozent Gewinnchance.",
    estimates: "Die Zahlen sind geschätzt.",
    rough:
      "Bei diesen Regeln sind die Chancen zu unsicher, um sie zu zeigen. Klare Fehler sieht man trotzdem.",
    stopsAtWinner: "Die Analyse endet mit dem ersten Sieg.",
    luck: {
      lucky: "Glück beim Würfeln.",
      even: "Ausgeglichene Würfe.",
      unlucky: "Pech beim Würfeln.",
    },
    play: {
      noChoice: "Es gab nichts zu wählen.",
      good: "Gute Züge!",
      smallLosses: "Keine großen Fehler, aber kleine Verluste haben sich summiert.",
      oneSlip: "Nur ein Patzer.",
      fewSlips: "Ein paar Patzer.",
      manySlips: "Recht viele kleine Patzer.",
      costly: "Die Züge haben viel gekostet.",
    },
    account: {
      start: "Chance am Anfang",
      dice: "Die Würfe",
      own: "Eigene Züge",
      partner: "Züge des Partners",
      rival: "Fehler des Gegners",
      rivals: "Fehler der Gegner",
      result: "Ergebnis",
      now: "Chance jetzt",
    },
    cost: (points) => `Punkte: ${points}.`,
    turningPoints: "Wendepunkte",
    swing: (name, before, after) => `${name}: Gewinnchance von ${before} auf ${after}.`,
    topics: "zum Üben",
  },
  puzzle: {
    title: "Finde den besseren Zug",
    mistake: "Ein Fehler.",
    invitation: "Es gab einen besseren Zug.",
    question: "Wer soll gehen?",
    how: "Tippe auf die Figur, die du ziehen würdest.",
    show: "Lösung zeigen",
    next: "Nächstes Rätsel",
    similar: "Noch so eins",
    done: "Zurück zur Analyse",
    outcomes: {
      best: "Ja, das ist der beste Zug!",
      alsoGood: "Ja, der ist genauso gut!",
      asPlayed: "Wie im Spiel, aber es ging besser.",
      wrong: "Diesmal nicht. Schau mal:",
      shown: "Hier ist die Lösung:",
    },
    betterToEnter: "Herauskommen wäre besser gewesen",
    better: (move) => `Besser: ${move}`,
    played: (move) => `Im Spiel: ${move}`,
    tried: (move) => `Dein Versuch: ${move}`,
    chance: "Gewinnchance:",
    reasons: {
      captures: () => "Der bessere Zug schlägt, und diese Figur muss von vorn anfangen.",
      isSafer: (best, played) =>
        `Nach dem gespielten Zug ist bei ${inSix(played.risk)} eine Figur in Gefahr, nach dem besseren ${best.risk === 0 ? "bei keinem" : `nur bei ${best.risk}`}.`,
      reachesBase: (_best, _played, isHouse) =>
        `Der bessere Zug bringt eine Figur ins ${base(isHouse)}, und dort ist sie sicher.`,
      enters: () => "Der bessere Zug bringt eine Figur mehr ins Spiel.",
      threatens: (best, played) =>
        `Nach dem besseren Zug könntest du mit ${inSix(best.capturingFaces)} schlagen, nach dem gespielten mit ${played.capturingFaces || "keinem"}.`,
      clearsStart: () => "Der bessere Zug macht den Start für die nächste Figur frei.",
      makesRoom: (_best, _played, isHouse) =>
        `Der bessere Zug macht im ${base(isHouse)} Platz für die nächste Figur.`,
      fitsMoreRolls: (best, played) =>
        `Nach dem besseren Zug kannst du ${inSix(best.usefulFaces)} nutzen, nach dem gespielten ${played.usefulFaces === 0 ? "keinen" : `nur ${played.usefulFaces}`}.`,
      isAhead: () => "Der bessere Zug läuft mit der Figur weiter, die schon weiter vorn ist.",
      isBehind: () => "Der bessere Zug zieht die hintere Figur nach und lässt die andere warten.",
    },
    worthTheRisk: (best, played) =>
      `Das lohnt sich trotz der Gefahr bei ${inSix(best)} statt bei ${played}.`,
    repeats: (times) => `Derselbe Patzer kam ${times}-mal vor.`,
    whichHabit: "Findest du ihn?",
    habits: {
      missesCapture: () => "Schau vor dem Zug, ob du schlagen kannst.",
      missesBase: (isHouse) => `Schau, ob eine Figur ins ${base(isHouse)} kommt.`,
      missesEntry: () => "Wenn eine Figur herauskann, lohnt sich das meistens.",
      takesRisk: () => "Schau vor dem Zug, wer hinter deinen Figuren steht.",
    },
  },
  trend: {
    title: "die letzten Spiele",
    help: "Verlorene Punkte pro Entscheidung, das neueste Spiel rechts. Je weniger, desto besser.",
    thisGame: "(dieses Spiel)",
    verdicts: {
      tooFew: "Noch ein paar Spiele, dann siehst du, wie es läuft.",
      better: "In letzter Zeit kosten die Züge weniger. Weiter so!",
      steady: "Gleichmäßig von Spiel zu Spiel.",
      worse: "In letzter Zeit kosten die Züge mehr. Die Rätsel helfen!",
    },
  },
  dice: {
    fair: "Die Würfe hängen nicht davon ab, wer spielt oder wo die Figuren stehen. Ein Zufallsschlüssel legt sie alle zu Beginn fest, und der Computer kennt sie nicht im Voraus.",
    face: "Augen",
    cameUp: "Gewürfelt",
    expected: "Im Mittel",
    typed: (typed, rolls) => `Vom echten Würfel eingegeben: ${typed} von ${rolls}.`,
    wait: (wait) => `Längstes Warten auf eine Sechs: ${count(wait, "Wurf", "Würfe")}.`,
    odds: (chance) => `So langes Warten kommt in ${chance} der Spiele vor.`,
    under: (chance) => `weniger als ${chance}`,
    over: (chance) => `über ${chance}`,
    real: "Alle Würfe dieses Spiels wurden von einem echten Würfel eingegeben.",
    mixed:
      "Ein Teil der Würfe wurde von einem echten Würfel eingegeben. Die übrigen legt ein Zufallsschlüssel zu Beginn fest, und der Computer kennt sie nicht im Voraus.",
  },
};

export default texts;

import type english from "../en/review.ts";
import { count, rolls } from "./grammar.ts";

const points = (n: number): string => count(n, "punkt", "punkty", "punktów");

const texts: typeof english = {
  advice: { best: "najlepszy ruch", chance: (chance) => `szansa na wygraną ${chance}` },
  replay: {
    moves: "Ruchy",
    dice: "Kostka",
    start: "Początek",
    back: "Poprzedni rzut",
    forward: "Następny rzut",
    play: "Odtwórz",
    pause: "Wstrzymaj",
    slider: "Miejsce w grze",
    rollOf: (roll, all) => `Rzut ${roll} z ${all}`,
    rollNumber: (roll) => `Rzut ${roll}`,
    typed: "wpisany ręcznie",
    tryFromHere: "Zagraj od tego miejsca",
  },
  review: {
    working: "Przeglądam grę…",
    begin: "Przeanalizuj grę",
    graph: "Szanse na wygraną",
    table: "Szanse w tabeli",
    points: "Punkt to jeden procent szansy na wygraną.",
    summary: (luck, loss) =>
      `Kostka ${luck < 0 ? "zabrała" : "dała"} ${points(Math.abs(luck))}, a wybory kosztowały ${points(loss)}.`,
    verdicts: {
      lucky: ["Szczęście w kostce i dobre ruchy!", "Szczęście w kostce i trochę potknięć."],
      even: ["Dobre ruchy!", "Kostka po równo i trochę potknięć."],
      unlucky: ["Pech w kostce, ale dobre ruchy!", "Pech w kostce i trochę potknięć."],
    },
    turningPoints: "Punkty zwrotne",
    swing: (name, before, after) => `${name}: szansa na wygraną z ${before} na ${after}.`,
    costliest: "Największe błędy",
    flawless: "Żaden ruch nie kosztował nawet punktu.",
    played: "Zagrano",
    better: "Lepiej",
    cost: (lost) => `Strata: ${lost} pkt.`,
    reasons: {
      missesCapture: "Można było zbić.",
      missesBase: "Można było wejść do bazy.",
      leavesInReach: "Zagrany ruch zostawia pionek w zasięgu rywala.",
      missesEntry: "Można było wyjść nowym pionkiem.",
    },
  },
  dice: {
    fair: "Rzuty nie zależą od tego, kto gra ani gdzie stoją pionki. Wszystkie wyznacza klucz losowany na początku gry, a komputer nie zna ich z góry.",
    face: "Oczka",
    cameUp: "Wypadło",
    expected: "Średnio",
    typed: (typed, all) => `Wpisane z prawdziwej kostki: ${typed} z ${all}.`,
    wait: (wait) => `Najdłuższe czekanie na szóstkę: ${rolls(wait)}.`,
    odds: (all, chance) => `Kto ma w grze ${rolls(all)}, czeka tyle lub dłużej w ${chance} gier.`,
    real: "Wszystkie rzuty tej gry wpisano z prawdziwej kostki.",
    mixed:
      "Część rzutów wpisano z prawdziwej kostki. Pozostałe wyznacza klucz losowany na początku gry, a komputer nie zna ich z góry.",
  },
};

export default texts;

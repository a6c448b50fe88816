import type english from "../en/review.ts";
import { count, inBase, rolls, toBase } from "./grammar.ts";

const inSix = (faces: number): string => `${rolls(faces)} na 6`;
const withInSix = (faces: number): string => `${count(faces, "rzucie", "rzutach", "rzutach")} na 6`;

const texts: typeof english = {
  advice: {
    best: "najlepszy ruch",
    alsoGood: "równie dobry ruch",
    chance: (chance, isExact) => `szansa na wygraną ${isExact ? "" : "około "}${chance}`,
    key: (key) => `klawisz ${key}`,
    onlyMove: "Jest tylko jeden ruch.",
    asGood: (moves) => `${moves === 2 ? "Oba ruchy" : "Ruchy"} z gwiazdką są równie dobre.`,
    starred: "Po ruchu z gwiazdką pionki stoją najlepiej.",
    reasons: {
      captures: () => "Zbijaj! Rywal straci całą drogę.",
      isSafer: ({ risk }) =>
        risk === 0
          ? "Tak będziesz poza zasięgiem."
          : `Tak najbezpieczniej: grozi ci ${inSix(risk)}.`,
      reachesBase: (_, isHouse) => `Wejdź ${toBase(isHouse)}! Tam jest bezpiecznie.`,
      enters: () => "Wyjdź! To jeden pionek więcej w grze.",
      threatens: ({ capturingFaces }) => `Zaczaj się: zbijesz przy ${withInSix(capturingFaces)}.`,
      clearsStart: () => "Zwolnij start dla następnego pionka.",
      makesRoom: (_, isHouse) => `Zrób ${inBase(isHouse)} miejsce dla następnego.`,
      fitsMoreRolls: () => "Tak będzie ci pasować więcej rzutów.",
      isAhead: () => "Biegnij dalej tym z przodu.",
      isBehind: () => "Podciągnij tego z tyłu.",
    },
  },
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
    graph: "Szanse",
    table: "Szanse w tabeli",
    point: "Punkt to jeden procent szansy na wygraną.",
    estimates: "Liczby są szacunkowe.",
    rough: "Przy tych zasadach szanse są zbyt niepewne, żeby je podawać, ale wyraźne błędy widać.",
    stopsAtWinner: "Analiza kończy się na pierwszym zwycięzcy.",
    luck: { lucky: "Szczęśliwe rzuty.", even: "Rzuty wyrównane.", unlucky: "Pechowe rzuty." },
    play: {
      noChoice: "Nie było z czego wybierać.",
      good: "Dobre ruchy!",
      smallLosses: "Bez dużych błędów, ale uzbierały się drobne straty.",
      oneSlip: "Tylko jedno potknięcie.",
      fewSlips: "Parę potknięć.",
      manySlips: "Sporo drobnych potknięć.",
      costly: "Wybory dużo kosztowały.",
    },
    account: {
      start: "Szansa na początku",
      dice: "Rzuty",
      own: "Własne wybory",
      partner: "Wybory partnera",
      rival: "Błędy rywala",
      rivals: "Błędy rywali",
      result: "Wynik",
      now: "Szansa teraz",
    },
    cost: (points) => `Punkty: ${points}.`,
    turningPoints: "Punkty zwrotne",
    swing: (name, before, after) => `${name}: szansa na wygraną z ${before} na ${after}.`,
    topics: "warto poćwiczyć",
  },
  puzzle: {
    title: "Znajdź lepszy ruch",
    mistake: "Błąd.",
    invitation: "Był lepszy ruch.",
    question: "Kto powinien iść?",
    how: "Dotknij pionka, który wybierasz.",
    show: "Pokaż odpowiedź",
    next: "Następna zagadka",
    similar: "Jeszcze jedna taka",
    done: "Wróć do analizy",
    outcomes: {
      best: "Brawo, to najlepszy ruch!",
      alsoGood: "Brawo, to równie dobry ruch!",
      asPlayed: "Jak w grze, ale był lepszy ruch.",
      wrong: "Nie tym razem. Zobacz:",
      shown: "Oto odpowiedź:",
    },
    betterToEnter: "Lepiej było wyjść na start",
    better: (move) => `Lepszy ruch: ${move}`,
    played: (move) => `W grze: ${move}`,
    tried: (move) => `Twoja próba: ${move}`,
    chance: "Szansa na wygraną:",
    reasons: {
      captures: () => "Lepszy ruch zbija, więc rywal traci całą drogę tego pionka.",
      isSafer: (best, played) =>
        `Po ruchu z gry zbicie grozi przy ${withInSix(played.risk)}, a po lepszym ${best.risk === 0 ? "przy żadnym" : `tylko przy ${best.risk}`}.`,
      reachesBase: (_best, _played, isHouse) =>
        `Lepszy ruch wprowadza pionek ${toBase(isHouse)}, a tam jest bezpiecznie.`,
      enters: () => "Lepszy ruch to jeden pionek więcej w grze.",
      threatens: (best, played) =>
        `Po lepszym ruchu można zbić przy ${withInSix(best.capturingFaces)}, a po ruchu z gry przy ${played.capturingFaces || "żadnym"}.`,
      clearsStart: () => "Lepszy ruch zwalnia start dla następnego pionka.",
      makesRoom: (_best, _played, isHouse) =>
        `Lepszy ruch robi ${inBase(isHouse)} miejsce dla następnego pionka.`,
      fitsMoreRolls: (best, played) =>
        `Po lepszym ruchu da się wykorzystać ${inSix(best.usefulFaces)}, a po ruchu z gry ${played.usefulFaces === 0 ? "ani jednego" : `tylko ${played.usefulFaces}`}.`,
      isAhead: () => "Lepiej było biec dalej pionkiem, który jest z przodu.",
      isBehind: () => "Lepiej było podciągnąć pionek z tyłu, a drugim poczekać.",
    },
    worthTheRisk: (best, played) =>
      `Warto, choć ryzyko jest większe: ${inSix(best)} zamiast ${played}.`,
    repeats: (times) => `To samo potknięcie zdarzyło się ${times} razy.`,
    whichHabit: "Zgadniesz jakie?",
    habits: {
      missesCapture: () => "Przed ruchem sprawdź, czy możesz zbić.",
      missesBase: (isHouse) => `Sprawdzaj, czy któryś pionek wejdzie ${toBase(isHouse)}.`,
      missesEntry: () => "Gdy można wyjść nowym pionkiem, zwykle warto.",
      takesRisk: () => "Przed ruchem zobacz, kto stoi za twoimi pionkami.",
    },
  },
  trend: {
    title: "ostatnie gry",
    help: "Punkty tracone na jeden wybór, najnowsza gra po prawej. Im mniej, tym lepiej.",
    thisGame: "(ta gra)",
    verdicts: {
      tooFew: "Jeszcze parę gier i będzie widać, jak ci idzie.",
      better: "Ostatnio wybory kosztują mniej. Tak trzymaj!",
      steady: "Równa forma z gry na grę.",
      worse: "Ostatnio wybory kosztują więcej. Zagadki pomogą!",
    },
  },
  dice: {
    fair: "Rzuty nie zależą od tego, kto gra ani gdzie stoją pionki. Wszystkie wyznacza klucz losowany na początku gry, a komputer nie zna ich z góry.",
    face: "Oczka",
    cameUp: "Wypadło",
    expected: "Średnio",
    typed: (typed, all) => `Wpisane z prawdziwej kostki: ${typed} z ${all}.`,
    wait: (wait) => `Najdłuższe czekanie na szóstkę: ${rolls(wait)}.`,
    odds: (chance) => `Tak długie czekanie zdarza się w ${chance} gier.`,
    under: (chance) => `mniej niż ${chance}`,
    over: (chance) => `ponad ${chance}`,
    real: "Wszystkie rzuty tej gry wpisano z prawdziwej kostki.",
    mixed:
      "Część rzutów wpisano z prawdziwej kostki. Pozostałe wyznacza klucz losowany na początku gry, a komputer nie zna ich z góry.",
  },
};

export default texts;

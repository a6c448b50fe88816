// Builds the parts and connects them.
import { Painter } from "./board/canvas.ts";
import { loadEngine } from "./engine.ts";
import { Language, type Texts } from "./i18n/language.ts";
import { Library } from "./library/library.ts";
import { listen } from "./listeners.ts";
import { Announcer } from "./platform/announcer.ts";
import { Appearance } from "./platform/appearance.ts";
import { Speaker } from "./platform/audio.ts";
import { batched, realClock as clock } from "./platform/clock.ts";
import { onGesture, prefersStillness } from "./platform/device.ts";
import { Glass } from "./platform/glass.ts";
import { BackButton, replaceHash } from "./platform/history.ts";
import { Offline } from "./platform/offline.ts";
import { leaveIfBarred } from "./platform/old-safari.ts";
import { importScript, Part } from "./platform/part.ts";
import { Remote } from "./platform/remote.ts";
import { Store } from "./platform/storage.ts";
import { Voice } from "./platform/voice.ts";
import { ScreenLock } from "./platform/wake-lock.ts";
import { Show, type Theatre } from "./show/show.ts";
import { Computer, thinkerPart } from "./table/computer.ts";
import { Host } from "./table/host.ts";
import type { News } from "./table/news.ts";
import type { Question, Thinker } from "./table/questions.ts";
import { isChildAbout, leaveSafely, withLater } from "./views/kit/actions.ts";
import { Dialogs } from "./views/kit/dialogs.ts";
import { Estimates } from "./views/kit/estimates.ts";
import { Loader } from "./views/kit/loader.ts";
import { Navigation } from "./views/kit/navigation.ts";
import { Notices } from "./views/kit/notices.ts";
import type { Later, Page } from "./views/kit/page.ts";
import { openAddress } from "./views/screens/address.ts";
import { postNews } from "./views/screens/news.ts";
import { Screen } from "./views/screens/screen.ts";

/** After the start, so that they take no line from what the first roll waits for. */
const BEFORE_EXTRAS = 250;

function hireThinker(): Thinker {
  return new Remote<Question>(
    new Worker(new URL("./table/expert-worker.ts", import.meta.url), { type: "module" }),
  );
}

async function start(main: HTMLElement, region: Element): Promise<void> {
  let redraw = (): void => {};
  const changed = batched(() => redraw());
  const language = new Language(clock, changed);
  // `early.ts` has picked the language.
  let [texts]: [Texts, unknown] = await Promise.all([
    language.partFor(document.documentElement.lang).load(),
    loadEngine(),
  ]);

  const library = new Library(new Store(() => localStorage), clock, changed);
  const { settings, lineUp } = library;
  const [board, die, speaker, voice] = [new Painter(), new Painter(), new Speaker(), new Voice()];
  const announcer = new Announcer(region);
  const notices = new Notices(({ text }) => announcer.say(text(texts)), changed);
  const tell = (news: News): void => postNews(page, news);
  const theatre: Theatre = {
    board,
    die,
    clock,
    changed,
    prefersStillness,
    voice: {
      say: (text, interrupts) => voice.say(text, texts.code, interrupts),
      isHeard: () => voice.isHeard,
      keepsSecrets: voice.keepsSecrets,
    },
    play: (notes) => speaker.play(notes),
    announce: (text) => announcer.say(text),
    texts: () => texts,
    settings: () => settings.now,
    counts: (color) => lineUp.counts(color),
    isWatched: () => !dialogs.isOpen && !navigation.isOnFirstScreen && !document.hidden,
  };
  const show = new Show(theatre);
  const expert = thinkerPart(hireThinker, clock, changed);
  const computer = new Computer(expert, clock, tell);
  const host = new Host(library, {
    stage: show,
    clock,
    changed,
    tell,
    random: Math.random,
    chooseMove: (game, level) => computer.choose(game, level),
  });
  const { table } = host;

  // Before the glass, so that the very first tap has its sound.
  onGesture(() => wakeSound());
  const glass = new Glass(() => table.moment);
  const back = new BackButton(() => {
    const isUsed = dialogs.isOpen || isGuardingGame();
    dialogs.close();
    return isUsed;
  });
  const isGuardingGame = (): boolean => settings.now.littleOnes && !navigation.isOnFirstScreen;
  const turned = (): void => {
    glass.shield();
    table.pause("dialog", dialogs.isOpen);
    if (dialogs.isOpen || isGuardingGame()) back.catchNext();
    if (!dialogs.isOpen) clock.after(100, () => dialogs.isOpen || announcer.repeatMissed());
    changed();
  };
  const dialogs = new Dialogs(turned);
  const navigation = new Navigation(host, lineUp, turned);
  const later = new Part<Later>(
    async (failures) =>
      (await importScript("later", () => import("./views/later.ts"), failures)).default,
    clock,
    changed,
  );
  const wakeSound = (): void => {
    if (settings.now.muted) return;
    speaker.wake(isChildAbout(page));
    if (settings.now.speech) voice.prime(texts.code);
  };
  const page: Page = {
    get t(): Texts {
      return texts;
    },
    ...{ language, library, host, table, show, theatre, board, die, navigation, dialogs, notices },
    ...{ later, expert, hireThinker, announcer, clock, changed },
    loader: new Loader(notices, clock, () => leaveSafely(page, () => location.reload())),
    wholeEngine: new Part(
      async (failures) => (await later.load()).loadWholeEngine(failures),
      clock,
      changed,
    ),
    offline: new Offline(changed),
    estimates: new Estimates(library),
    setMuted(isMuted: boolean): void {
      settings.set("muted", isMuted);
      voice.hush();
      wakeSound();
    },
  };

  const screen = new Screen(page, main);
  const screenLock = new ScreenLock(clock, navigator.wakeLock);
  const appearance = new Appearance(() => {
    board.restyle();
    die.restyle();
    changed();
  });
  let wasOver = false;
  redraw = () => {
    texts = language.partFor(settings.now.language).value ?? texts;
    document.documentElement.lang = texts.code;
    appearance.follow(settings.now.theme);
    screenLock.want(!navigation.isOnFirstScreen && table.phase !== "over" && !document.hidden);
    const isOver = table.phase === "over";
    if (isOver !== wasOver) glass.shield();
    if (isOver && !wasOver && !later.value && !navigation.isOpening) withLater(page, changed);
    wasOver = isOver;
    screen.draw();
  };
  onGesture(() => {
    screenLock.touched();
    page.offline.installIfMissing();
    // Only with a gesture, or browsers skip the entry. So a second Back in a row does leave.
    queueMicrotask(() => isGuardingGame() && back.catchNext());
  });
  listen(page);

  replaceHash(location.hash);
  table.pause("hidden", document.hidden);
  table.catchUp();
  openAddress(page);
  if (isGuardingGame()) back.catchNext();
  changed();
  clock.after(BEFORE_EXTRAS, () => {
    appearance.loadFont();
    later.prepare();
    if (import.meta.env.PROD) page.offline.start();
  });
}

const [main, region] = [document.querySelector("main"), document.querySelector("#announcer")];
const { dataset } = document.documentElement;
if (main && region) {
  start(main, region).then(
    () => {
      delete dataset.start;
      dispatchEvent(new Event("started"));
    },
    (error: unknown) => {
      if (leaveIfBarred(error)) return;
      dataset.start = "WebAssembly" in window ? "failed" : "unsupported";
      console.warn(error);
    },
  );
}

// Builds the parts and connects them.
import { Painter } from "./board/canvas.ts";
import { loadEngine } from "./engine.ts";
import type { BotWorker, Question } from "./game/bot-requests.ts";
import { Computer, lazyBotWorker } from "./game/computer.ts";
import { GameManager } from "./game/manager.ts";
import type { Message } from "./game/messages.ts";
import { Language, type Texts } from "./i18n/language.ts";
import { listen } from "./listeners.ts";
import { Announcer } from "./platform/announcer.ts";
import { Appearance } from "./platform/appearance.ts";
import { Speaker } from "./platform/audio.ts";
import { batched, realClock as clock } from "./platform/clock.ts";
import { onGesture, prefersStillness } from "./platform/device.ts";
import { BackButton, replaceHash } from "./platform/history.ts";
import { importScript, Lazy } from "./platform/lazy.ts";
import { Offline } from "./platform/offline.ts";
import { leaveIfBarred } from "./platform/old-safari.ts";
import { PointerInput } from "./platform/pointer-input.ts";
import { Speech } from "./platform/speech.ts";
import { Store } from "./platform/storage.ts";
import { ScreenLock } from "./platform/wake-lock.ts";
import { WorkerClient } from "./platform/worker-client.ts";
import { type Outputs, Presenter } from "./presenter/presenter.ts";
import { StoredData } from "./storage/stored-data.ts";
import { isChildAbout, leaveSafely, withLater } from "./views/common/actions.ts";
import { Dialogs } from "./views/common/dialogs.ts";
import { Estimates } from "./views/common/estimates.ts";
import { Loader } from "./views/common/loader.ts";
import { Navigation } from "./views/common/navigation.ts";
import { Notices } from "./views/common/notices.ts";
import type { Later, Page } from "./views/common/page.ts";
import { openAddress } from "./views/screens/address.ts";
import { postMessageNotice } from "./views/screens/messages.ts";
import { Screen } from "./views/screens/screen.ts";

/** After the start, so that they take no line from what the first roll waits for. */
const BEFORE_EXTRAS = 250;

function createBotWorker(): BotWorker {
  return new WorkerClient<Question>(
    new Worker(new URL("./game/expert-worker.ts", import.meta.url), { type: "module" }),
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

  const library = new StoredData(new Store(() => localStorage), clock, changed);
  const { settings, lineUp } = library;
  const [board, die, speaker, voice] = [new Painter(), new Painter(), new Speaker(), new Speech()];
  const announcer = new Announcer(region);
  const notices = new Notices(({ text }) => announcer.say(text(texts)), changed);
  const tell = (message: Message): void => postMessageNotice(page, message);
  const outputs: Outputs = {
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
  const show = new Presenter(outputs);
  const expert = lazyBotWorker(createBotWorker, clock, changed);
  const computer = new Computer(expert, clock, tell);
  const host = new GameManager(library, {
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
  const glass = new PointerInput(() => table.revision);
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
  const later = new Lazy<Later>(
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
    ...{ language, library, host, table, show, outputs, board, die, navigation, dialogs, notices },
    ...{ later, expert, createBotWorker, announcer, clock, changed },
    loader: new Loader(notices, clock, () => leaveSafely(page, () => location.reload())),
    wholeEngine: new Lazy(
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

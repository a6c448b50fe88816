// Starts the page.
import { loadEngine } from "./engine.ts";
import { loadFirstTexts } from "./i18n/language.ts";
import { replaceHash } from "./platform/history.ts";
import { leaveIfBarred } from "./platform/old-safari.ts";
import { keepUpdatingTranslatedText } from "./platform/translation.ts";
import {
  followBackButton,
  followInput,
  followOtherTabs,
  followScreen,
} from "./start/browser-events.ts";
import { lateViews } from "./start/late-download.ts";
import { createParts } from "./start/parts.ts";
import { showGame } from "./start/screens.ts";
import { openAddress } from "./views/screens/address.ts";
import { showMessage } from "./views/screens/messages.ts";

/** The font waits this long, so that the late views get the bandwidth first. */
const BEFORE_FONT = 400;

const root = document.documentElement;

async function start(main: HTMLElement, liveRegion: Element): Promise<void> {
  // `early.ts` has picked the language, and has started the module's download.
  const { moduleDownload } = window as { moduleDownload?: Promise<Response> };
  const [texts] = await Promise.all([
    loadFirstTexts(root.lang),
    loadEngine({ module_or_path: moduleDownload as Promise<Response> }),
  ]);
  const parts = createParts(texts, liveRegion);
  const late = lateViews(parts);
  const appearance = followScreen(parts);
  followInput(parts, late);
  followOtherTabs(parts);
  followBackButton(parts, late);
  showGame(main, parts, late);
  keepUpdatingTranslatedText();
  parts.messages.listen((message) => showMessage(parts, message));
  addEventListener("hashchange", () => openAddress({ ...parts, late }));
  addEventListener("beforeprint", () => late.value?.preparePrint());
  addEventListener("online", () => {
    parts.loader.backOnline();
    late.prepare();
  });

  replaceHash(location.hash);
  parts.games.start();
  openAddress({ ...parts, late });
  parts.changed();
  parts.clock.after(0, () => late.prepare());
  parts.clock.after(BEFORE_FONT, () => appearance.loadFont());
}

const [main, liveRegion] = [document.querySelector("main"), document.querySelector("#announcer")];
if (main && liveRegion && root.dataset.start !== "old") {
  start(main, liveRegion).then(
    () => {
      delete root.dataset.start;
      dispatchEvent(new Event("started"));
    },
    (error: unknown) => {
      if (leaveIfBarred(error)) return;
      root.dataset.start = "WebAssembly" in window ? "failed" : "unsupported";
      console.warn(error);
    },
  );
}

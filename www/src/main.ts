import "./styles/tokens.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/panel.css";
import "./styles/set-up.css";
import "./styles/table-mode.css";
import { html, render } from "lit-html";
import { listenToKeys } from "./access/keyboard.ts";
import { wakeSpeech } from "./access/speech.ts";
import { loadEngine } from "./engine.ts";
import { loadLanguage, t } from "./i18n/index.ts";
import { workOffline } from "./offline.ts";
import { leaveIfBarred } from "./old-safari.ts";
import { openAddress } from "./play/address.ts";
import { Session } from "./play/session.ts";
import { onRefresh, refresh } from "./refresh.ts";
import { wakeAudio } from "./sound.ts";
import { drawPage } from "./ui/page.ts";
import { followTheme } from "./ui/theme.ts";

function showFailure(main: HTMLElement, error: unknown): void {
  if (leaveIfBarred(error)) return;
  const advice = "WebAssembly" in window ? t.failure.download : t.failure.browser;
  const page = html`<div class="failure" role="alert">
    <h1>Chińczyk</h1>
    <p>${advice}</p>
    <p lang="en"><code>${String(error)}</code></p>
    <button class="primary" @click=${() => location.reload()}>${t.failure.retry}</button>
  </div>`;
  render(page, main);
}

function startSession(main: HTMLElement): void {
  const session = new Session();
  session.catchUp();
  openAddress(session);
  onRefresh(() => drawPage(main, session));
  listenToKeys(session);
  addEventListener("hashchange", () => openAddress(session));
  addEventListener("storage", () => session.followOtherTab());
  addEventListener("focus", () => session.takeTheLead());
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => session.takeTheLead(), true);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) session.takeTheLead();
    refresh();
  });
  for (const type of ["pointerup", "click", "keydown"]) {
    addEventListener(
      type,
      () => {
        wakeAudio();
        wakeSpeech();
      },
      true,
    );
  }
  // Sheets open and close with a refresh.
  onRefresh(() => session.updatePause());
  refresh();
}

async function start(main: HTMLElement): Promise<void> {
  followTheme();
  const [engine] = await Promise.all([Promise.allSettled([loadEngine()]), loadLanguage()]);
  main.replaceChildren();
  if (engine[0].status === "rejected") return showFailure(main, engine[0].reason);
  startSession(main);
  await workOffline();
}

const main = document.querySelector("main");
if (main) start(main);

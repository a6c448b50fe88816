import { html, type TemplateResult } from "lit-html";
import { hush } from "../access/speech.ts";
import { t } from "../i18n/index.ts";
import { wakeAudio } from "../sound.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { icon } from "./icons.ts";

function toggle(): void {
  changeSettings({ muted: !settings.muted });
  hush();
  wakeAudio();
}

export function muteButton(): TemplateResult {
  return html`<button class="round" aria-label=${t.mute} title=${t.mute}
    aria-pressed=${settings.muted} @click=${toggle}>${icon(settings.muted ? "muted" : "sound")}</button>`;
}

import { isAndroid } from "./device.ts";

/** The device's voice. Nothing ever waits for it: an utterance can fail, or never start. */
export class Speech {
  /** Android calls every voice local, even one that sends its words to a server. */
  readonly keepsSecrets: boolean = !isAndroid;
  /** Whether the last words to be tried did start. */
  isHeard = false;
  private hasEverStarted = false;
  private readonly synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
  /** Voices that failed: Android lists some that are not installed. */
  private readonly broken = new Set<string>();

  /** WebKit drops all words until some come inside a tap, and a swipe or a hold is none. */
  prime(language: string): void {
    if (!this.hasEverStarted) this.utter(" ", language);
  }

  say(text: string, language: string, interrupts: boolean): void {
    if (interrupts) this.hush();
    this.isHeard = false;
    this.utter(text, language);
  }

  hush(): void {
    if (this.synthesis?.speaking || this.synthesis?.pending) this.synthesis.cancel();
  }

  private utter(text: string, language: string): void {
    const local = (this.synthesis?.getVoices() ?? []).filter(
      (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === language,
    );
    const untried = local.filter(({ name }) => !this.broken.has(name));
    // When all have failed they get another chance: the cause may have passed.
    if (untried.length === 0) this.broken.clear();
    const voice = untried.find((each) => each.default) ?? untried[0] ?? local[0];
    if (!voice) return;
    try {
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.lang = voice.lang;
      utterance.voice = voice;
      utterance.onstart = () => {
        this.hasEverStarted = this.isHeard = true;
      };
      utterance.onerror = ({ error }) => {
        if (["interrupted", "canceled", "not-allowed"].includes(error)) return;
        this.isHeard = false;
        this.broken.add(voice.name);
      };
      this.synthesis?.speak(utterance);
    } catch {
      this.broken.add(voice.name);
    }
  }
}

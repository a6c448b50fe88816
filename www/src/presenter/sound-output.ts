// Everything that is heard goes through here, so that muting and a hidden tab silence all of it.
import type { Note, Speaker } from "../platform/audio.ts";
import type { Clock } from "../platform/clock.ts";
import type { Speech } from "../platform/speech.ts";
import type { Choices } from "../storage/settings.ts";
import type { Utterance } from "./narration.ts";
import { type Phrase, SpeechQueue } from "./speech-queue.ts";

/** The family's recorded words. */
export interface Recordings {
  /** What to say for an utterance. Nothing if no part of it is recorded. */
  phrasesOf(utterance: Utterance, maySayNames: boolean): Phrase[] | undefined;
}

export class SoundOutput {
  recordings?: Recordings;
  private wasRecorded = false;
  private readonly queue: SpeechQueue;

  constructor(
    private readonly speaker: Speaker,
    private readonly speech: Speech,
    private readonly settings: () => Pick<Choices, "muted" | "speech">,
    private readonly language: () => string,
    clock: Clock,
  ) {
    this.queue = new SpeechQueue(speaker, speech, clock, language);
  }

  /** Names are kept from a voice that may send its words to a server. */
  get maySayNames(): boolean {
    return this.speech.isSurelyLocal;
  }

  get isVoiceHeard(): boolean {
    return this.settings().speech && (this.wasRecorded || this.speech.isHeard);
  }

  private get isOn(): boolean {
    return !this.settings().muted && !document.hidden;
  }

  /** Browsers start sound only inside a gesture, so every gesture calls this. */
  wake(ignoresSilentSwitch: boolean): void {
    if (!this.isOn) return;
    this.speaker.wake(ignoresSilentSwitch);
    if (this.settings().speech) this.speech.prime(this.language());
  }

  play(notes: readonly Note[]): void {
    if (this.isOn) this.speaker.play(notes);
  }

  /** `isVital` words are spoken even with the narrator off. */
  say(utterance: Utterance, interrupts: boolean, isVital = false): void {
    if (!this.isOn || !(isVital || this.settings().speech)) return;
    if (interrupts) this.hush();
    const phrases = this.recordings?.phrasesOf(utterance, this.maySayNames);
    this.wasRecorded = phrases !== undefined;
    this.queue.add(phrases ?? [utterance.text]);
  }

  hush(): void {
    this.queue.clear();
  }
}

import { settings } from "./storage/settings.ts";

/** Semitones above middle C, start and length in seconds, and where the pitch slides to. */
type Note = readonly [pitch: number, start: number, length: number, slideTo?: number];

const arpeggio = (pitches: number[], gap: number, length: number): Note[] =>
  pitches.map((pitch, index) => [pitch, index * gap, length]);

const TUNES = {
  roll: arpeggio([-5, 0, -7, -2, -5], 0.07, 0.05),
  pass: arpeggio([2, -1], 0.12, 0.16),
  door: [[0, 0, 0.25, 12]],
  capture: [
    [0, 0, 0.12, 19],
    [24, 0.14, 0.45, 5],
  ],
  base: arpeggio([12, 16, 19], 0.09, 0.25),
  win: arpeggio([0, 4, 7, 12, 7, 12, 16, 19], 0.13, 0.35),
} satisfies Record<string, Note[]>;

const RISING_SCALE = [0, 2, 4, 5, 7, 9];

let audio: AudioContext | undefined;

/** Browsers start audio only inside a tap. Nothing waits for it, because on iOS it can hang. */
export function wakeAudio(): void {
  if (settings.muted || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function play(notes: readonly Note[]): void {
  if (settings.muted || audio?.state !== "running") return;
  const hertz = (pitch: number): number => 261.63 * 2 ** (pitch / 12);
  for (const [pitch, start, length, slideTo] of notes) {
    const from = audio.currentTime + start;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.type = "triangle";
    tone.frequency.setValueAtTime(hertz(pitch), from);
    tone.frequency.exponentialRampToValueAtTime(hertz(slideTo ?? pitch), from + length);
    volume.gain.setValueAtTime(0, from);
    volume.gain.linearRampToValueAtTime(0.14, from + 0.012);
    volume.gain.exponentialRampToValueAtTime(0.002, from + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}

export function playSound(name: keyof typeof TUNES): void {
  play(TUNES[name]);
}

/** Each hop of a move sounds one note higher. */
export function playHop(count: number, long = false): void {
  play([[12 + (RISING_SCALE[count - 1] ?? 0), 0, long ? 0.35 : 0.09]]);
}

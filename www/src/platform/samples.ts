// Recorded speech: finding a word in it, cutting the silence off, and evening its loudness.

/** One channel of 16-bit sound, which every browser can play whichever recorded it. */
export type Samples = Int16Array;
export const SAMPLE_RATE = 22050;
export const MOST_SAMPLES = 3 * SAMPLE_RATE;

/** Loudness is measured in frames of this many seconds. The lengths below are in frames. */
export const FRAME = 0.02;
const FRAME_SAMPLES = FRAME * SAMPLE_RATE;
/** Anything shorter is a knock, such as the finger on the button. */
const SHORTEST_WORD = 5;
/** A word can hold a pause this long, as before the last sound of "eight". */
const LONGEST_GAP = 12;
/** Little is kept before a word, so that it starts at once when a child counts quickly. */
const MARGIN = { before: 2, after: 4 };
const FADE_SAMPLES = 220;

/** Levels are root mean squares, where full scale is 1. */
const QUIETEST_WORD = 0.004;
const LOUDEST_BACKGROUND = 0.01;
const TARGET = { level: 0.18, peak: 0.85 };

export function levelOf(sound: Float32Array | readonly number[]): number {
  let sum = 0;
  for (const value of sound) sum += value * value;
  return Math.sqrt(sum / sound.length);
}

export interface Span {
  first: number;
  /** The frame after the last. */
  end: number;
}

/** The frames from the start of speech to its end, if anything stands out from the background. */
export function findSpeech(levels: readonly number[]): Span | undefined {
  // A microphone gives exact zeros while it starts, which say nothing about the room.
  const sorted = levels.slice(levels.findIndex(Boolean)).sort((one, other) => one - other);
  const background = Math.min(LOUDEST_BACKGROUND, sorted[Math.floor(sorted.length / 10)] ?? 0);
  const loudest = sorted.at(-SHORTEST_WORD) ?? 0;
  if (loudest < Math.max(QUIETEST_WORD, 4 * background)) return undefined;
  const threshold = Math.max(loudest / 25, 2.5 * background);
  const sounds: (Span & { frames: number })[] = [];
  for (const [frame, level] of levels.entries()) {
    if (level < threshold) continue;
    const last = sounds.at(-1);
    if (last && frame - last.end <= LONGEST_GAP) {
      last.end = frame + 1;
      last.frames++;
    } else sounds.push({ first: frame, end: frame + 1, frames: 1 });
  }
  const words = sounds.filter(({ frames }) => frames >= SHORTEST_WORD);
  const [first, last] = [words[0], words.at(-1)];
  return first && last && { first: first.first, end: last.end };
}

/** The word in a recording, as loud as every other word. Nothing if nobody spoke. */
export function extractWord(recorded: Float32Array): Samples | undefined {
  const offset = recorded.reduce((sum, value) => sum + value, 0) / recorded.length;
  const sound = recorded.map((value) => value && value - offset);
  const levels = Array.from({ length: Math.floor(sound.length / FRAME_SAMPLES) }, (_, frame) =>
    levelOf(sound.subarray(frame * FRAME_SAMPLES, (frame + 1) * FRAME_SAMPLES)),
  );
  const speech = findSpeech(levels);
  if (!speech) return undefined;
  const word = sound
    .subarray(
      Math.max(0, speech.first - MARGIN.before) * FRAME_SAMPLES,
      (speech.end + MARGIN.after) * FRAME_SAMPLES,
    )
    .subarray(0, MOST_SAMPLES);
  // Only the louder half counts, so that pauses do not make a phrase louder than a single word.
  const spoken = levels.slice(speech.first, speech.end).sort((one, other) => other - one);
  const level = levelOf(spoken.slice(0, Math.ceil(spoken.length / 2)));
  const peak = word.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const gain = 32767 * Math.min(TARGET.level / level, TARGET.peak / peak);
  return Int16Array.from(word, (value, index) => {
    const fade = Math.min(1, index / FADE_SAMPLES, (word.length - 1 - index) / FADE_SAMPLES);
    return Math.round(value * gain * fade);
  });
}

import { language } from "../i18n/index.ts";
import { settings } from "../storage/settings.ts";

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

/** Other voices would send the words, and a child's name with them, to a server. */
function voiceOnDevice(): SpeechSynthesisVoice | undefined {
  const speaksOurs = (voice: SpeechSynthesisVoice): boolean =>
    voice.lang.toLowerCase().split(/[-_]/)[0] === language();
  const voices = synthesis?.getVoices().filter((voice) => voice.localService && speaksOurs(voice));
  return voices?.find((voice) => voice.default) ?? voices?.[0];
}

export function hush(): void {
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/** Starts speaking, and never waits for the end. False if nothing will be heard. */
export function say(text: string, { interrupt } = { interrupt: true }): boolean {
  const voice = settings.speech && !settings.muted && voiceOnDevice();
  if (!voice) return false;
  try {
    if (interrupt) hush();
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = voice.lang;
    utterance.voice = voice;
    synthesis?.speak(utterance);
    return true;
  } catch {
    return false;
  }
}

let isPrimed = false;

/** Some browsers list their voices only after a first call, and iOS speaks only after a tap has. */
export function wakeSpeech(): void {
  if (!isPrimed) isPrimed = say(" ", { interrupt: false });
}

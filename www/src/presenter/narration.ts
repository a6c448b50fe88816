// What is heard and read at each cue.

import { isComputersTurn, type Snapshot } from "../game/snapshot.ts";
import type { Note } from "../platform/audio.ts";
import type { Cue } from "./cues.ts";
import { SOUNDS } from "./sounds.ts";
import { capitalised, sentences, type Words } from "./words.ts";

export interface Lines {
  /** Beside the die. Without one, the last stays. */
  caption?: string;
  speech?: string;
  /** For screen readers, who get the square numbers too. */
  announcement?: string;
}

export function linesOf(cue: Cue, words: Words, { state, moves }: Snapshot): Lines {
  const { t } = words;
  const isPerson = !isComputersTurn(state);
  const everywhere = (text: string): Lines => ({ caption: text, speech: text, announcement: text });
  const call = (die = 0): string => t.calls[die - 1] ?? "";
  const preface = "preface" in cue && cue.preface && cue.preface !== "opened" && t[cue.preface];
  switch (cue.kind) {
    case "begin":
      return { caption: t.letsPlay };
    case "rolled": {
      const announcement = t.rolled(words.name(), cue.die);
      return { caption: isPerson ? call(cue.die) : undefined, speech: call(cue.die), announcement };
    }
    case "refuse": {
      const why = words.obstacle(cue.reason, cue.needs);
      const announcement = cue.isPass ? sentences(t.noMove, isPerson && why) : why;
      return isPerson ? { ...everywhere(why), announcement } : { announcement };
    }
    case "hop": {
      const number = cue.counting === "none" ? undefined : t.numbers[cue.count - 1];
      const caption =
        number && `${capitalised(number)}${cue.count < cue.walk.path.length ? "…" : "!"}`;
      return {
        caption,
        speech: number,
        announcement: cue.counting === "byHand" ? number : undefined,
      };
    }
    case "capture":
      return { caption: t.captured(words.name(cue.victim)), speech: t.oops };
    case "arrive":
      return isPerson ? { caption: t.wellDone, speech: t.wellDone } : {};
    case "moved":
      return { announcement: `${words.name(cue.walk.color)}: ${words.move(cue.walk)}.` };
    case "finish":
      return everywhere(words.finish(cue.color, cue.place));
    case "turn": {
      const caption = words.turn(cue.isAgain);
      const announcement = sentences(preface, caption);
      return isPerson
        ? { caption, speech: caption, announcement }
        : { caption, announcement: cue.preface && announcement };
    }
    case "choose": {
      if (!isPerson) return { caption: words.turn() };
      const request = words.request(moves.length);
      const roll = cue.preface && t.rolled(words.name(), state.die ?? 0);
      return {
        caption: sentences(call(state.die), request),
        announcement: sentences(preface, roll, request),
      };
    }
    case "win": {
      const isNews = state.rules.teams || state.rules.playOn;
      const announcement = sentences(t.gameOver, (isNews || cue.preface) && words.winners());
      return {
        caption: words.winners(),
        speech: isNews ? words.winners() : undefined,
        announcement,
      };
    }
    case "escort":
      return { announcement: t.isHome(words.name()) };
    case "allHome":
      return everywhere(t.result.allHome);
    case "nudge":
      return { speech: t.nudges[cue.at], caption: cue.at === "count" ? t.nudges.count : undefined };
    case "hint": {
      const chance = t.hint.chance(t.percent(cue.chance, 1));
      return {
        caption: `${words.plainMove(cue.move)} ${capitalised(chance)}.`,
        announcement: `${capitalised(t.hint.best)}: ${words.move(cue.move)}, ${chance}.`,
      };
    }
    default:
      return {};
  }
}

/** Words that would be stale by the time the voice got to them break in. The rest wait. */
export function interrupts(cue: Cue): boolean {
  return cue.kind === "refuse" ? !cue.isPass : ["rolled", "hop", "nudge"].includes(cue.kind);
}

export function soundOf(
  cue: Cue,
  { state }: Snapshot,
  seconds: number,
  isVoiceHeard: boolean,
): Note[] | undefined {
  switch (cue.kind) {
    case "begin":
    case "escort":
      return SOUNDS.voice(state.turn);
    case "tumble":
      return SOUNDS.clatter(seconds);
    case "rolled":
      return cue.die === 6 && !cue.willPass ? SOUNDS.six() : undefined;
    case "refuse":
      return isComputersTurn(state) ? undefined : SOUNDS.refuse();
    case "hop":
      // Always, so that a child who counts hears something even if the voice lets them down.
      return cue.walk.to === 1
        ? SOUNDS.voice(cue.walk.color)
        : SOUNDS.hop(cue.count, cue.counting !== "none" && !isVoiceHeard);
    case "capture":
    case "arrive":
      return SOUNDS[cue.kind]();
    case "finish":
    case "allHome":
      return SOUNDS.finish(state.turn);
    default:
      return undefined;
  }
}

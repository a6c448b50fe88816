import { html, nothing, type TemplateResult } from "lit-html";
import type { Painter } from "../../board/canvas.ts";
import type { Scene } from "../../board/scene.ts";
import type { Color } from "../../engine.ts";
import type { GameManager } from "../../game/manager.ts";
import type { Snapshot } from "../../game/snapshot.ts";
import type { Texts } from "../../i18n/language.ts";
import { Words } from "../../presenter/words.ts";
import { gameId } from "../../storage/compare-saves.ts";
import type { Scores } from "../../storage/scores.ts";
import type { Arrangement, Rect } from "../common/arrangement.ts";
import type { BarButtons } from "../common/bar-buttons.ts";
import { iconButton, pressable } from "../common/controls.ts";
import type { GameOpener } from "../common/game-opener.ts";
import { ICONS, icon } from "../common/icons.ts";
import type { LateViews, WithLate } from "../common/late-views.ts";
import type { BoardGestures } from "./board-gestures.ts";
import { boardView } from "./board-view.ts";
import { type DieNeeds, dieView } from "./die-view.ts";
import type { GameArea } from "./game-area.ts";
import { playersView } from "./players-view.ts";
import { wordsView } from "./words-view.ts";

interface Needs extends DieNeeds {
  board: Painter;
  area: GameArea;
  gestures: BoardGestures;
  buttons: BarButtons;
  opener: GameOpener;
  games: GameManager;
  scores: Scores;
  withLate: WithLate;
}

const SMALL_DIE = 48;

const placed = ([x, y, width, height]: Rect): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px;--w:${width}px;--h:${height}px`;

/** While another home's picture is asked for, the pictures take the die's room too. */
function askingPlaces({ words, die }: Arrangement): Pick<Arrangement, "words" | "die"> {
  const [x, y] = [Math.min(words[0], die[0]), Math.min(words[1], die[1])];
  const right = Math.max(words[0] + words[2], die[0] + die[2]);
  const bottom = Math.max(words[1] + words[3], die[1] + die[3]);
  return { words: [x, y, right - x, bottom - y], die: [x, y + 2, SMALL_DIE, SMALL_DIE] };
}

export class GameScreen {
  constructor(private readonly needs: Needs) {}

  /** `snapshot` and `scene` are the game as far as it has been shown. */
  view(t: Texts, snapshot: Snapshot, scene: Scene, late?: LateViews): TemplateResult {
    const { controller, presenter, gestures, area, board } = this.needs;
    const { state, mover, pictures } = snapshot;
    const places = area.arrangementFor(state);
    const moves = controller.phase === "move" ? snapshot.moves : [];
    const isAsking = mover === "far" && moves.length > 1;
    const { words, die } = isAsking && late ? askingPlaces(places) : places;
    const isLesson = late?.lesson() !== undefined;
    const hint = late?.hint();
    const players = isLesson ? late?.lessonProgressView() : this.playersView(t, snapshot);
    const [cue] = presenter.captioned ?? [];
    const refusal =
      !hint && !isAsking && cue?.kind === "refuse" && late?.refusalView(cue, state.turn);
    const boardProps = {
      ...{ scene, moves, pictures, hint },
      canvas: board.element,
      pictureView: isAsking ? late?.pictureView : undefined,
      isNudged: presenter.nudge === "pawn",
    };
    const wordsProps = {
      caption: hint?.caption ?? presenter.caption,
      count: cue?.kind === "hop" ? cue.count : undefined,
      isCaptionHidden: area.isPlain(state),
      extra: refusal || late?.homesView(),
    };
    return html`<section class="game" data-color=${state.turn} ?data-plain=${area.isPlain(state)} ?data-asking=${isAsking} ?data-far=${mover === "far"}
      style="--target:${places.button}px;--stone:${places.board[2] / scene.layout.size[0]}px"
      data-press="repeat" @press=${gestures.press} @drag=${gestures.drag} @tap=${gestures.tap} @drop=${gestures.drop}>
      <h1 class="unseen">Chińczyk</h1>
      ${state.rules.together && places.sky ? late?.skyView(scene, placed(places.sky), places.sky[0] > 0) : nothing}
      <div class="bar" style="${placed(places.bar)};--buttons:${this.needs.settings.now.hints || this.needs.settings.isChildPlaying ? 4 : 3}">${this.barView(t, places.hasPlayersInBar && players, late)}</div>
      ${boardView(t, boardProps, placed(places.board))}
      ${late?.sceneryView(places, scene, area.size)}
      ${places.players ? html`<div class="players" style=${placed(places.players)}>${players}</div>` : nothing}
      <div class="words" style=${placed(words)}>${late?.lessonDoneView() ?? wordsView(wordsProps, words)}</div>
      <div class="die" data-choices style=${placed(die)}>${this.dieOrNext(t, snapshot, late)}</div>
      <div class="unseen">${new Words(t, state).position().map((line) => html`<p>${line}</p>`)}</div>
    </section>`;
  }

  private barView(t: Texts, players: unknown, late?: LateViews): unknown[] {
    const { buttons, counter, settings, controller, withLate } = this.needs;
    const middle = html`<div class="players">${players || nothing}</div>`;
    if (late?.lesson() !== undefined) {
      const leave = iconButton({ icon: "close", label: t.close, act: late.leaveLessons });
      return [middle, buttons.mute(t), leave];
    }
    const finish = {
      icon: "finish",
      label: t.finishMove,
      act: () => counter.add(Infinity),
    } as const;
    const hint = {
      id: "hint",
      icon: "hint",
      label: t.hint,
      isDisabled: controller.phase !== "move",
      act: () => withLate((views) => views.askForHint()),
    } as const;
    const hasHints = settings.now.hints && !controller.snapshot?.state.rules.together;
    const helper = counter.needsTaps ? iconButton(finish) : hasHints ? iconButton(hint) : nothing;
    return [buttons.undo(t), middle, helper, buttons.mute(t), buttons.menu(t)];
  }

  private playersView(t: Texts, { state }: Snapshot): unknown {
    const { controller, games, scores } = this.needs;
    const { details } = controller;
    if (!details) return nothing;
    // The game is counted before its last move has been shown.
    const unshown = state.winners.length > 0 ? undefined : gameId(games.record?.save ?? "");
    const crownsOf = (color: Color): number =>
      scores.crowns(details, details.players[color], unshown);
    return playersView(t, state, details, crownsOf);
  }

  private dieOrNext(t: Texts, { state }: Snapshot, late?: LateViews): unknown {
    const { controller, opener } = this.needs;
    const next = late?.nextLessonButton();
    if (next || controller.phase !== "over") return next ?? dieView(t, this.needs, state);
    // The result screen is a download, and the next game must not depend on that.
    const again = { id: "again", className: "primary", act: () => opener.playAgain() };
    return pressable(again, [icon(ICONS.again), t.playAgain]);
  }
}

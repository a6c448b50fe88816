// Connects the game to what shows it: the presenter, and the screens around its canvases.
import { Scene } from "../board/scene.ts";
import { prefersReducedMotion } from "../platform/device.ts";
import type { Lazy } from "../platform/lazy.ts";
import { countingOf } from "../presenter/cues.ts";
import { Presenter } from "../presenter/presenter.ts";
import type { LateViews } from "../views/common/late-views.ts";
import { BoardGestures } from "../views/screens/board-gestures.ts";
import { FirstScreen } from "../views/screens/first-screen.ts";
import { GameArea } from "../views/screens/game-area.ts";
import { GameScreen } from "../views/screens/game-screen.ts";
import { handleShortcuts } from "../views/screens/keyboard.ts";
import { Screen } from "../views/screens/screen.ts";
import { TurnActions } from "../views/screens/turn-actions.ts";
import type { Parts } from "./parts.ts";

export function showGame(main: HTMLElement, parts: Parts, late: Lazy<LateViews>): void {
  const { controller, settings, dialogs, navigation, announcer, language, changes, changed } =
    parts;
  const area = new GameArea(controller, settings, changed);
  const presenter = new Presenter({
    ...parts,
    prefersReducedMotion,
    announce: (text) => announcer.say(text),
    sound: () => late.value?.sound,
    effects: () => late.value?.effects,
    texts: () => language.texts,
    pace: () => settings.now.pace,
    sceneOf: (state) => new Scene(state, area.arrangementFor(state).shape, late.value?.outfits()),
    countingOf: (snapshot) => countingOf(snapshot, controller.details),
    isTeaching: () => controller.isLesson,
    isWatched: () => !dialogs.isOpen && !navigation.isOnFirstScreen && !document.hidden,
  });
  controller.showOn(presenter);
  const turns = new TurnActions({ ...parts, presenter });
  const gestures = new BoardGestures({
    ...{ controller, presenter, turns, board: parts.board },
    tapScenery: (press, point) => late.value?.tapScenery(press, point),
  });
  const gameScreen = new GameScreen({
    ...parts,
    presenter,
    turns,
    gestures,
    area,
    scores: parts.data.scores,
  });
  const firstScreen = new FirstScreen(parts);
  const screen = new Screen(main, { ...parts, presenter, late, area, firstScreen, gameScreen });
  handleShortcuts({ ...parts, turns });
  changes.listen(() => {
    language.follow(settings.now.language);
    presenter.redrawIfOutdated();
    screen.draw();
  });
}

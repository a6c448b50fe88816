// Plays the lessons in the live game's place. They are never stored, and count for no score.
import { html, nothing } from "lit-html";
import { type Color, Game, parseRules } from "../../engine.ts";
import type { GameController, GameOwner } from "../../game/controller.ts";
import type { Dealer } from "../../game/dealer.ts";
import type { GameManager } from "../../game/manager.ts";
import type { AllTexts, Language } from "../../i18n/language.ts";
import type { Clock } from "../../platform/clock.ts";
import { replaceHash } from "../../platform/history.ts";
import type { SoundOutput } from "../../presenter/sound-output.ts";
import { SOUNDS } from "../../presenter/sounds.ts";
import type { StoredData } from "../../storage/stored-data.ts";
import { pressable } from "../common/controls.ts";
import type { Dialogs } from "../common/dialogs.ts";
import type { GameOpener } from "../common/game-opener.ts";
import { icon } from "../common/icons.ts";
import type { Navigation } from "../common/navigation.ts";
import { MORE_ICONS } from "../forms/fields.ts";
import type { Gifts } from "../garden/gifts.ts";
import { LESSONS, positionOf, SceneDice } from "./scenes.ts";

const BETWEEN_SCENES = 900;

interface Needs {
  controller: GameController;
  games: GameManager;
  dealer: Dealer;
  opener: GameOpener;
  navigation: Navigation;
  dialogs: Dialogs;
  data: Pick<StoredData, "lineUp" | "players" | "settings">;
  gifts: Gifts;
  sound: SoundOutput;
  language: Language;
  clock: Clock;
  changed(): void;
}

interface Running {
  /** From 1. */
  number: number;
  scene: number;
  dice: SceneDice;
  owner: GameOwner;
  isSceneOver?: boolean;
  isDone?: boolean;
}

export class Lessons {
  private running?: Running;
  private cameFromFirstScreen = false;

  constructor(private readonly needs: Needs) {}

  /** None once another game has been opened. */
  get number(): number | undefined {
    return this.current?.number;
  }

  private get current(): Running | undefined {
    return this.running?.owner === this.needs.controller.owner ? this.running : undefined;
  }

  /** The first person of the first screen, who gets the lessons' presents. */
  private get pupil(): string | undefined {
    const { lineUp, players } = this.needs.data;
    const [color] = lineUp.seated("person");
    return color && players.identify(lineUp.namedSeats)[color];
  }

  start(number: number): void {
    const { navigation, dialogs } = this.needs;
    if (!this.current) this.cameFromFirstScreen = navigation.isOnFirstScreen;
    replaceHash("");
    dialogs.closeAll();
    this.openScene(number, 0);
    navigation.toGame();
    navigation.setOpening(false);
  }

  leave(): void {
    const { games, navigation } = this.needs;
    if (this.cameFromFirstScreen) navigation.toFirstScreen();
    games.reopen();
  }

  /** Called after every change. Ends a scene once its rolls are played. */
  update(): void {
    const { controller, clock } = this.needs;
    const [running, state] = [this.current, controller.snapshot?.state];
    const isUsedUp =
      running && state && !state.die && (state.over || running.dice.isUsedUp(state.turn));
    controller.pause("lesson", Boolean(isUsedUp));
    if (!isUsedUp || running.isSceneOver || controller.isShowing) return;
    running.isSceneOver = true;
    const hasMore = running.scene + 1 < (LESSONS[running.number - 1]?.scenes.length ?? 0);
    if (!hasMore) this.finish(running);
    else
      clock.after(
        BETWEEN_SCENES,
        () => this.current === running && this.openScene(running.number, running.scene + 1),
      );
  }

  progressView(t: AllTexts): unknown {
    const { number = 0, isDone } = this.current ?? {};
    const circles = LESSONS.map(
      (_, index) =>
        html`<i ?data-done=${index + 1 < number || (isDone && index + 1 === number)} ?data-now=${index + 1 === number}></i>`,
    );
    return html`<div class="lesson-progress"><span aria-hidden="true">${circles}</span><h2>${t.lessons.titles[number - 1]}</h2></div>`;
  }

  /** What takes the caption's place once the lesson is done. */
  doneView(t: AllTexts): unknown {
    const { number, isDone } = this.current ?? {};
    if (!isDone) return undefined;
    return html`<div class="lesson-done">${this.needs.gifts.view(t, "red", this.pupil, `lesson ${number}`)}<p class="status">${t.wellDone}</p></div>`;
  }

  nextButton(t: AllTexts): unknown {
    const { number = 0, isDone, isSceneOver } = this.current ?? {};
    if (!isDone) return isSceneOver ? nothing : undefined;
    const isLast = number === LESSONS.length;
    const act = (): void => (isLast ? this.playRealGame() : this.start(number + 1));
    const label = isLast ? t.lessons.playForReal : t.lessons.next;
    return pressable(
      { id: "next", className: "primary", label, act },
      icon(MORE_ICONS[isLast ? "play" : "next"]),
    );
  }

  private openScene(number: number, index: number): void {
    const lesson = LESSONS[number - 1];
    const scene = lesson?.scenes[index];
    if (!scene) return;
    const [{ pawns = 4 }, { countedRolls }] = [scene, lesson];
    const dice = new SceneDice(scene);
    const owner: GameOwner = {
      details: {
        isLittle: this.needs.data.lineUp.way === "little",
        get counters(): Color[] {
          const rolled = scene.rolls.length - dice.ownRollsLeft;
          return countedRolls && rolled <= countedRolls ? ["red"] : [];
        },
        players: { red: this.pupil },
      },
      newerGame: () => undefined,
      keep: () => {},
      nextRoll: (turn) => dice.next(turn),
    };
    this.running = { number, scene: index, dice, owner };
    const game = new Game({
      position: positionOf(scene, pawns),
      rules: { pawns },
      seats: { blue: { bot: "greedy" } },
    });
    // Only the first lesson begins with the flight round the road.
    this.needs.controller.open(game, owner, number === 1 ? "begun" : "opened");
  }

  private finish(running: Running): void {
    const { data, gifts, sound, language, changed } = this.needs;
    const { lineUp, players, settings } = data;
    running.isDone = true;
    settings.set("nextLesson", (running.number % LESSONS.length) + 1);
    // The pupil must keep this identity, even if a name is typed only later.
    lineUp.rememberPlayers(players.register(lineUp.namedSeats));
    if (this.pupil) gifts.give(this.pupil, `lesson ${running.number}`);
    sound.play(SOUNDS.arrive());
    sound.say({ text: language.texts.wellDone, word: "wellDone" }, true);
    changed();
  }

  /** The traditional rules, with the first screen's players and the easy computer. */
  private playRealGame(): void {
    const { data, dealer, opener } = this.needs;
    const { lineUp } = data;
    if (lineUp.players.length >= 2 && lineUp.seated("person").length > 0) {
      opener.open(dealer.fromLineUp({ ...lineUp.setup("little"), rules: parseRules("standard") }));
    } else {
      this.cameFromFirstScreen = true;
      this.leave();
    }
  }
}

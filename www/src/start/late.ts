// Builds the views that the first roll does not need. They are one script, with their styles inside.
import type { Rules } from "../engine.ts";
import { Speaker } from "../platform/audio.ts";
import { addStyles } from "../platform/device.ts";
import { freshAddress, Lazy } from "../platform/lazy.ts";
import { Offline } from "../platform/offline.ts";
import { Speech } from "../platform/speech.ts";
import { EFFECTS } from "../presenter/effects.ts";
import { SoundOutput } from "../presenter/sound-output.ts";
import { StoredFields } from "../storage/stored-fields.ts";
import styles from "../styles/late.css?inline";
import type { LateViews } from "../views/common/late-views.ts";
import { keysDialog } from "../views/dialogs/help.ts";
import { Menu } from "../views/dialogs/menu.ts";
import { ruleEditorDialog } from "../views/dialogs/rule-editor.ts";
import { savedGamesDialog } from "../views/dialogs/saved-games.ts";
import { seatDialog } from "../views/dialogs/seat.ts";
import { settingsDialog } from "../views/dialogs/settings.ts";
import { DialogLayer } from "../views/forms/dialog-layer.ts";
import { Estimates } from "../views/forms/estimates.ts";
import { thingView } from "../views/forms/fields.ts";
import { ask, download } from "../views/forms/question.ts";
import { Gifts } from "../views/garden/gifts.ts";
import { refusalView } from "../views/garden/refusal.ts";
import { Scenery } from "../views/garden/scenery.ts";
import { skyView } from "../views/garden/sky.ts";
import { Homes } from "../views/homes/homes.ts";
import { Lessons } from "../views/lessons/lessons.ts";
import { openReplay } from "../views/replay/screen.ts";
import { ResultScreen } from "../views/result/result.ts";
import { Hints } from "../views/review/hints.ts";
import { LossHistory } from "../views/review/loss-history.ts";
import { Reviewer } from "../views/review/reviewer.ts";
import { Printer } from "../views/rules/print.ts";
import { rulesDialog } from "../views/rules/rules-dialog.ts";
import { Receiver } from "../views/sharing/receive.ts";
import { Sender } from "../views/sharing/send.ts";
import { VoiceSettings } from "../views/voice/voice-settings.ts";
import { loadWholeEngine, moduleUrl } from "../whole-engine.ts";
import type { Parts } from "./parts.ts";

export function createLateViews(first: Parts): LateViews {
  const [speaker, speech] = [new Speaker(), new Speech()];
  const sound = new SoundOutput(
    speaker,
    speech,
    () => first.settings.now,
    () => first.language.texts.code,
    first.clock,
  );
  const offline = new Offline(first.changed);
  const parts = { ...first, sound, offline };
  const { data, dialogs, controller, navigation, games, language, settings, clock, changed } =
    parts;
  const { lineUp } = data;
  addStyles(styles);
  if (import.meta.env.PROD) offline.start();

  const loadPackage = (failures: number): Promise<unknown> =>
    loadWholeEngine({ module_or_path: freshAddress(moduleUrl, failures) });
  const wholeEngine = new Lazy(loadPackage, clock, changed);
  const rulesInForce = (): Rules =>
    (navigation.isOnFirstScreen ? undefined : controller.snapshot?.state.rules) ?? lineUp.rules();
  const reviewer = new Reviewer(parts);
  const history = new LossHistory(new StoredFields(data.store, "losses", changed), data.records);
  const replayNeeds = { ...parts, reviewer, history };
  const offersReview = (): boolean =>
    controller.snapshot?.state.rules.together === false &&
    (dialogs.isOpen
      ? dialogs.stack.at(-1)?.name === "more"
      : controller.phase === "over" && !controller.isLesson && !settings.isLittle);
  const watch = (save: string): void => openReplay(replayNeeds, save, "moves");
  const review = (save: string): void => openReplay(replayNeeds, save, "review");

  const layer = new DialogLayer(parts);
  const estimates = new Estimates(lineUp, data.settings);
  const hints = new Hints(parts);
  const gifts = new Gifts(data.presents, data.settings, sound);
  const scenery = new Scenery(sound);
  const printer = new Printer(() => language.all, rulesInForce);
  const sender = new Sender({ ...parts, wholeEngine });
  const homes = new Homes({ ...parts, wholeEngine, sender });
  const receiver = new Receiver({ ...parts, wholeEngine, welcome: () => homes.welcome() });
  const lessons = new Lessons({ ...parts, gifts });
  const startLessons = (number = settings.now.nextLesson): void => lessons.start(number);
  const result = new ResultScreen({
    ...{ ...parts, gifts, review },
    startLessons: () => startLessons(),
    homesView: (t) => [homes.sayView(t), homes.sendButton(t)],
  });
  const voice = new VoiceSettings({ ...parts, speaker, speech });
  const sharing = {
    watch,
    share: (save: string): void => sender.openShare(save),
    openImport: (): void => receiver.openImport(),
  };
  const menu = new Menu(parts, {
    ...{ ...sharing, review },
    openRules: () =>
      dialogs.open(rulesDialog(rulesInForce(), { ...parts, startLesson: startLessons })),
    openSavedGames: () =>
      dialogs.open(savedGamesDialog({ ...parts, ...sharing, records: data.records })),
    openSettings: () =>
      dialogs.open(settingsDialog({ ...parts, lineUp, voiceView: (t) => voice.fieldView(t) })),
    openPrint: () => dialogs.open(printer.dialog()),
    invite: () => homes.invite(),
    openChoices: () => homes.openChoices(),
  });
  parts.changes.listen(() => {
    for (const view of [homes, lessons, result, voice]) view.update();
    if (settings.now.muted || document.hidden) sound.hush();
    if (offersReview()) reviewer.prepare();
  });

  return {
    offline,
    effects: EFFECTS,
    sound,
    refusalView,
    skyView,
    download,
    startLessons,
    drawDialogs: () => layer.draw(),
    openMenu: () => menu.open(),
    openKeys: () => dialogs.open(keysDialog()),
    openSeat: (color) =>
      dialogs.open(
        seatDialog(lineUp, color, (t) =>
          gifts.outfitField(t, data.players.identify(lineUp.namedSeats)[color]),
        ),
      ),
    openRuleEditor: () => dialogs.open(ruleEditorDialog(lineUp, estimates)),
    openLink: (hash) => receiver.openLink(hash),
    explainRefusal: (setup, error) => receiver.explainRefusal(setup, error),
    askToGiveUp: (act) =>
      ask(dialogs, {
        title: (t) => t.games.askGiveUp,
        yes: (t) => t.games.giveUp,
        save: games.record?.save,
        act,
      }),
    lengthInWords: (way) => estimates.inWords(language.all, way),
    confirmLength: (act) => {
      const hours = estimates.hours(lineUp.way);
      if (hours)
        ask(dialogs, { title: (t) => t.length.ask(hours), yes: (t) => t.length.playAnyway, act });
      else act();
    },
    resultView: () => result.view(language.all),
    preparePrint: () => printer.prepare(),
    askForHint: () => hints.ask(),
    hint: () => hints.current,
    invite: () => homes.invite(),
    homesView: () => homes.view(language.all),
    pictureView: thingView,
    leaveLessons: () => lessons.leave(),
    lesson: () => lessons.number,
    lessonDoneView: () => lessons.doneView(language.all),
    nextLessonButton: () => lessons.nextButton(language.all),
    lessonProgressView: () => lessons.progressView(language.all),
    // In table mode the die moves round the screen, so things stand only within the board.
    sceneryView: (arrangement, scene, size) =>
      scenery.view(
        arrangement,
        scene,
        settings.now.tableMode ? arrangement.board : [0, 0, ...size],
        gifts.things(controller.details?.players ?? {}),
      ),
    tapScenery: (place, point) => scenery.tap(place, point),
    outfits: () => gifts.outfits(controller.details?.players ?? {}),
  };
}

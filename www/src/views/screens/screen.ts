// Puts the page together, once for each batch of changes. Drawing changes nothing in the game.
import { html, nothing, render } from "lit-html";
import { inCorner } from "../../board/layout.ts";
import type { GameController } from "../../game/controller.ts";
import type { Language } from "../../i18n/language.ts";
import type { Lazy } from "../../platform/lazy.ts";
import type { Presenter } from "../../presenter/presenter.ts";
import type { ActiveSettings } from "../common/active-settings.ts";
import type { Dialogs } from "../common/dialogs.ts";
import type { LateViews } from "../common/late-views.ts";
import type { Navigation } from "../common/navigation.ts";
import type { Notices } from "../common/notices.ts";
import type { FirstScreen } from "./first-screen.ts";
import { keepFocus } from "./focus.ts";
import type { GameArea } from "./game-area.ts";
import type { GameScreen } from "./game-screen.ts";

interface Needs {
  controller: GameController;
  presenter: Presenter;
  navigation: Navigation;
  settings: ActiveSettings;
  dialogs: Dialogs;
  notices: Notices;
  language: Language;
  late: Lazy<LateViews>;
  area: GameArea;
  firstScreen: FirstScreen;
  gameScreen: GameScreen;
}

export class Screen {
  constructor(
    private readonly main: HTMLElement,
    private readonly needs: Needs,
  ) {}

  draw(): void {
    const { main, needs } = this;
    const { navigation, dialogs, notices, language, late, area } = needs;
    const lastPhase = main.dataset.phase;
    this.setAttributes();
    // The splash stays until there is something true to put in its place.
    const splash = main.querySelector("#splash");
    if (splash && navigation.isOpening) return;
    splash?.remove();
    render(html`${dialogs.isOpen ? nothing : notices.view(language.texts)}${this.view()}`, main);
    late.value?.drawDialogs();
    area.observe(main.querySelector(".game"));
    keepFocus(main.dataset.phase ?? "", lastPhase);
    const section = main.querySelector<HTMLElement>("[data-may-scroll]");
    if (section)
      section.dataset.mayScroll = section.scrollHeight > section.clientHeight ? "yes" : "";
  }

  private setAttributes(): void {
    const { controller, presenter, navigation, settings, late } = this.needs;
    const { snapshot, lastChoice, details, phase } = controller;
    const isInGame = !navigation.isOnFirstScreen;
    const turn =
      isInGame && phase !== "over" && settings.now.tableMode && presenter.snapshot?.state.turn;
    const attributes = {
      position: snapshot?.position ?? "",
      phase: navigation.isOpening ? "busy" : isInGame ? phase : "setup",
      picture:
        isInGame && lastChoice && details?.here?.includes(lastChoice.color) && lastChoice.picture,
      table: Boolean(turn) && "",
      lesson: late.value?.lesson(),
      // In table mode, the words and the die face the players at the top of the screen.
      turned: turn && inCorner(turn, [1, 1])[1] < 0 && "",
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value === false || value === undefined) delete this.main.dataset[name];
      else this.main.dataset[name] = `${value}`;
    }
  }

  private view(): unknown {
    const { controller, presenter, navigation, language, firstScreen, gameScreen } = this.needs;
    const [t, late] = [language.texts, this.needs.late.value];
    if (navigation.isOnFirstScreen) return firstScreen.view(t, late);
    if (controller.phase === "over" && late && !late.lesson()) return late.resultView();
    const { snapshot, scene } = presenter;
    return snapshot && scene ? gameScreen.view(t, snapshot, scene, late) : nothing;
  }
}

// Puts the page together, once for each batch of changes. Drawing changes nothing.
import { nothing, render } from "lit-html";
import type { Page } from "../common/page.ts";
import { BoardGestures } from "./board-gestures.ts";
import { firstScreen } from "./first-screen.ts";
import { keepFocus } from "./focus.ts";
import { gameScreen } from "./game-screen.ts";

export class Screen {
  private readonly hand: BoardGestures;
  private readonly dialogLayer = document.body.appendChild(document.createElement("div"));

  constructor(
    private readonly page: Page,
    private readonly main: HTMLElement,
  ) {
    this.hand = new BoardGestures(page);
  }

  draw(): void {
    const { page, main } = this;
    const { table, navigation, dialogs, t } = page;
    main.dataset.position = table.snapshot?.position ?? "";
    main.dataset.phase = navigation.isOpening
      ? "busy"
      : navigation.isOnFirstScreen
        ? "setup"
        : table.phase;
    // The first picture stays until there is something true to put in its place.
    const splash = main.querySelector("#splash");
    if (splash && navigation.isOpening) return;
    splash?.remove();
    render(this.view(), main);
    render(dialogs.view(t, page.notices.view(t, "dialog")), this.dialogLayer);
    dialogs.present(this.dialogLayer);
    keepFocus();
    const section = main.querySelector<HTMLElement>("[data-may-scroll]");
    if (section)
      section.dataset.mayScroll = section.scrollHeight > section.clientHeight ? "yes" : "";
  }

  private view(): unknown {
    const { page } = this;
    const { show, table, navigation, later } = page;
    if (navigation.isOnFirstScreen) return firstScreen(page);
    if (table.phase === "over" && !navigation.parade && later.value)
      return later.value.resultView(page);
    return show.snapshot && show.scene
      ? gameScreen(page, this.hand, show.snapshot, show.scene)
      : nothing;
  }
}

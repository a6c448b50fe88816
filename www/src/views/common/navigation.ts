import type { GameController } from "../../game/controller.ts";

/** Which screen is showing. */
export class Navigation {
  /** While a game in the address is still being read. */
  isOpening = false;
  private wantsFirstScreen = false;

  constructor(
    private readonly controller: GameController,
    private readonly changed: () => void,
  ) {}

  get isOnFirstScreen(): boolean {
    return this.wantsFirstScreen || !this.controller.snapshot;
  }

  setOpening(isOpening: boolean): void {
    this.isOpening = isOpening;
    this.changed();
  }

  toFirstScreen(): void {
    this.go(true);
  }

  toGame(): void {
    this.go(false);
  }

  private go(wantsFirstScreen: boolean): void {
    this.wantsFirstScreen = wantsFirstScreen;
    this.controller.pause("firstScreen", wantsFirstScreen);
    this.changed();
  }
}

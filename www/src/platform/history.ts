const CATCH = "chinczyk:catch";

/**
 * Catches the Back button with one spare history entry. The entry is never taken out again,
 * because that is a navigation of its own, which would race with the player's next one.
 */
export class BackButton {
  private isSet = history.state === CATCH;

  /** `use` returns whether it used the press. If it did not, the browser goes back. */
  constructor(use: () => boolean) {
    addEventListener("popstate", () => {
      const wasSet = this.isSet;
      this.isSet = history.state === CATCH;
      // Following a link to `#game=…` pops a state too.
      if (wasSet && !this.isSet && !location.hash && !use()) history.back();
    });
  }

  catchNext(): void {
    if (!this.isSet) history.pushState(CATCH, "");
    this.isSet = true;
  }
}

/** The page's own address. A doubled slash would read as a host name if it stood alone. */
export function pageAddress(): string {
  return location.origin + location.pathname.replace(/\/+/g, "/").replace("old-safari.html", "");
}

export function replaceHash(hash: string): void {
  history.replaceState(history.state, "", pageAddress() + location.search + hash);
}

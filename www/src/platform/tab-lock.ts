/**
 * Among the tabs that want one name, says which has it. Without Web Locks, as on plain HTTP, every
 * tab has it.
 */
export class TabLock {
  isHeld = false;
  private name?: string;
  private request = new AbortController();

  constructor(
    private readonly locks: LockManager | undefined,
    private readonly changed: () => void,
  ) {}

  /** Queues for a name, and gives up the one before it. */
  want(name: string | undefined): void {
    if (name === this.name) return;
    this.name = name;
    this.ask(false);
  }

  /** Takes it from the tab that has it, which then queues again. */
  take(): void {
    if (!this.isHeld) this.ask(true);
  }

  private ask(steal: boolean): void {
    this.request.abort();
    this.request = new AbortController();
    const { name, locks } = this;
    const { signal } = this.request;
    this.setHeld(name !== undefined && (steal || !locks));
    if (name === undefined) return;
    const hold = (): Promise<unknown> | undefined => {
      if (signal.aborted) return undefined;
      this.setHeld(true);
      return new Promise((release) => signal.addEventListener("abort", release));
    };
    locks?.request(`chinczyk:${name}`, steal ? { steal } : { signal }, hold).catch((error) => {
      if (signal.aborted) return;
      // Any other error means that locks are blocked, together with storage.
      if (error?.name === "AbortError") this.ask(false);
      else this.setHeld(true);
    });
  }

  private setHeld(isHeld: boolean): void {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.changed();
  }
}

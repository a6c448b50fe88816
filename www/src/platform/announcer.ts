/** Tells screen readers the latest news. What is said in one go is read as one. */
export class Announcer {
  private lines: string[] = [];
  /** A modal dialog makes the live region inert, so this is said again when it closes. */
  private missed: string[] = [];

  constructor(private readonly region: Element) {}

  say(text: string): void {
    if (this.lines.push(text) === 1) setTimeout(() => this.flush());
  }

  repeatMissed(): void {
    for (const text of this.missed.splice(0).slice(-2)) this.say(text);
  }

  private flush(): void {
    // A fresh node makes them say a repeated text again.
    const line = document.createElement("p");
    line.textContent = this.lines.splice(0).join(" ");
    this.region.replaceChildren(line);
    if (document.querySelector("dialog[open]")) this.missed.push(line.textContent);
  }
}

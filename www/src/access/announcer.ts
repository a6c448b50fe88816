/** Tells screen readers the latest news. A fresh node makes them say a repeated text again. */
export function announce(text: string): void {
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById("announcer")?.replaceChildren(line);
}

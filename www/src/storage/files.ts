import type { Game } from "../engine.ts";

export function download(save: string, name = "chinczyk"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([save], { type: "text/plain;charset=utf-8" }));
  link.download = `${name}.txt`;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

/** The file's name has the players' letters and digits alone, which every system accepts. */
export function downloadGame(game: Game): void {
  const names = Object.values(game.state().seats).map((seat) => seat.name ?? "");
  const words = names.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const players = [...words.join("-")].slice(0, 50).join("");
  const today = new Date().toLocaleDateString("sv");
  download(game.save(), ["chinczyk", players, today].filter(Boolean).join("-"));
}

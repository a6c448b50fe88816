// Games in the address: `#game=…` from a shared link, and `#position=…&rules=…&seed=…`.
import { Game, parseRules, type Setup } from "../engine.ts";
import { openFromSheets } from "../ui/lazy.ts";
import type { Session } from "./session.ts";

export function linkTo(game: Game): string {
  return `${location.origin}${location.pathname}#game=${game.toLink()}`;
}

export function openAddress(session: Session): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [link, position] = [fields.get("game"), fields.get("position")];
  if (link === null && position === null) return;
  // Left in the address, it would start over at every reload.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const setup = (): Setup => ({
      position: position ?? "",
      rules: parseRules(fields.get("rules") || "standard"),
      seed: fields.get("seed") ?? undefined,
    });
    session.open(link === null ? new Game(setup()) : Game.fromLink(link));
  } catch (error) {
    openFromSheets((sheets) => sheets.showRefusal(error));
  }
}

// The expert's advice during a game.
import { html, nothing } from "lit-html";
import { STAR } from "../../board/symbols.ts";
import type { BotWorker } from "../../game/bot-requests.ts";
import { rateMoves } from "../../game/computer.ts";
import type { GameController } from "../../game/controller.ts";
import type { Language } from "../../i18n/language.ts";
import type { Announcer } from "../../platform/announcer.ts";
import type { Lazy } from "../../platform/lazy.ts";
import { capitalised, Words } from "../../presenter/words.ts";
import type { RatedMove } from "../../whole-engine.ts";
import { picture } from "../common/icons.ts";
import type { Hint } from "../common/late-views.ts";
import type { Loader } from "../common/loader.ts";
import { percent } from "../forms/numbers.ts";

interface Needs {
  controller: GameController;
  expert: Lazy<BotWorker>;
  loader: Loader;
  language: Language;
  announcer: Announcer;
  changed(): void;
}

export class Hints {
  private given?: { revision: number; rated: RatedMove[] };

  constructor(private readonly needs: Needs) {}

  /** None once the game has moved on. */
  get current(): Hint | undefined {
    const { controller, language } = this.needs;
    const { snapshot, revision } = controller;
    const rated = this.given?.revision === revision ? this.given.rated : [];
    const best = rated.find((move) => move.best);
    const move = snapshot?.moves.find(({ from }) => from === best?.from);
    if (!snapshot || !best || !move) return undefined;
    const t = language.all;
    const chanceOf = (from: number): string =>
      percent(t, rated.find((each) => each.from === from)?.chance ?? 0);
    return {
      best: best.from,
      caption: `${capitalised(t.advice.best)}: ${new Words(t, snapshot.state).move(move)}.`,
      labelOf: (from) =>
        `${t.advice.chance(chanceOf(from))}${from === best.from ? `, ${t.advice.best}` : ""}`,
      badgeOf: (from) =>
        html`<span class="chance">${from === best.from ? picture(STAR) : nothing}<b>${chanceOf(from)}</b></span>`,
    };
  }

  ask(): void {
    const { controller, loader, expert, announcer, changed } = this.needs;
    const { revision, snapshot, phase } = controller;
    if (!snapshot || phase !== "move" || snapshot.state.rules.together) return;
    loader.need(expert, async (worker) => {
      this.given = { revision, rated: await rateMoves(worker, snapshot) };
      announcer.say(this.current?.caption ?? "");
      changed();
    });
  }
}

// A game's facts as sentences, for the screen, the voice and the screen reader.
import { Layout } from "../board/layout.ts";
import {
  type Color,
  findEvent,
  type GameEvent,
  type Move,
  type Obstacle,
  type State,
  stepSeenBy,
} from "../engine.ts";
import type { Texts } from "../i18n/language.ts";

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ");

export class Words {
  private readonly layout: Layout;

  /** Without `usesNames`, everybody is called by their animal. */
  constructor(
    readonly t: Texts,
    readonly state: State,
    private readonly usesNames = true,
  ) {
    this.layout = new Layout(state.rules);
  }

  name(color: Color = this.state.turn): string {
    return (this.usesNames && this.state.seats[color]?.name) || this.t.animals[color];
  }

  /** Such as "from square 17 to 21, captures the frog". */
  move({ from, to, captures }: Omit<Move, "path">): string {
    const { move } = this.t;
    const [fromLetter, toLetter] = [this.layout.letter(from), this.layout.letter(to)];
    let way = move.along(from, to);
    if (from === 0) way = move.enter;
    else if (fromLetter && toLetter) way = move.inBase(fromLetter, toLetter);
    else if (toLetter) way = move.intoBase(from, toLetter);
    return captures ? `${way}, ${move.captures(captures)}` : way;
  }

  /** The same without square numbers, which are not on the board. */
  plainMove({ from, to, captures }: Move): string {
    const { plain } = this.t.hint;
    if (captures) return plain.capture(captures);
    if (from === 0) return plain.enter;
    if (this.layout.letter(to)) return this.layout.letter(from) ? plain.inBase : plain.intoBase;
    const steps = this.state.pawns[this.state.turn] ?? [];
    const ahead = steps.filter((step) => step > from && !this.layout.letter(step));
    return plain.walk[ahead.length] ?? "";
  }

  obstacle(reason: Obstacle, needs: readonly number[] = []): string {
    if (needs.length === 0) return this.t.obstacles[reason];
    return reason === "tooFar" ? this.t.needsToFinish(needs) : this.t.needsToEnter(needs);
  }

  /** A roll and its move, for the replay. */
  events(events: readonly GameEvent[]): string {
    const { t } = this;
    const told = events.map((event) => {
      if (event.kind === "rolled") return t.rolled(this.name(event.color), event.die);
      if (event.kind === "passed") return sentences(t.noMove, t.obstacles[event.reason]);
      if (event.kind === "finished") return this.finish(event.color, event.place);
      if (event.kind !== "moved") return "";
      return `${capitalised(this.move({ ...event, captures: findEvent(events, "captured")?.color }))}.`;
    });
    return sentences(...told);
  }

  /** In a team, the first one home has not won yet. */
  finish(color: Color, place: number): string {
    if (this.state.rules.teams) return this.t.isHome(this.name(color));
    return place === 1 ? this.t.wins([this.name(color)]) : this.t.finishes(this.name(color), place);
  }

  winners(): string {
    return this.t.wins(this.state.winners.map((color) => this.name(color)));
  }

  /** Whose roll it is. */
  turn(isAgain = false): string {
    const { t, state } = this;
    const people = state.players.filter((color) => !state.seats[color]?.bot);
    if (!people.includes(state.turn)) return t.computersTurn(this.name());
    const call = isAgain
      ? t.rollsAgain(this.name())
      : people.length === 1
        ? t.yourTurn
        : t.turn(this.name());
    return sentences(call, state.triesLeft !== undefined && t.triesLeft(state.triesLeft));
  }

  /** What is asked of a person whose roll waits. */
  request(moves: number): string {
    const duty = this.state.blocked.find(
      ({ reason }) => reason === "mustCapture" || reason === "mustEnter",
    );
    return duty ? this.t.obstacles[duty.reason] : moves > 1 ? this.t.whoGoes : this.t.offWeGo;
  }

  /** A sentence for each player, and one for the turn. Rivals are also given in the mover's count. */
  position(): string[] {
    const { t, state, layout } = this;
    const { rules, turn, die } = state;
    const players = state.players.map((color) => {
      const steps = state.pawns[color] ?? [];
      const waiting = steps.filter((step) => step === 0).length;
      const onTrack = [...new Set(steps)]
        .filter((step) => step > 0 && !layout.letter(step))
        .map((step) => {
          const seen =
            color !== turn && t.position.seenBy(stepSeenBy(rules.board, turn, color, step), turn);
          return sentences(
            t.position.square(step),
            seen,
            steps.indexOf(step) < steps.lastIndexOf(step) && t.position.barrier,
          );
        });
      const inBase = steps.flatMap((step) => layout.letter(step) ?? []).join(", ");
      const parts = [
        waiting > 0 && t.position.waiting(waiting),
        ...onTrack,
        inBase && t.position.inBase(inBase),
      ];
      const name = state.seats[color]?.name;
      return `${t.animals[color]}${name ? ` (${name})` : ""}: ${parts.filter(Boolean).join("; ")}.`;
    });
    return [
      ...players,
      state.over ? this.winners() : die ? t.rolled(this.name(), die) : this.turn(),
    ];
  }
}

// Which game is on the table, and that none is lost when another takes its place.
import { borrow, type Color, findEvent, Game, type Seats, type State } from "../engine.ts";
import type { Trouble } from "../storage/autosave.ts";
import { continues, idOf, isSameGame } from "../storage/compare-saves.ts";
import type { GameSetup } from "../storage/line-up.ts";
import { whoPlays } from "../storage/scores.ts";
import type { StoredData } from "../storage/stored-data.ts";
import { type ControllerParts, GameController } from "./controller.ts";
import type { Message } from "./messages.ts";
import type { Snapshot } from "./snapshot.ts";

type Helpers = Pick<ControllerParts, "stage" | "clock" | "chooseMove" | "changed"> & {
  tell(message: Message): void;
  /** From 0 to below 1. */
  random(): number;
};

export class GameManager {
  readonly table: GameController;
  private toldTrouble?: Trouble;

  constructor(
    private readonly library: StoredData,
    private readonly helpers: Helpers,
  ) {
    this.table = new GameController({
      ...helpers,
      newerGame: () => this.newerGame(),
      keep: (save, snapshot) => this.keep(save, snapshot),
      playsForcedMoves: () => library.settings.now.autoMove,
    });
  }

  /** Whether a reload now would lose rolls. */
  get isAtRisk(): boolean {
    return this.library.autosave.trouble !== undefined && this.table.history.length > 0;
  }

  get gameId(): string {
    return idOf(this.library.autosave.save ?? "");
  }

  /** Takes in what other tabs have stored, and writes again what was cleared or damaged. */
  sync(): void {
    this.library.sync();
    this.table.catchUp();
    this.helpers.changed();
  }

  /** A new game for the line-up. */
  freshGame(): string {
    const { lineUp } = this.library;
    return this.deal(lineUp.setup(), lineUp.first);
  }

  /** The same players and rules, from the yards. The first turn passes round. */
  rematch({ players, seats, rules }: State): string {
    const isDrawn = this.library.lineUp.first === "drawn";
    return this.deal({ players, seats, rules }, isDrawn ? "drawn" : this.nextToBegin(players));
  }

  /**
   * Makes a save the game in progress, and puts the old one on the shelf. If that cannot be kept
   * whole, nothing happens and the answer is false, unless the player has agreed to lose it.
   */
  open(save: string, { isNew = false, mayLose = false } = {}): boolean {
    const { autosave, shelf } = this.library;
    this.table.catchUp();
    const game = Game.load(save);
    const old = this.table.history.length > 0 ? autosave.save : undefined;
    const isPutAside = old !== undefined && !continues(save, old);
    const wouldLose = autosave.trouble === "tooLong" && !mayLose;
    const isKept = !wouldLose && (!isPutAside || shelf.add(old, autosave.playedAt));
    if (!isKept && !mayLose) {
      game.free();
      return false;
    }
    autosave.keep(save);
    const relatives = shelf.list().filter((stored) => isSameGame(save, stored.save));
    const replaced = relatives.filter((stored) => continues(save, stored.save));
    if (!autosave.trouble) for (const { key } of replaced) shelf.remove(key);
    const other = relatives.find((stored) => stored.state && !replaced.includes(stored));
    if (isPutAside && isKept) this.helpers.tell({ kind: "putAside" });
    if (other) this.helpers.tell({ kind: "otherState", save: other.save });
    this.tellTrouble();
    this.table.open(game, isNew ? "begun" : "opened");
    return true;
  }

  rename(names: Partial<Record<Color, string>>): void {
    const before = this.table.snapshot?.state;
    const renamed = before?.players.filter((color) => names[color] !== undefined) ?? [];
    if (!before || renamed.length === 0) return;
    const seats: Seats = { ...before.seats };
    for (const color of renamed) seats[color] = { ...seats[color], name: names[color]?.trim() };
    this.library.scores.carryOver(before, { ...before, seats });
    this.table.reseat(seats);
  }

  private deal(setup: GameSetup, chosen: Color | "drawn" | undefined): string {
    const drawn = setup.players[Math.floor(this.helpers.random() * setup.players.length)];
    const game = new Game({ ...setup, first: chosen === "drawn" ? drawn : chosen });
    return borrow(game, (dealt) => dealt.save());
  }

  private nextToBegin(players: Color[]): Color | undefined {
    const opener = findEvent(this.table.history[0] ?? [], "rolled")?.color;
    return players[opener ? (players.indexOf(opener) + 1) % players.length : 0];
  }

  private newerGame(): Game | undefined {
    const found = this.library.autosave.look();
    this.tellTrouble();
    if (found && "game" in found) return found.game;
    if (found) this.helpers.tell({ kind: "unreadable", save: found.unreadable });
    return undefined;
  }

  private keep(save: string, { state }: Snapshot): void {
    const { autosave, scores, lineUp } = this.library;
    autosave.keep(save);
    this.tellTrouble();
    scores.record(idOf(save), state);
    // So that the turn also passes round by way of the first screen.
    const passesRound =
      state.over && lineUp.first !== "drawn" && whoPlays(lineUp.setup()) === whoPlays(state);
    const next = passesRound && this.nextToBegin(state.players);
    if (next) lineUp.setFirst(next);
  }

  private tellTrouble(): void {
    const { trouble } = this.library.autosave;
    if (trouble !== this.toldTrouble) this.helpers.tell({ kind: trouble ?? "kept" });
    this.toldTrouble = trouble;
  }
}

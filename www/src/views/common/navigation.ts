import { type ByColor, COLORS } from "../../engine.ts";
import type { GameManager } from "../../game/manager.ts";
import type { LineUp } from "../../storage/line-up.ts";

/** The walk home after a game: a celebration outside the record. */
export interface Parade {
  /** The table's moment that it belongs to. */
  revision: number;
  /** What stands in the die's place. */
  button(): unknown;
  tap(): void;
  end(): void;
}

/** Which screen is showing. */
export class Navigation {
  /** While a game in the address is still being read. */
  isOpening = false;
  private started?: Parade;
  /** The names as they were when the first screen was asked for. */
  private namesBefore?: ByColor<string>;

  /** `turned` is called when something new comes to lie under the finger. */
  constructor(
    private readonly host: GameManager,
    private readonly lineUp: LineUp,
    private readonly turned: () => void,
  ) {}

  get isOnFirstScreen(): boolean {
    return this.namesBefore !== undefined || !this.host.table.snapshot;
  }

  get parade(): Parade | undefined {
    return this.started?.revision === this.host.table.revision ? this.started : undefined;
  }

  setParade(parade?: Parade): void {
    this.started = parade;
    this.turned();
  }

  toFirstScreen(): void {
    this.namesBefore ??= this.lineUp.names;
    this.host.table.pause("firstScreen", true);
    this.turned();
  }

  toGame(): void {
    this.namesBefore = undefined;
    this.host.table.pause("firstScreen", false);
    this.turned();
  }

  /** Names that were corrected meanwhile go with the players. */
  backToGame(): void {
    const { names } = this.lineUp;
    const corrected = COLORS.filter((color) => names[color] !== this.namesBefore?.[color]);
    this.host.rename(Object.fromEntries(corrected.map((color) => [color, names[color]])));
    this.toGame();
  }
}

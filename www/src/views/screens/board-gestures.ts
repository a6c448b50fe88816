// A finger on the board.
import { type Aim, aimAt, isNearRoute } from "../../board/aim.ts";
import { distance, type Point } from "../../board/art.ts";
import { LONGEST_PRESS, type Press, type PressEvent } from "../../platform/pointer-input.ts";
import { tapWhileBusy } from "../common/actions.ts";
import type { Page } from "../common/page.ts";

/** In squares. A shorter way is a wobble, and picks nothing up. */
const DRAG_BEGINS = 0.45;
/** What lies beside a piece for longer than this is a hand at rest, and no near miss. */
const LONGEST_NEAR_MISS = 1200;
/** The same for what has drifted along with a piece. */
const LONGEST_CARRY = 12_000;

interface Grip {
  press: Press;
  aim: Aim;
  start: Point;
  isCarrying: boolean;
}

export class BoardGestures {
  /** One for each finger, so that none is in another's way. */
  private readonly grips = new WeakMap<Press, Grip>();

  constructor(private readonly page: Page) {}

  readonly press = ({ detail: press }: PressEvent): void => {
    const { table, show, board } = this.page;
    if (
      table.phase !== "move" ||
      press.revision !== table.revision ||
      !show.scene ||
      !table.snapshot
    )
      return;
    const start = board.pointAt(press);
    const aim = aimAt(start, show.scene, table.snapshot.moves);
    if (!aim) return;
    this.grips.set(press, { press, aim, start, isCarrying: false });
    if (aim.move) show.press(aim.move);
  };

  readonly drag = ({ detail: press }: PressEvent): void => {
    const grip = this.gripOf(press);
    if (!grip?.aim.move || !grip.aim.isPiece) return;
    const point = this.page.board.pointAt(press);
    const mayPickUp = grip.aim.isExact || press.age < LONGEST_NEAR_MISS;
    grip.isCarrying ||= mayPickUp && distance(point, grip.start) > DRAG_BEGINS;
    if (grip.isCarrying) this.page.show.press(grip.aim.move, point);
  };

  readonly drop = ({ detail: press }: PressEvent): void => {
    if (this.gripOf(press)) this.page.show.release();
  };

  readonly tap = (event: PressEvent): void => {
    const { page } = this;
    const { table, show, navigation } = page;
    const press = event.detail;
    const grip = this.gripOf(press);
    const button = press.target.closest<HTMLElement>("[data-from]");
    if (navigation.parade) navigation.parade.tap();
    else if (!press.isPointer && button) table.move(press.revision, Number(button.dataset.from));
    else if (table.phase === "busy" && (press.revision === table.revision || !show.needsTaps))
      tapWhileBusy(page);
    else if (grip && this.isMeant(grip)) {
      if (grip.aim.move) table.move(press.revision, grip.aim.from);
      else show.explain(grip.aim.from);
    } else if (grip) this.drop(event);
    else if (press.revision === table.revision && table.phase !== "over")
      show.point(table.phase === "roll" ? "die" : "piece");
  };

  private gripOf(press: Press): Grip | undefined {
    return press.revision === this.page.table.revision ? this.grips.get(press) : undefined;
  }

  private isMeant({ press, aim, isCarrying }: Grip): boolean {
    const { show, board } = this.page;
    const longest = isCarrying ? LONGEST_CARRY : aim.isExact ? LONGEST_PRESS : LONGEST_NEAR_MISS;
    if (press.age > longest) return false;
    if (!aim.move || !show.scene || (aim.isPiece && !isCarrying)) return true;
    return isNearRoute(board.pointAt(press), show.scene, aim.move);
  }
}

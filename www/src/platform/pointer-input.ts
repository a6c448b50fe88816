// Touches as children make them: sliding, held, doubled, or beside a resting palm. Most of those
// make no click, so an element with `data-press` is sent these events instead:
// `press`, `drag`, and then `tap` if it counts or `drop` if not. Keys and screen readers click,
// which is a `tap` too.
import { isApple } from "./device.ts";
import { Guard } from "./guard.ts";

/** No fingertip is this wide, in CSS pixels. */
const PALM_WIDTH = 80;
/** A thumb can be this wide, but then it does not stay so long. */
const BROAD = { width: 56, longest: 1200 };
/** Three contacts that land within this time are a hand. */
const HAND_LANDING = 120;
const DOUBLE_TAP = { gap: 450, finger: 44, mouse: 6, longest: 2500 };
const CLICK_LAG = 600;
/** What lies still on a button or a piece for longer than this is a hand at rest. */
export const LONGEST_PRESS = 5000;

export interface Press {
  x: number;
  y: number;
  /** How long it has lasted, in milliseconds. */
  age: number;
  /** What `moment` said when it began. */
  readonly revision: number;
  readonly target: Element;
  /** False for a click from a key or a screen reader, which has no place. */
  readonly isPointer: boolean;
}

export type PressEvent = CustomEvent<Press>;

interface Contact {
  began: number;
  /** Whether this is ours to answer or to ignore, so that the browser must not click. */
  isTaken: boolean;
  isBroad?: boolean;
  press?: Press;
  control?: HTMLElement;
  guard?: Guard;
}

const widthOf = ({ width, height }: PointerEvent): number => Math.max(width, height);
const isPalm = (event: PointerEvent): boolean => widthOf(event) >= PALM_WIDTH;

/** VoiceOver's touch is a third of a pixel wide, or none. On Android, none is a real finger. */
const isScreenReader = ({ width, height }: PointerEvent): boolean =>
  Math.max(width, height) < 1 && (width > 0 || isApple);

const controlAt = (target: EventTarget | null): HTMLElement | undefined =>
  (target instanceof Element && target.closest<HTMLElement>("[data-press]")) || undefined;

export class PointerInput {
  private readonly contacts = new Map<number, Contact>();
  private lastLift = { time: -Infinity, x: 0, y: 0, isTaken: false };
  private shieldedUntil = -Infinity;

  constructor(private readonly revision: () => number) {
    addEventListener("pointerdown", (event) => this.down(event), true);
    addEventListener("pointermove", (event) => this.move(event), true);
    addEventListener("pointerup", (event) => this.up(event), true);
    addEventListener("pointercancel", (event) => this.up(event), true);
    addEventListener("click", (event) => this.click(event), true);
    // Or the mouse events that follow a touch would land on whatever has just appeared there.
    const endTouch = (event: TouchEvent): void => {
      if (this.lastLift.isTaken && event.cancelable) event.preventDefault();
    };
    addEventListener("touchend", endTouch, { capture: true, passive: false });
    addEventListener("keydown", () => (this.shieldedUntil = this.lastLift.time = -Infinity), true);
    addEventListener("contextmenu", (event) => controlAt(event.target) && event.preventDefault());
  }

  /** Something new lies under the last tap: more taps in that very place are not meant for it. */
  shield(): void {
    // Only the taps' own times count, since a busy device handles them late.
    this.shieldedUntil = this.lastLift.time + DOUBLE_TAP.longest;
  }

  private isDoubled({ timeStamp, clientX, clientY, pointerType }: PointerEvent): boolean {
    const { time, x, y } = this.lastLift;
    const reach = pointerType === "mouse" ? DOUBLE_TAP.mouse : DOUBLE_TAP.finger;
    const isRepeat =
      timeStamp - time < DOUBLE_TAP.gap && Math.hypot(clientX - x, clientY - y) < reach;
    if (!isRepeat) this.shieldedUntil = -Infinity;
    return timeStamp < this.shieldedUntil;
  }

  private down(event: PointerEvent): void {
    if (event.button !== 0) return;
    const contact: Contact = {
      began: event.timeStamp,
      isTaken: false,
      isBroad: widthOf(event) >= BROAD.width,
    };
    this.contacts.set(event.pointerId, contact);
    if (isScreenReader(event)) return;
    const control = controlAt(event.target);
    const isIgnored = isPalm(event) || this.isDoubled(event);
    contact.isTaken = isIgnored || control !== undefined;
    const together = [...this.contacts.values()].filter(
      ({ began }) => event.timeStamp - began < HAND_LANDING,
    );
    if (together.length > 2) for (const each of together) this.send(each, "drop");
    else if (control && !isIgnored) {
      const [x, y, target] = [event.clientX, event.clientY, event.target as Element];
      contact.control = control;
      contact.press = { x, y, target, age: 0, revision: this.revision(), isPointer: true };
      if (control.dataset.press === "guarded" && event.pointerType !== "mouse")
        contact.guard = new Guard(control, contact.press);
      this.send(contact, "press");
    }
  }

  private move(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact?.press) return;
    const age = event.timeStamp - contact.began;
    Object.assign(contact.press, { x: event.clientX, y: event.clientY, age });
    // A palm can land on its edge, and spread.
    contact.isBroad ||= widthOf(event) >= BROAD.width;
    const isResting = contact.guard
      ? !contact.guard.allows(contact.press)
      : contact.isBroad && age > BROAD.longest;
    const isSpoilt = isPalm(event) || isResting;
    this.send(contact, isSpoilt ? "drop" : "drag");
  }

  private up(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    const isLift = event.type === "pointerup";
    if (isLift) this.move(event);
    this.contacts.delete(event.pointerId);
    const { timeStamp: time, clientX: x, clientY: y } = event;
    this.lastLift = { time, x, y, isTaken: contact.isTaken };
    // A mouse that leaves a button has changed its mind. A finger has only slipped.
    const hasLeft = event.pointerType === "mouse" && controlAt(event.target) !== contact.control;
    const counts = isLift && !hasLeft && contact.guard?.isOpen !== false;
    // Whatever lay on the glass all through another finger's tap is resting there.
    if (counts && contact.press) {
      for (const other of this.contacts.values())
        if (other.began < contact.began - HAND_LANDING) this.send(other, "drop");
    }
    this.send(contact, counts ? "tap" : "drop");
  }

  private click(event: MouseEvent): void {
    const { isTaken, time } = this.lastLift;
    const control = controlAt(event.target);
    if (event.detail > 0 && isTaken && event.timeStamp - time < CLICK_LAG) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control) {
      const target = event.target as Element;
      const press = { x: 0, y: 0, target, age: 0, revision: this.revision(), isPointer: false };
      this.send({ began: 0, isTaken: true, control, press }, "tap");
    }
  }

  private send(contact: Contact, type: "press" | "drag" | "tap" | "drop"): void {
    const { control, press, guard } = contact;
    if (!control || !press) return;
    const isOver = type === "tap" || type === "drop";
    control.toggleAttribute("data-down", !isOver);
    if (isOver) {
      contact.press = undefined;
      guard?.end(type === "tap");
    }
    if (control.isConnected) control.dispatchEvent(new CustomEvent(type, { detail: press }));
  }
}

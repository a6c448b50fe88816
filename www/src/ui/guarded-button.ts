// A button that a child's taps cannot press: a finger must hold it, then slide.
// A mouse, a keyboard and a screen reader press it as any other.
import { html, nothing, type TemplateResult } from "lit-html";
import { t } from "../i18n/index.ts";

const HOLD_MILLISECONDS = 600;
const SLIDE_PIXELS = 56;

/** The finger on the button: since when, and where it rested. */
let finger: { since: number; x: number; y: number } | undefined;
let clickFollowsTouch = false;

function press(event: PointerEvent): void {
  // VoiceOver presses with a touch that has no size.
  clickFollowsTouch = event.pointerType !== "mouse" && event.width > 0;
  if (!clickFollowsTouch) return;
  finger = { since: event.timeStamp, x: event.clientX, y: event.clientY };
  (event.currentTarget as HTMLElement).dataset.guard = "held";
}

function hasSlid({ clientX, clientY }: PointerEvent): boolean {
  return finger !== undefined && Math.hypot(clientX - finger.x, clientY - finger.y) >= SLIDE_PIXELS;
}

function slide(event: PointerEvent): void {
  const isEarly = finger !== undefined && event.timeStamp - finger.since < HOLD_MILLISECONDS;
  if (isEarly && hasSlid(event)) letGo(event);
}

function letGo(event: PointerEvent): void {
  if (finger) (event.currentTarget as HTMLElement).dataset.guard = "told";
  finger = undefined;
}

interface Guarded {
  id?: string;
  className: string;
  label: string;
  content: unknown;
  isGuarded: boolean;
  act: () => void;
}

export function guardedButton({
  id,
  className,
  label,
  content,
  isGuarded,
  act,
}: Guarded): TemplateResult {
  const release = (event: PointerEvent): void => {
    const isOpened = hasSlid(event);
    letGo(event);
    if (!isOpened) return;
    delete (event.currentTarget as HTMLElement).dataset.guard;
    act();
  };
  const click = (event: MouseEvent): void => {
    if (!isGuarded || !clickFollowsTouch || event.detail === 0) act();
    clickFollowsTouch = false;
  };
  return html`<button id=${id ?? nothing} class="guarded ${className}" aria-label=${label}
    @pointerdown=${isGuarded ? press : undefined} @pointermove=${slide} @pointerup=${release} @pointercancel=${letGo}
    @contextmenu=${(event: Event) => event.preventDefault()} @click=${click}
  >${content}<span class="guard-tip" aria-hidden="true">${t.holdAndSlide}</span></button>`;
}

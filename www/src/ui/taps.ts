// Taps as children make them: sliding, held, or with another finger resting on the glass.
// None of those makes a click, so the pointer's own events count, and clicks serve keys and
// screen readers.

const pressed = new Map<number, EventTarget | null>();
let clickFollowsTap = false;

export interface TapListeners {
  down: (event: PointerEvent) => void;
  up: (event: PointerEvent) => void;
  click: (event: MouseEvent) => void;
}

export function onTap(act: (event: MouseEvent) => void): TapListeners {
  return {
    down: (event) => {
      if (event.button === 0) pressed.set(event.pointerId, event.currentTarget);
    },
    up: (event) => {
      const beganHere = pressed.get(event.pointerId) === event.currentTarget;
      pressed.delete(event.pointerId);
      clickFollowsTap = beganHere;
      if (beganHere) act(event);
    },
    click: (event) => {
      if (event.detail === 0 || !clickFollowsTap) act(event);
      clickFollowsTap = false;
    },
  };
}

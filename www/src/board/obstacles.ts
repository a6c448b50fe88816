// Why a pawn cannot move, in pictures for those who cannot read. Each is 3.2 by 1.9 squares.
import type { Color, Obstacle, Rules } from "../engine.ts";
import { type Art, oval, put } from "./art.ts";
import { BURST, door, NO_ENTRY, pawn, plainDie } from "./figures.ts";

const LEAP: Art = { d: "M-.75-.45Q0-1 .7-.5M.66-.76L.72-.48L.44-.44", stroke: "ink", width: 0.08 };
const STOP = put(NO_ENTRY, 0, -0.55, 1.3);

export function leap(color: Color, ...scenery: Art[]): Art {
  return { parts: [LEAP, put(pawn(color), -1.05), ...scenery] };
}

export function obstaclePicture(obstacle: Obstacle, color: Color, rules: Rules): Art {
  const rival = put(pawn(undefined), 1.05);
  switch (obstacle) {
    case "needsEntryRoll": {
      const dice =
        rules.enterOn === "six"
          ? [put(plainDie(6), 0.7, 0, 0.75)]
          : [put(plainDie(1), 0.3, -0.35, 0.45), put(plainDie(6), 1.05, 0.4, 0.45)];
      return { parts: [put(door(color, 0), -0.9, 0.15, 1.15), ...dice] };
    }
    case "tooFar": {
      const last: Art = { d: oval(0.3), fill: `${color}-soft`, stroke: color, width: 0.08 };
      return leap(
        color,
        put(last, -0.2, 0.45),
        { d: "M.35-.1V.75", stroke: "wood", width: 0.2 },
        put(NO_ENTRY, 1, 0.1, 1.6),
      );
    }
    case "ownPawn":
      return leap(color, put(pawn(color), 1.05), STOP);
    case "noJumping":
      return leap(color, put(pawn(color), 0, 0.45, 0.85), STOP);
    case "rivalInTheWay":
      return leap(color, rival, STOP);
    case "safeStart":
      return leap(
        color,
        put({ d: oval(0.5, 0.66), fill: "blue-soft", stroke: "ink" }, 1.05, 0.2),
        rival,
        STOP,
      );
    case "mustCapture":
      return leap(
        color,
        put(BURST, 0.95, 0.25, 0.62),
        put(pawn(undefined, "dizzy"), 0.95, 0.3, 0.8),
      );
    case "mustEnter":
      return leap(color, put(door(color, 0.55), 1, 0.35));
  }
}

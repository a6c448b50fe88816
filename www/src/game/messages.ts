/** What the table has to say that is not a part of the game. The views put it into words. */
export type Message =
  | { kind: "notKept" | "tooLong" }
  /** Storage works again. */
  | { kind: "kept" }
  | { kind: "putAside" }
  | { kind: "unreadable"; save: string }
  /** The game that was opened goes back in a stored one, or branches from it. */
  | { kind: "otherState"; save: string }
  | { kind: "expertLoading" | "expertMissing" }
  | { kind: "expertReady" };

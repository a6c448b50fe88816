let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Keeps the screen on where the browser allows it. A refusal is no reason to trouble a player. */
export function keepAwake(wanted: boolean): void {
  // Hiding the page ends the lock, so it is asked for anew on return.
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release()).catch(() => {});
    lock = undefined;
  }
}

// The views that the first roll does not need, and when they are fetched.
import { onGesture } from "../platform/device.ts";
import { importScript, Lazy } from "../platform/lazy.ts";
import type { LateViews } from "../views/common/late-views.ts";
import type { Parts } from "./parts.ts";

export function lateViews(parts: Parts): Lazy<LateViews> {
  const { language, settings, loader, controller, navigation, clock, changed } = parts;
  let views: LateViews | undefined;
  const fetch = async (failures: number): Promise<LateViews> => {
    const [script] = await Promise.all([
      importScript("start/late", () => import("./late.ts"), failures),
      language.download(settings.now.language).load(),
    ]);
    language.follow(settings.now.language);
    // A try that had timed out may arrive too.
    views ??= script.createLateViews(parts);
    return views;
  };
  const late = new Lazy(fetch, clock, changed);
  parts.lateRequests.listen((use) => loader.need(late, use));
  onGesture(() => late.prepare());
  // A result, and the pictures of a game between homes, are needed without anybody asking.
  let wasNeeded = false;
  parts.changes.listen(() => {
    const isNeeded = controller.phase === "over" || controller.details?.here !== undefined;
    if (isNeeded && !wasNeeded && !late.value && !navigation.isOpening)
      loader.need(late, changed, { purpose: "screen" });
    wasNeeded = isNeeded;
  });
  return late;
}

import type { Session } from "../play/session.ts";
import type { Tab } from "../replay/screen.ts";
import { reportMissingPart } from "../ui/lazy.ts";

export function openReplay(session: Session, save: string, tab: Tab): Promise<void> {
  return import("../replay/screen.ts").then(
    (screen) => screen.open(session, save, tab),
    reportMissingPart,
  );
}

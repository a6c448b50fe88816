// What the browser tells the page, and who hears of it.
import { askToPersist } from "./platform/storage.ts";
import type { Page } from "./views/common/page.ts";
import { openAddress } from "./views/screens/address.ts";
import { pressKey } from "./views/screens/keyboard.ts";

export function listen(page: Page): void {
  const { host, table } = page;
  const takeTheLead = (): void => {
    host.sync();
    table.pause("otherTab", false);
  };
  addEventListener("storage", () => host.sync());
  addEventListener("pagehide", () => host.sync());
  addEventListener("focus", takeTheLead);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, takeTheLead, true);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) host.sync();
    else takeTheLead();
    table.pause("hidden", document.hidden);
  });
  // Before the control under it acts, which may bring news of its own.
  for (const type of ["tap", "keydown"]) addEventListener(type, () => page.notices.sweep(), true);
  addEventListener("pointerup", askToPersist, { once: true });
  addEventListener("keydown", (event) => pressKey(page, event));
  addEventListener("hashchange", () => openAddress(page));
  addEventListener("online", () => {
    page.loader.backOnline();
    page.later.prepare();
  });
  addEventListener("resize", page.changed);
  addEventListener("beforeprint", () => page.later.value?.preparePrint(page));
}

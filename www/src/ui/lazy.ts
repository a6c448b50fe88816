import { t } from "../i18n/index.ts";
import { showNotice } from "./notice.ts";

export function reportMissingPart(): void {
  showNotice({
    text: () => t.failure.download,
    action: { label: () => t.failure.retry, run: () => location.reload() },
  });
}

/** Everything behind the menu loads when it is first wanted, which keeps the first visit light. */
export function openFromSheets(open: (sheets: typeof import("../sheets/index.ts")) => void): void {
  import("../sheets/index.ts").then(open, reportMissingPart);
}

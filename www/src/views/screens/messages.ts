import type { Message } from "../../game/messages.ts";
import type { Texts } from "../../i18n/language.ts";
import { openGame } from "../common/actions.ts";
import type { Page } from "../common/page.ts";
import { download } from "../common/question.ts";

export function postMessageNotice(page: Page, message: Message): void {
  const { notices } = page;
  const toFile = { label: (t: Texts) => t.menu.download };
  switch (message.kind) {
    case "kept":
      notices.clear("storage");
      break;
    case "notKept":
    case "tooLong": {
      const run = (): void => download(page.library.autosave.save ?? "");
      notices.post("storage", { text: (t) => t.notices[message.kind], action: { ...toFile, run } });
      break;
    }
    case "unreadable":
      notices.post(message.kind, {
        text: (t) => t.notices.unreadable,
        action: { ...toFile, run: () => download(message.save) },
      });
      break;
    case "putAside":
      notices.post(message.kind, { text: (t) => t.notices.putAside, isPassing: true });
      break;
    case "otherState": {
      const action = {
        label: (t: Texts) => t.notices.goBack,
        run: () => openGame(page, message.save),
      };
      notices.post(message.kind, { text: (t) => t.notices.otherState, action });
      break;
    }
    case "expertReady":
      notices.clear("expert");
      break;
    default:
      notices.post("expert", { text: (t) => t.notices[message.kind] });
  }
}

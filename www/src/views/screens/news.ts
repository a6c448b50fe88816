import type { Texts } from "../../i18n/language.ts";
import type { News } from "../../table/news.ts";
import { openGame } from "../kit/actions.ts";
import type { Page } from "../kit/page.ts";
import { download } from "../kit/question.ts";

export function postNews(page: Page, news: News): void {
  const { notices } = page;
  const toFile = { label: (t: Texts) => t.menu.download };
  switch (news.kind) {
    case "kept":
      notices.clear("storage");
      break;
    case "notKept":
    case "tooLong": {
      const run = (): void => download(page.library.autosave.save ?? "");
      notices.post("storage", { text: (t) => t.notices[news.kind], action: { ...toFile, run } });
      break;
    }
    case "unreadable":
      notices.post(news.kind, {
        text: (t) => t.notices.unreadable,
        action: { ...toFile, run: () => download(news.save) },
      });
      break;
    case "putAside":
      notices.post(news.kind, { text: (t) => t.notices.putAside, isPassing: true });
      break;
    case "otherState": {
      const action = {
        label: (t: Texts) => t.notices.goBack,
        run: () => openGame(page, news.save),
      };
      notices.post(news.kind, { text: (t) => t.notices.otherState, action });
      break;
    }
    case "expertReady":
      notices.clear("expert");
      break;
    default:
      notices.post("expert", { text: (t) => t.notices[news.kind] });
  }
}

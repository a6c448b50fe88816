import type { GameController } from "../../game/controller.ts";
import type { GameManager } from "../../game/manager.ts";
import type { Message } from "../../game/messages.ts";
import type { Texts } from "../../i18n/language.ts";
import type { GameOpener } from "../common/game-opener.ts";
import type { WithLate } from "../common/late-views.ts";
import type { Notice, Notices } from "../common/notices.ts";

interface Needs {
  notices: Notices;
  games: GameManager;
  controller: GameController;
  opener: GameOpener;
  withLate: WithLate;
}

export function showMessage(needs: Needs, message: Message): void {
  const { notices, games, controller, opener, withLate } = needs;
  const { kind } = message;
  if (kind === "kept" || kind === "expertReady") {
    notices.clear(kind === "kept" ? "storage" : "expert");
    return;
  }
  const post = (topic: string, more?: Partial<Notice>): void =>
    notices.post(topic, { text: (t) => t.notices[kind], ...more });
  const toFile = (save: () => string | undefined): Partial<Notice> => ({
    action: {
      label: (t) => t.download,
      run: () => withLate((late) => late.download(save() ?? "")),
    },
  });
  const goBack = (act: () => void): Partial<Notice> => {
    const run = (): void => {
      act();
      notices.clear("otherState");
    };
    return { action: { label: (t: Texts) => t.notices.goBack, run } };
  };
  if (kind === "notKept" || kind === "tooLong")
    post(
      "storage",
      toFile(() => games.record?.save),
    );
  else if (kind === "unreadable")
    post(
      kind,
      toFile(() => message.save),
    );
  else if (kind === "putAside") post(kind, { isPassing: true });
  else if (kind === "otherState")
    post(
      kind,
      goBack(() => opener.open({ save: message.save })),
    );
  else if (kind === "olderLink")
    post(
      "otherState",
      goBack(() => controller.undo(message.cursor)),
    );
  else post("expert", { isPassing: kind === "expertLoading" });
}

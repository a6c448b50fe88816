// The round buttons that several screens share.
import { isChildAbout, withLater } from "./actions.ts";
import { iconButton } from "./controls.ts";
import type { Page } from "./page.ts";

export function menuButton(page: Page): unknown {
  const { t, library, navigation } = page;
  const guard = library.settings.now.littleOnes && !navigation.isOnFirstScreen && t.holdAndSlide;
  const act = (): void => withLater(page, (later) => later.openMenu(page));
  return iconButton({ id: "menu", icon: "menu", label: t.menu.title, guard, act });
}

/** A child can turn the sound on, but not off. */
export function muteButton(page: Page): unknown {
  const { t, library } = page;
  const { muted } = library.settings.now;
  const guard = !muted && isChildAbout(page) && t.holdAndSlide;
  const act = (): void => page.setMuted(!muted);
  return iconButton({
    icon: muted ? "muted" : "sound",
    label: t.mute,
    isPressed: muted,
    guard,
    act,
  });
}

export function undoButton({ t, table, library }: Page): unknown {
  if (library.settings.now.littleOnes) return undefined;
  return iconButton({
    id: "undo",
    icon: "undo",
    label: t.menu.undo,
    isDisabled: !table.canUndo,
    act: () => table.undo(),
  });
}

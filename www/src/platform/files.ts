import { isOnIosHomeScreen } from "./device.ts";

export function saveFile(file: File): void {
  // There a download opens a preview with no way back.
  if (isOnIosHomeScreen && navigator.canShare?.({ files: [file] })) {
    // It rejects when the player closes the system's sheet.
    navigator.share({ files: [file] }).catch(() => {});
    return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

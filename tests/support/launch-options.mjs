import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function onPath(program) {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (!found)
    throw new Error(`${program} is not on PATH: run this through make, which installs it`);
  return found;
}

export const launchOptions = (program = "chromium") => ({
  executablePath: onPath(program),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
});

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Plugin } from "vite";
import { standaloneScript } from "./standalone-script.ts";

/** Writes sw.js with the list of all the other files. It changes whenever one of them does. */
export const serviceWorker: Plugin = {
  name: "service-worker",
  async writeBundle({ dir = "" }): Promise<void> {
    const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .sort();
    const hash = createHash("sha256");
    for (const path of paths) hash.update(readFileSync(path));
    const files = paths.map((path) => relative(dir, path).replaceAll(sep, "/"));
    const constants = `const FILES = ${JSON.stringify(files)}, VERSION = "${hash.digest("hex").slice(0, 12)}";`;
    writeFileSync(join(dir, "sw.js"), await standaloneScript("service-worker.ts", constants));
  },
};

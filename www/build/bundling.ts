import type { Plugin } from "vite";

/** Vite wraps every dynamic import in a helper that preloads, even with preloading turned off. */
export const noPreload: Plugin = {
  name: "no-preload",
  enforce: "pre",
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => "export const __vitePreload = (load) => load();",
  },
};

/**
 * A language's first texts get a copy of its grammar. Shared with the late texts, it would be a file
 * of its own, and the first roll would wait for one more round trip.
 */
export const ownGrammar: Plugin = {
  name: "own-grammar",
  enforce: "pre",
  resolveId: {
    filter: { id: /^\.\/grammar\.ts$/ },
    handler: (_source, importer) =>
      importer?.endsWith("/first.ts")
        ? importer.replace(/first\.ts$/, "grammar.ts?first")
        : undefined,
  },
};

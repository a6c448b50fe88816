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

import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** GitHub Pages sets no headers, so the policy and the early request for the module are tags. */
const headTags: Plugin = {
  name: "head-tags",
  apply: "build",
  transformIndexHtml(html, { bundle }): string {
    const module = Object.keys(bundle ?? {}).find((file) => file.endsWith(".wasm"));
    const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
    const preload = `<link rel="preload" href="./${module}" as="fetch" crossorigin />`;
    return html.replace("<title>", `${policy}<title>`).replace("</head>", `${preload}</head>`);
  },
};

/** The same page for browsers that know only the wider keyword. See `src/old-safari.ts`. */
const oldSafariPage: Plugin = {
  name: "old-safari-page",
  enforce: "post",
  generateBundle(_options, bundle): void {
    const page = bundle["index.html"];
    if (page?.type !== "asset") this.error("index.html has not been built");
    const source = String(page.source).replace("'wasm-unsafe-eval'", "'unsafe-eval'");
    this.emitFile({ type: "asset", fileName: "old-safari.html", source });
  },
};

export default defineConfig({
  base: "./",
  server: { fs: { allow: [".", "../pkg"] } },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    target: ["safari15.4", "chrome100", "firefox100"],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    // One file for all that the first screen needs compresses better than several.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } },
    },
  },
  plugins: [
    headTags,
    oldSafariPage,
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      manifest: {
        name: "Chińczyk",
        short_name: "Chińczyk",
        description: "Gra planszowa dla 2–4 osób. Działa bez internetu.",
        lang: "pl",
        display: "standalone",
        background_color: "#ead7b5",
        theme_color: "#ead7b5",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        cacheId: "chinczyk",
        globPatterns: ["**/*.{html,js,css,wasm,bin,svg}"],
        // Messengers add tracking parameters to the links that they open.
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        clientsClaim: true,
        // It picks caches by part of their name, and other projects share this origin.
        cleanupOutdatedCaches: false,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});

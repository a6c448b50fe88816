// Written into index.html, so it runs before anything else has arrived, and even if nothing does.
// It may import nothing.
{
  const PATIENCE = 12_000;
  const root = document.documentElement;
  const scripts: Record<string, string> = JSON.parse(root.dataset.scripts ?? "{}");
  let settings: { language?: unknown; theme?: unknown } = {};
  try {
    settings = { ...JSON.parse(localStorage["chinczyk:settings"]) };
  } catch {
    // A first visit, or no storage.
  }
  const isDark =
    settings.theme === "dark" ||
    (settings.theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  root.dataset.theme = isDark ? "dark" : "light";
  const wishes = [`${settings.language}`, ...navigator.languages].map(
    (tag) => tag.toLowerCase().split("-")[0] ?? "",
  );
  root.lang = wishes.find((wish) => wish.length === 2 && wish in scripts) ?? "en";
  // Stored for offline use, the font costs nothing.
  if (navigator.serviceWorker?.controller) root.dataset.font = "";

  const link = document.createElement("link");
  link.rel = "modulepreload";
  link.href = scripts[root.lang] ?? "";
  document.head.append(link);

  // `main.ts` takes the mark off when the game is up.
  root.dataset.start = location.protocol === "file:" ? "file" : "loading";
  const fail = (): void => {
    if (root.dataset.start === "loading") root.dataset.start = "failed";
  };
  const retry = (): unknown => root.dataset.start === "failed" && location.reload();
  const timer = setTimeout(fail, PATIENCE);
  addEventListener("started", () => clearTimeout(timer));
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && fail(), true);
  addEventListener("online", retry);
  addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && retry());
}

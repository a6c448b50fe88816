// Keeps the page working with no network, and offers a newer one without ever forcing it.
import { refresh } from "./refresh.ts";

let registration: ServiceWorkerRegistration | undefined;

export function hasUpdate(): boolean {
  return Boolean(registration?.waiting && navigator.serviceWorker.controller);
}

export function applyUpdate(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
}

export async function workOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    registration = await navigator.serviceWorker.register("./sw.js");
    const watch = (): void => registration?.installing?.addEventListener("statechange", refresh);
    registration.addEventListener("updatefound", watch);
    watch();
    refresh();
  } catch {
    // Private windows and plain HTTP have no service workers. The game still plays online.
  }
}

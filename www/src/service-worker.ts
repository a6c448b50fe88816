// Built into sw.js, behind the two constants below. It may import nothing.
// Unlike a usual precache it keeps older releases' files, which tabs that are still open need.
declare const FILES: string[];
declare const VERSION: string;

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
  onmessage(event: Lasting & { data?: { type?: string; script?: string } }): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
}

{
  const worker = self as unknown as WorkerScope;
  const { scope } = worker.registration;
  const OWN = `chinczyk-${VERSION}-${scope}`;

  /** Other projects share this origin. Release 1's cache is named in the same way. */
  const otherCaches = async (): Promise<string[]> =>
    (await caches.keys()).filter(
      (name) => name !== OWN && name.startsWith("chinczyk-") && name.endsWith(`-${scope}`),
    );

  const install = async (): Promise<void> => {
    const cache = await caches.open(OWN);
    // A file with a hash in its name cannot be stale, and may have been fetched already.
    await cache.addAll(
      FILES.map(
        (file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" }),
      ),
    );
    const page = await (await cache.match("index.html"))?.text();
    const named = page?.match(/assets\/[\w.-]+/g) ?? [];
    if (!named.every((file) => FILES.includes(file)))
      throw new Error("the host still serves another release's page");
  };

  const tidy = async (script = ""): Promise<void> => {
    const isAlone =
      (await worker.clients.matchAll()).length === 1 && FILES.some((file) => script.endsWith(file));
    const others = await otherCaches();
    const { installing, waiting } = worker.registration;
    if (isAlone && !installing && !waiting)
      await Promise.all(others.map((name) => caches.delete(name)));
  };

  const answer = async (request: Request): Promise<Response> => {
    // Messengers add tracking parameters to the links that they open.
    const { origin, pathname } = new URL(request.url);
    const address = origin + pathname.replace(/\/+/g, "/").replace(/\/$/, "/index.html");
    for (const cacheName of [OWN, ...(await otherCaches())]) {
      const stored = await caches.match(address, {
        cacheName,
        ignoreSearch: true,
        ignoreVary: true,
      });
      // A browser refuses a redirected answer to a navigation.
      if (stored) return stored.redirected ? new Response(stored.body, stored) : stored;
    }
    return fetch(request);
  };

  worker.oninstall = (event) => event.waitUntil(install());
  worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
  worker.onmessage = (event) => {
    if (event.data?.type === "SKIP_WAITING") worker.skipWaiting();
    if (event.data?.type === "TIDY") event.waitUntil(tidy(event.data.script));
  };
  worker.onfetch = (event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(scope))
      event.respondWith(answer(event.request));
  };
}

// The service worker. A new build waits until the old one's tabs are closed, so that an open page
// never loses the files that it needs to restart its engine.

/** Written in by vite.config.ts. */
declare const BUILD: { version: string; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The types of a page and of a service worker cannot be loaded together.
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PATIENCE_MS = 2500;
const { scope } = worker.registration;
const family = `make24 ${scope} `;
const cacheName = family + BUILD.version;

const kept = (request: Request | string): Promise<Response | undefined> =>
  caches.match(request, { cacheName, ignoreVary: true });

async function keepFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOldBuilds(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The newest page if the network gives it soon, or else the kept one. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  if (response && response.status < 400) return response;
  const copy = await kept("index.html");
  // Some hosts redirect index.html, and a browser will not open a redirected copy.
  return copy ? new Response(copy.body, copy) : fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const isPage = [scope, `${scope}index.html`].includes(request.url.replace(/[?#].*/, ""));
  event.respondWith(isPage ? page(request) : kept(request).then((copy) => copy ?? fetch(request)));
});

// The service worker, which keeps the site for use offline. Games are in localStorage, which it never touches.
//
// Each version's code has a folder of its own, so a page never mixes two versions.

/** @type {{version: string, files: string[]}} `sudoku site` fills this in. */
const site = { version: "", files: [] };

/** How long the network may take to give a newer page, in milliseconds. */
const patience = 2000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const prefix = `sudoku ${home} `; // one origin may have several sites
const current = prefix + site.version;

async function install() {
  const cache = await caches.open(current);
  try {
    await cache.addAll(site.files.map((file) => new Request(file, { cache: "no-cache" })));
    // While a host is being updated, it may still give the page of another version.
    if (!(await (await cache.match(home))?.text())?.includes(site.version)) throw new Error("the page is of another version");
  } catch (error) {
    await caches.delete(current);
    throw error;
  }
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  // The last one stays, since a tab that is open may yet need it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Returns the newest page that can be had soon. */
async function page() {
  const fresh = await fetch(home, { cache: "no-cache", redirect: "error", signal: AbortSignal.timeout(patience) }).catch(() => undefined);
  return fresh?.ok ? fresh : (await caches.match(home, { cacheName: current })) ?? fetch(home);
}

/** @param {Request} request */
const file = async (request) =>
  (await caches.match(request, { cacheName: current, ignoreVary: true })) ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(home)) return;
  const path = address.slice(home.length);
  if (path === "" || path === "index.html") event.respondWith(page());
  else if (path.startsWith("app-") || site.files.includes(path)) event.respondWith(file(event.request));
});

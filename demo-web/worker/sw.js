// Keeps one whole version of the site for offline use. build.js supplies RELEASE and FILES.
/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Copies of the site under other paths share this origin's caches.
const PREFIX = `janggi ${scope} `;
const CACHE = PREFIX + RELEASE;
const PATIENCE_MS = 2500;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network when that answers promptly, so a new version shows at once.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = await caches.match(scope, { cacheName: CACHE });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const sound = fresh.then((response) => (response.status < 400 ? response : kept));
  return Promise.race([sound.catch(() => kept), late]);
}

/**
 * Scripts and styles are named after their content, so a kept one is never stale.
 * @param {Request} request
 */
async function asset(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).split(/[?#]/)[0];
  if (file === "" || file === "index.html") event.respondWith(page(request));
  else if (FILES.includes(file)) event.respondWith(asset(request));
});

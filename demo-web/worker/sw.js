// Keeps one whole version of the site for offline use. build.js supplies the three globals.
/* global RELEASE, FILES, END_MARK */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Copies of the site under other paths share this origin's caches.
const PREFIX = `janggi ${scope} `;
const CACHE = PREFIX + RELEASE;
const PATIENCE_MS = 2500;

/**
 * A host in the middle of an upload may answer with a part of a file, or with another file.
 * @param {Response} response
 * @param {string} ending
 */
async function wholeText(response, ending) {
  const text = await response.clone().text();
  if (!response.ok || !text.includes(ending)) throw new Error(`${response.url} is not whole`);
  return text;
}

/**
 * Stores a page with the script and the style that it names. It fails unless all three are whole.
 * @param {Cache} cache
 * @param {Response} page
 */
async function keep(cache, page) {
  const names = (await wholeText(page, "</html>")).match(/\bapp-[\w-]+\.(js|css)\b/g);
  if (!names) throw new Error(`${page.url} is another page`);
  const assets = names.map(async (name) => {
    if (await cache.match(name, { ignoreVary: true })) return;
    const response = await fetch(name, { cache: "no-cache" });
    await wholeText(response, END_MARK);
    await cache.put(name, response);
  });
  await Promise.all(assets);
  await cache.put(scope, page.clone());
}

/** If this fails, the version that is already kept stays in charge. */
async function install() {
  const cache = await caches.open(CACHE);
  await keep(cache, await fetch(scope, { cache: "reload" }));
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network when all of it arrives promptly, so a new version shows at once.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const cache = await caches.open(CACHE);
  const kept = await cache.match(scope, { ignoreVary: true });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const sound = fresh.then(async (response) => {
    if (response.type !== "opaqueredirect") await keep(cache, response);
    return response;
  });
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
  else if (file.startsWith("app-") || FILES.includes(file)) event.respondWith(asset(request));
});

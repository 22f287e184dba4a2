/** The service worker. A version takes over once it is stored whole, and the old one's tabs are closed. */

/** @type {any} */
const worker = globalThis;
/**
 * The build puts this above. The page and the manifest are here in full, since hosts alter or replace them.
 * @type {{version: string, files: Record<string, string>, page: string, manifest: string}}
 */
const { version, files, page, manifest } = worker.SITE;
const { scope } = worker.registration;
const PREFIX = `eightsuits ${scope} `;
const CACHE = PREFIX + version;
const LANGUAGE = /\/language\/(.+)\.json$/;

/** @param {string} body @param {string} type */
const response = (body, type) => new Response(body, { headers: { "Content-Type": `${type}; charset=utf-8` } });

/** Of the languages' files, only the browser's own are stored. @param {string} path */
function isWanted(path) {
  const tag = LANGUAGE.exec(path)?.[1];
  return !tag || navigator.languages.some((wanted) => wanted === tag || wanted.split("-")[0] === tag);
}

/** Fetch whatever is missing, since any site on this host may empty the cache. Rejects unless all is stored. */
async function store() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(files).filter(([path]) => isWanted(path) && !stored.has(scope + path));
  // The page is stored only with all its files, so that a host which no longer has them gives its own.
  // A new language of the browser's must not end offline play.
  if (missing.some(([path]) => !LANGUAGE.test(path))) await cache.delete(scope);
  const fetching = missing.map(([path, integrity]) =>
    // The page has just fetched most of the files, but the browser may be holding a bad copy of one.
    cache
      .add(new Request(scope + path, { integrity }))
      .catch(() => cache.add(new Request(scope + path, { integrity, cache: "reload" }))),
  );
  await Promise.allSettled(fetching);
  await Promise.all(fetching);
  await cache.put(`${scope}manifest.json`, response(manifest, "application/manifest+json"));
  await cache.put(scope, response(page, "text/html"));
}

/** @type {Promise<void> | null} */
let storing = null;

function fill() {
  storing ??= store().finally(() => (storing = null));
  return storing;
}

async function takeOver() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => {})) ?? fetch(request);
}

/** A page asks whether it can be played offline. @param {MessagePort} port */
const report = (port) =>
  fill().then(
    () => port.postMessage(true),
    () => port.postMessage(false),
  );

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(fill()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(report(event.ports[0])));
worker.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(answer(event.request)));

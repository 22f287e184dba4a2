/** The service worker. A version is stored whole or not at all, and takes over once the old one's tabs are closed. */

/** @type {any} */
const worker = globalThis;
/** The build puts this above: the version, and each file's hash. @type {{version: string, files: Record<string, string>}} */
const { version, files } = worker.SITE;
const PREFIX = `eightsuits ${worker.registration.scope} `;
const CACHE = PREFIX + version;

/** @param {RequestCache} cache */
async function store(cache) {
  // Only the files outside the version's own folder can have changed under their names.
  const requests = Object.entries(files).map(
    ([path, integrity]) => new Request(path, { integrity, cache: path.startsWith(version) ? cache : "reload" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

/** The page has just fetched most of the files, but the browser may be holding a bad copy of one. */
const install = () => store("default").catch(() => store("reload"));

async function takeOver() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const stored = await (await caches.open(CACHE)).match(address.replace(/\/index\.html$/, "/"), { ignoreVary: true });
  return stored ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(answer(event.request)));

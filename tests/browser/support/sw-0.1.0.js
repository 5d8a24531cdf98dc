// Keeps one whole build for use offline. `cargo xtask site` puts `BUILD` before this.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several sites may share an origin. */
const PREFIX = `cowbell ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.edition;

/** Fails, to be tried again later, if the host is half-way through getting a new build. */
async function install() {
  const engine = `assets/${BUILD.edition}/${new URLSearchParams(location.search).get("engine")}`;
  /** @param {string} file */
  const get = async (file) => {
    // An asset's address changes with it, so only the other files can be out of date.
    const response = await fetch(file, { cache: file.startsWith("assets/") ? "force-cache" : "no-cache" });
    const body = await response.blob();
    const isOurs = !file.endsWith(".html") || (await body.text()).includes(BUILD.edition);
    if (!response.ok || !isOurs) throw new Error(`${file} isn't of this build.`);
    // A copy, because a response that was redirected may not answer a navigation.
    return { file, copy: new Response(body, { headers: { "Content-Type": body.type } }) };
  };
  const files = await Promise.all([...BUILD.files, engine].map(get));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ file, copy }) => cache.put(file, copy)));
  await worker.skipWaiting();
}

/** The build before this one stays, for the tabs that still run it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const file = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  const isAsset = file.includes("/assets/");
  return (await caches.match(file, isAsset ? {} : { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

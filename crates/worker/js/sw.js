// The service worker, which keeps one whole build for use offline.

/* global BUILD */

import { download } from "./download.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
/** Caches belong to the origin, which other sites may share. */
const PREFIX = `cowbell ${SCOPE} `;
const CACHE = PREFIX + BUILD.edition;
/** The page names the one engine that this browser runs. */
const ENGINE = new URLSearchParams(location.search).get("engine");
const FILES = Object.keys(BUILD.hashes).filter((file) => !file.endsWith(".wasm") || file.endsWith(`/${ENGINE}`));

/** @param {string} file */
async function fetchCopy(file) {
  // The hash proves a cached file right however old it is, which saves downloading the engine twice.
  const body = await (await download(file, BUILD.hashes[file], "force-cache")).blob();
  // A copy, because a response that was redirected may not answer a navigation.
  return new Response(body, { headers: { "Content-Type": body.type } });
}

/** Stores nothing unless every file matches its hash. After a failure, the next visit tries again. */
async function fillCache() {
  const copies = await Promise.all(FILES.map(fetchCopy));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, copies[index])));
}

/** Another site of this origin, or the browser, may have cleared the cache. */
async function refillCache() {
  const kept = await Promise.all(FILES.map((file) => caches.match(file, { cacheName: CACHE })));
  if (!kept.every(Boolean)) await fillCache();
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** The build before this one stays, for the tabs that still run it. */
async function activate() {
  await Promise.all((await olderCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Only assets can come from an older build, as their paths name it. @param {string} file */
async function findCached(file) {
  const isOfOtherBuild = file.startsWith("assets/") && !FILES.includes(file);
  const names = isOfOtherBuild ? await olderCaches() : [CACHE];
  return (await Promise.all(names.map((cacheName) => caches.match(file, { cacheName })))).find(Boolean);
}

/** @param {FetchEvent} event */
function respond(event) {
  const [url] = event.request.url.split(/[?#]/);
  if (!url.startsWith(SCOPE)) return;
  const file = url.slice(SCOPE.length) || "index.html";
  if (file === "index.html") event.waitUntil(refillCache().catch(console.debug));
  // Where the cache can't be read, the site still works online.
  const cached = findCached(file).catch(console.debug);
  event.respondWith(cached.then((response) => response || fetch(event.request)));
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", respond);

// Downloading a file of the build. `boot.js` uses this too, so it is ES5 but for the export.

/**
 * Resolves only to a file that matches its hash. A browser may have cached a 404 or half a file
 * during a deploy, so a failed try is repeated past the cache, which also replaces the bad copy.
 * @param {string} url @param {string} hash @param {RequestCache} cache How the first try uses the HTTP cache.
 */
export function download(url, hash, cache) {
  return fetch(url, { integrity: hash, cache: cache }).catch(function () {
    return fetch(url, { integrity: hash, cache: "reload" });
  });
}

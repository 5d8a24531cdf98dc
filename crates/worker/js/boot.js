// Starts the downloads, recovers from failed ones, and says so if the game can't run.
// It stands inside index.html, so it can't fail to load, and it is ES5, so any browser runs it.

/* global HASHES */

import { download } from "./download.js";

/** A WebAssembly module with one vector instruction. */
var VECTOR_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];
/** The addresses of games, for which the starter engine is worth its download. */
var GAME = /^(#\/?((play|challenge|games\/\w+)?(\?.*)?))?$/;
var RETRY = "?retry=";

var edition = document.documentElement.getAttribute("data-edition") || "";
/** Downloads that began before the page's script asked for them. @type {Record<string, Promise<Response>>} */
var earlyDownloads = {};

/** The script is the last thing in index.html, so a file that was cut short lacks it. */
function isDocumentWhole() {
  return !!document.querySelector("script[type=module]");
}

/** @param {string} name */
function fetchAsset(name) {
  var response = earlyDownloads[name] || download("assets/" + edition + "/" + name, HASHES[name], "default");
  delete earlyDownloads[name];
  return response;
}

/** The cached index.html may be cut short, or belong to a build that the host no longer has. */
function reloadIfOutdated() {
  fetch(location.href, { cache: "reload" })
    .then(function (response) {
      return response.text();
    })
    .then(function (html) {
      var isUsable = html.includes("data-edition") && html.includes("</html>");
      var isOutdated = !isDocumentWhole() || !html.includes(edition);
      // Never twice in a row, which could go on for ever.
      var load = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
      if (isUsable && isOutdated && load && load.type !== "reload") location.reload();
    })
    .catch(console.debug);
}

/** @param {"unsupported" | "unloaded"} id */
function showNotice(id) {
  var parts = document.querySelectorAll("header, main, footer, template");
  for (var at = 0; at < parts.length; at++) document.body.removeChild(parts[at]);
  var notice = document.getElementById(id);
  if (notice) notice.removeAttribute("hidden");
}

function failToLoad() {
  showNotice("unloaded");
  reloadIfOutdated();
}

/**
 * Loads the script or the style sheet once more, at an address that no cache has seen.
 * @param {Element} failed
 */
function retry(failed) {
  var attribute = failed.hasAttribute("src") ? "src" : "href";
  var url = failed.getAttribute(attribute) || "";
  if (url.includes(RETRY)) return afterParsing(failToLoad);
  // A clone of a script wouldn't run.
  var copy = document.createElement(failed.tagName);
  failed.getAttributeNames().forEach(function (name) {
    copy.setAttribute(name, failed.getAttribute(name) || "");
  });
  copy.setAttribute(attribute, url + RETRY + Date.now());
  failed.replaceWith(copy);
}

/** @param {ErrorEvent} event */
function onError(event) {
  if (event.target instanceof Element && event.target.hasAttribute("integrity")) retry(event.target);
  // Our script is intact, so if it throws before it has drawn the page, the browser is too old for it.
  else if (event.filename && event.filename.includes(edition) && !document.querySelector("main")) showNotice("unsupported");
}

/** Runs before the page's script, unlike `DOMContentLoaded`. @param {() => void} action */
function afterParsing(action) {
  if (document.readyState === "loading") document.addEventListener("readystatechange", action, { once: true });
  else action();
}

/** The engine is by far the largest file, so its download doesn't wait for the page's script. */
function start() {
  if (!isDocumentWhole()) return failToLoad();
  var engine = WebAssembly.validate(new Uint8Array(VECTOR_PROBE)) ? "engine-vector.wasm" : "engine-plain.wasm";
  // With a service worker, the whole engine is here already.
  var isKept = navigator.serviceWorker && navigator.serviceWorker.controller;
  var starter = !isKept && GAME.test(location.hash) ? "engine-starter.wasm" : "";
  ["worker.js", starter || engine].forEach(function (name) {
    earlyDownloads[name] = fetchAsset(name);
    earlyDownloads[name].catch(console.debug);
  });
  window.boot = { engine: engine, starter: starter, fetchAsset: fetchAsset, reloadIfOutdated: reloadIfOutdated, showNotice: showNotice };
}

if ("noModule" in document.createElement("script") && window.WebAssembly && window.Worker) {
  window.addEventListener("error", onError, true);
  afterParsing(start);
} else {
  afterParsing(function () {
    showNotice("unsupported");
  });
}

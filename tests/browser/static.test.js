// What only the static site has: its engine, its storage and working offline.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { HOLD_HELPER, builtSite, changedSite, without } from "./support/builds.js";
import { secretOf, startStaticHost, terminal } from "./support/hosts.js";
import { NO_SERVICE_WORKER, clues, enter, follow, giveUp, goTo, offline, playOut, reload, see, serviceWorkerReady, settle, useSite, visitWithWholeEngine, zoneAtNoon } from "./support/browser.js";
import { assertInSight } from "./support/touch.js";

const site = useSite(startStaticHost);

/** Publishes a build whose worker runs `code` first. @param {string} code */
function runInWorker(code) {
  site.host.read = changedSite({ edits: { "worker.js": (text) => code + text } });
}

describe("in the whole of Chromium", () => {
  const site = useSite(startStaticHost, true);

  test("after one visit it is installable, and plays and reviews offline", async () => {
    const page = await site.visit("/");
    await serviceWorkerReady(page);
    const browser = await page.context().newCDPSession(page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    assert.deepEqual((await browser.send("Page.getAppManifest")).errors, []);
    await offline(site, async () => {
      const tab = await site.tab(page, "/play?mode=evil");
      await playOut(tab);
      await tab.locator(".grades").waitFor();
    });
  });
});

test("it needs no service worker, asks for lasting storage, and leaves rooms out", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    if (navigator.storage) navigator.storage.persist = async () => (window.isAsked = true);
  });
  const page = await site.open(await profile.newPage(), "/");
  await playOut(page);
  assert.equal(await page.evaluate(() => window.isAsked), true);
  await reload(page);
  await page.locator(".grades").waitFor();
  await goTo(page, "Play");
  assert.equal(await page.locator("a[href*=rooms]").count(), 0);
  await see(await site.open(page, "/rooms"), "#refusal", "no such page");
});

test("it links to the rooms of a server that the build names", async () => {
  site.host.read = changedSite({ edits: { "index.html": (text) => text.replace("<html", '<html data-rooms-url="https://play.example"') } });
  const page = await site.visit("/new", NO_SERVICE_WORKER);
  assert.equal(await page.getAttribute("a:has-text('Play live')", "href"), "https://play.example/rooms");
});

test("keys tapped before the engine has arrived aren't lost", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.host.read = async (file) => (file.endsWith(".wasm") && (await held), builtSite()(file));
  const page = await (await site.profile({ locale: "zh-HK", hasTouch: true })).newPage();
  await page.goto(site.host.address("/"));
  await see(page, "#goal", "猜數字");
  for (const key of "0123") await page.tap(`[data-key="${key}"]`);
  await page.tap("#send");
  for (const key of "45") await page.tap(`[data-key="${key}"]`);
  await see(page, "#waiting", "請稍候");
  release();
  await see(page, ".rows li", "0 1 2 3");
  assert.ok((await page.locator("#result").count()) || (await page.inputValue("#code")) === "45");
});

test("a game is played before the whole engine has arrived, and a hint waits for it", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.host.read = async (file) => (file.endsWith("engine-vector.wasm") && (await held), builtSite()(file));
  const page = await site.visit("/play?length=6", NO_SERVICE_WORKER);
  await enter(page, "012345");
  await page.click("#ask-hint");
  await see(page, "#waiting", "One moment");
  release();
  await see(page, "#hint", "012345");
  await enter(page, "456789");
  await giveUp(page);
  await goTo(page, "Me");
  await see(page, ".list", "gave up (hints) · 2 guesses");
});

test("a game goes on after a hint that the whole engine couldn't be fetched for", async () => {
  site.host.read = without("engine-vector.wasm");
  const page = await site.visit("/play?length=6", NO_SERVICE_WORKER);
  await page.click("#ask-hint");
  await see(page, "#entry .error", "couldn't be loaded");
  await enter(page, "012345");
  assert.equal((await clues(page)).length, 1);
});

const BROKEN_STORAGE = {
  refused: "IDBFactory.prototype.open = () => { throw new DOMException('No', 'SecurityError'); };",
  unreadable: "IDBIndex.prototype.getAll = () => { throw new DOMException('No', 'NotReadableError'); };",
  full: "IDBObjectStore.prototype.put = function () { this.transaction.abort(); };",
};

for (const [name, sabotage] of Object.entries(BROKEN_STORAGE)) {
  test(`where storage is ${name}, it says so and plays on`, async () => {
    runInWorker(sabotage);
    const page = await site.visit("/play?length=8", NO_SERVICE_WORKER);
    await enter(page, "01234567");
    await see(page, "#not-saving", "isn't saving games");
    await enter(page, "12345678");
    await page.setViewportSize({ width: 320, height: 568 });
    await assertInSight(page, ["#not-saving", ".newest", "#draft", ".key", "#send"]);
    await goTo(page, "Me");
    await follow(page, ".list a");
    assert.equal((await clues(page)).length, 2);
  });
}

test("a game that couldn't be stored is stored once there is room, without another move", async () => {
  runInWorker(`{
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (row) { self.hasRoom ? put.call(this, row) : this.transaction.abort(); };
  }`);
  const page = await visitWithWholeEngine(site, "/play?length=8");
  await enter(page, "01234567");
  await see(page, "#not-saving", "isn't saving games");
  await page.workers()[0].evaluate(() => (self.hasRoom = true));
  await goTo(page, "Me");
  await reload(page);
  assert.match(await page.textContent("main"), /unfinished · 1 guess/);
});

test("leaving a page stops its search, and loses no unsaved game", async () => {
  runInWorker(BROKEN_STORAGE.refused + HOLD_HELPER);
  const page = await visitWithWholeEngine(site, "/play?length=8");
  await enter(page, "01234567");
  const stopped = new Promise((resolve) => page.workers()[0].on("close", resolve));
  await page.evaluate(() => (location.hash = "#/helper"));
  await page.locator("body[aria-busy]").waitFor({ state: "attached" });
  await goTo(page, "Me");
  await stopped;
  await see(page, ".list", "1 guess");
});

test("leaving a game stops the search for its hint, which stays asked for", async () => {
  // The second move that this worker stores is followed by a search without end.
  runInWorker(`{
    const post = self.postMessage;
    let moves = 0;
    self.postMessage = (message) => { post(message); if (message.isCommitted && ++moves === 2) for (;;); };
  }`);
  const page = await visitWithWholeEngine(site, "/");
  await page.click("#ask-hint");
  await settle(page);
  const stopped = new Promise((resolve) => page.workers()[0].on("close", resolve));
  await page.click("#best-guess");
  await goTo(page, "Me");
  await stopped;
  await follow(page, ".list a");
  await see(page, ".hint", "The best guess");
});

test("dates give the secrets and the puzzle that they give in the terminal", async () => {
  const { timezoneId, today } = zoneAtNoon();
  const page = await site.visit("/puzzle?daily=yes", { timezoneId });
  const [{ link }] = JSON.parse(terminal(["puzzle", "--count", "1", "--json", "--date", today])).puzzles;
  assert.ok(page.url().includes(link), page.url());
  for (const [query, flags] of [["game=1a2b", []], ["game=highlow&range=1-1000000000000000000", ["--game", "highlow", "--range", "1-1000000000000000000"]], ["length=10&alphabet=0-9A-Z", ["--length", "10", "--alphabet", "0-9A-Z"]]]) {
    await site.open(page, `/play?mode=daily&${query}`);
    await giveUp(page);
    await see(page, "#announcer", `The secret was ${secretOf("--date", today, ...flags)}.`);
  }
});

test("a search too long for a phone is marked as an estimate, and one past the limit is refused", async () => {
  const page = await site.visit("/helper?length=5&add=01234=1A1B", NO_SERVICE_WORKER);
  await see(page, ".advice", "an estimated");
  await see(await site.open(page, "/helper?length=10&repeats=yes"), "#refusal", "4000000");
});

test("the engine has the memory for the largest game that it takes", async () => {
  await see(await site.visit("/helper?length=10", NO_SERVICE_WORKER), ".advice", "3628800");
});

test("without vector instructions the plain engine gives the same advice", async () => {
  const profile = await site.profile(NO_SERVICE_WORKER);
  await profile.addInitScript(() => (WebAssembly.validate = () => false));
  site.host.read = without("engine-vector.wasm");
  const page = await site.open(await profile.newPage(), "/helper?add=0123=0A2B%0A5346=1A2B");
  await see(page, ".advice", "The best guess is 2354: 2.80");
});

test("a browser that can run neither engine is told so", async () => {
  site.host.read = changedSite({ edits: { "engine-starter.wasm": () => "\0asm\x02\0\0\0" } });
  const unable = await site.visit("/", NO_SERVICE_WORKER);
  const withoutScripts = await (await site.profile({ javaScriptEnabled: false })).newPage();
  await withoutScripts.goto(site.host.address("/"));
  for (const page of [unable, withoutScripts]) assert.match(await page.innerText("body"), /can't run cowbell[^]*無法執行/);
});

test("a browser without WebAssembly is told so, whether it runs modules or not", async () => {
  for (const runsModules of [true, false]) {
    site.host.read = changedSite({ edits: { "site.js": (text) => (runsModules ? text : "") } });
    const profile = await site.profile(NO_SERVICE_WORKER);
    await profile.addInitScript(() => delete window.WebAssembly);
    const page = await profile.newPage();
    await page.goto(site.host.address("/"));
    await see(page, "#unsupported", "can't run cowbell");
    assert.ok(await page.isVisible("#unsupported"));
    assert.equal(await page.locator(".key").count(), 0);
  }
});

test("a browser is called too old when the site's script fails, but not when an app's own script does", async () => {
  const profile = await site.profile(NO_SERVICE_WORKER);
  await profile.addInitScript(() => {
    const error = new ErrorEvent("error", { filename: "https://chat.example/injected.js" });
    document.addEventListener("readystatechange", () => dispatchEvent(error), { once: true });
  });
  const page = await site.open(await profile.newPage(), "/");
  assert.deepEqual([await page.isVisible("#unsupported"), await page.isVisible(".keypad")], [false, true]);

  const edits = { "site.js": () => 'dispatchEvent(new ErrorEvent("error", { filename: import.meta.url }));' };
  site.host.read = changedSite({ edits });
  await (await site.tab(page, "/")).locator("#unsupported").waitFor();
});

test("a refused download says why", async () => {
  const page = await site.visit("/history", NO_SERVICE_WORKER);
  await page.locator("#bell").first().evaluate((link) => {
    Object.assign(link, { href: "#/rooms", download: "" }).click();
  });
  await see(page, "#notice", "no such page");
});

test("a download that fails is tried again at the next move", async () => {
  site.host.read = without("engine-starter.wasm");
  const page = await site.visit("/", NO_SERVICE_WORKER);
  await enter(page, "0123");
  await see(page, "#entry .error", "couldn't be loaded");
  site.host.reset();
  await page.press("#code", "Enter");
  await see(page, ".rows li", "0 1 2 3");
});

test("a released browser store opens whole, and a damaged row costs only itself", async () => {
  const page = await site.visit("/history", NO_SERVICE_WORKER);
  const { rows } = JSON.parse(readFileSync("tests/formats/browser-1.json"));
  await page.goto(`${site.host.address("/")}manifest.json`);
  await page.evaluate(async (rows) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    await done(indexedDB.deleteDatabase("cowbell"));
    const opening = indexedDB.open("cowbell", 1);
    opening.onupgradeneeded = () => {
      const games = opening.result.createObjectStore("games", { keyPath: "id" });
      games.createIndex("revision", "revision");
      rows.forEach((row) => games.put(row));
    };
    (await done(opening)).close();
  }, [...rows, { id: "damaged00000", revision: 99, entry: "{" }]);
  await site.open(page, "/history");
  await see(page, ".figures", "3 played1 won");
  await see(page, ".list", "damaged00000 is damaged");
  await follow(page, ".list >> text=Duel the computer");
  await enter(page, "4567");
  await settle(page);
  assert.equal((await clues(page)).length, 2);
});

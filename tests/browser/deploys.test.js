// The static site through new builds, half-copied ones, odd paths and cleared caches.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, describe, test } from "node:test";

import { HOLD_HELPER, builtSite, changedSite, halfOf, without } from "./support/builds.js";
import { sendCacheable, startStaticHost } from "./support/hosts.js";
import { NO_SERVICE_WORKER, clues, enter, eventually, offline, reload, see, serviceWorkerReady, useSite, visitWithWholeEngine } from "./support/browser.js";

/** @typedef {import("./support/browser.js").Page} Page */

const GAME = "/play?length=8";
const NEW = "newbuild";

const site = useSite(startStaticHost);
const newBuild = () => changedSite({ edition: NEW });

/** @param {Page} page */
function editionOf(page) {
  return page.getAttribute("html", "data-edition");
}

/** Checks that the page has its styles and its engine. @param {Page} page */
async function assertPlays(page) {
  await page.locator("#draft, #unloaded:visible, #unsupported:visible").first().waitFor();
  assert.ok(await page.isVisible("#draft"), await page.innerText("body"));
  await page.waitForFunction(() => getComputedStyle(document.body).margin !== "8px");
  await enter(page, "01234567");
  assert.equal((await clues(page)).length, 1);
}

/** Has the browser look for a new service worker, and returns whether one took over. @param {Page} page */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const before = registration.active;
    await registration.update();
    const fresh = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(fresh.state)) await new Promise((changed) => (fresh.onstatechange = changed));
    return registration.active !== before;
  });
}

/** The history needs the whole engine, and with that comes the service worker. */
async function visitAndKeep(path = "/history") {
  const page = await site.visit(path);
  await serviceWorkerReady(page);
  return page;
}

describe("on a host whose every answer browsers cache", () => {
  beforeEach(() => void (site.host.send = sendCacheable));

  const LOADED = ["site.js", "style.css", "worker.js", "engine-starter.wasm"];
  for (const [damage, name] of [[halfOf, "index.html"], ...LOADED.flatMap((name) => [[without, name], [halfOf, name]])]) {
    test(`without a service worker, a visit that gets ${damage === without ? "a 404 for" : "half of"} ${name} says so, and the next one plays`, async () => {
      site.host.read = damage(name);
      const failed = await site.visit(GAME, NO_SERVICE_WORKER);
      await failed.locator("#unloaded").waitFor();
      assert.equal(await failed.isVisible("#unsupported"), false);
      const next = await failed.context().newPage();
      await failed.close();
      site.host.read = builtSite();
      await next.goto(site.host.address(GAME));
      await assertPlays(next);
    });
  }

  test("without a service worker, a cached page whose build has gone leads to the new one", async () => {
    site.host.read = without("engine-starter.wasm");
    const first = await site.visit(GAME, NO_SERVICE_WORKER);
    await first.locator("#unloaded").waitFor();
    site.host.read = newBuild();
    const next = await first.context().newPage();
    await next.goto(site.host.address(GAME));
    await next.locator(`[data-edition=${NEW}] #draft`).waitFor();
    await assertPlays(next);
  });

  test("a service worker keeps the old build until each file of the new one is right", async () => {
    const page = await visitAndKeep();
    const old = site.host.read;
    const withOldPage = (build) => (path) => (path === "index.html" ? old : build)(path);
    const damages = [withOldPage, ...["site.js", "engine-vector.wasm", "index.html", "icon.svg"].map((name) => (build) => halfOf(name, build))];
    for (const [index, damage] of damages.entries()) {
      // A build each, or the right files from one try would complete the next from the browser's cache.
      site.host.read = damage(changedSite({ edition: index === damages.length - 1 ? NEW : `damaged${index}` }));
      assert.equal(await update(page), false, `damage ${index}`);
    }
    site.host.read = newBuild();
    assert.equal(await update(page), true);
    await offline(site, async () => {
      const next = await site.tab(page, GAME);
      assert.equal(await editionOf(next), NEW);
      await assertPlays(next);
    });
  });

  test("a 404 that the service worker met once doesn't keep the old build", async () => {
    const page = await visitAndKeep();
    site.host.read = without("style.css", newBuild());
    assert.equal(await update(page), false);
    site.host.read = newBuild();
    assert.equal(await update(page), true);
    assert.equal(await editionOf(await site.tab(page, "/")), NEW);
  });

  test("a browser with the service worker of release 0.1.0 gets the new build, and its open tab keeps its files", async () => {
    const files = {
      "index.html": '<html data-edition="released"><script>navigator.serviceWorker.register("sw.js?engine=engine-vector.wasm")</script>',
      "assets/released/engine-vector.wasm": "the old engine",
      "sw.js": `const BUILD = { edition: "released", files: ["index.html"] };\n${readFileSync("tests/browser/support/sw-0.1.0.js")}`,
    };
    site.host.read = (path) => (path in files ? Buffer.from(files[path]) : null);
    const page = await visitAndKeep("/");
    site.host.read = newBuild();
    assert.equal(await update(page), true);
    await offline(site, async () => {
      const engine = await page.evaluate(async () => (await fetch("assets/released/engine-vector.wasm", { cache: "no-store" })).text());
      assert.equal(engine, "the old engine");
      await assertPlays(await site.tab(page, GAME));
    });
  });
});

for (const [name, options] of Object.entries({ with: {}, without: NO_SERVICE_WORKER })) {
  test(`a new build in mid-game, ${name} a service worker, mixes no files and loses no move`, async () => {
    const page = await site.visit(GAME, options);
    await enter(page, "01234567");
    if (name === "with") await serviceWorkerReady(page);
    site.host.read = newBuild();
    if (name === "with") assert.equal(await update(page), true);
    await enter(page, "12345678");
    const editions = new Set();
    // Until the reload, the old page may still ask for its own whole engine.
    page.once("framenavigated", () => page.on("request", (request) => editions.add(/assets\/(\w+)/.exec(request.url())?.[1])));
    await reload(page);
    await enter(page, "23456789");
    assert.deepEqual([[...editions].filter(Boolean), (await clues(page)).length], [[NEW], 3]);
  });
}

test("a deploy during the quiet upgrade to the whole engine doesn't reload the page", async () => {
  const page = await site.visit(GAME, NO_SERVICE_WORKER);
  const [edition, old, build] = [await editionOf(page), site.host.read, newBuild()];
  // The deploy comes right after the engine has been sent, so that only its worker is missing.
  site.host.read = (path) => (path.endsWith("engine-vector.wasm") ? old : build)(path);
  await page.route("**/worker.js", (route) => route.continue());
  const missed = page.waitForResponse((response) => response.url().endsWith("/worker.js") && !response.ok());
  await enter(page, "01234567");
  await missed;
  for (const guess of ["12345678", "23456789"]) await enter(page, guess);
  assert.deepEqual([await editionOf(page), (await clues(page)).length], [edition, 3]);
});

test("without a service worker, an open tab whose build has gone can still leave a slow page", async () => {
  site.host.read = changedSite({ edits: { "worker.js": (text) => HOLD_HELPER + text } });
  const page = await visitWithWholeEngine(site, GAME);
  await enter(page, "01234567");
  const edition = await editionOf(page);
  const build = newBuild();
  const workerRequested = new Promise((resolve) => (site.host.read = (path) => (path.endsWith("/worker.js") && resolve(), build(path))));
  await page.evaluate(() => (location.hash = "#/helper"));
  await page.locator("body[aria-busy]").waitFor({ state: "attached" });
  await page.click("footer >> text=Me");
  await workerRequested;
  await page.workers()[0].evaluate(() => self.release());
  await see(page, ".list", "1 guess");
  assert.equal(await editionOf(page), edition);
});

test("under a path with /assets/ in it, a new build starts at the next visit", async () => {
  site.host.folder = "/school/assets/cowbell/";
  const page = await visitAndKeep();
  site.host.read = newBuild();
  assert.equal(await update(page), true);
  await offline(site, async () => {
    const next = await site.tab(page, GAME);
    assert.equal(await editionOf(next), NEW);
    await assertPlays(next);
  });
});

test("after another site has cleared the caches, one visit makes it work offline again", async () => {
  const page = await visitAndKeep();
  const countFiles = async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  };
  const whole = await page.evaluate(countFiles);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await reload(page);
  await eventually(async () => (await page.evaluate(countFiles)) === whole);
  await offline(site, async () => assertPlays(await site.tab(page, GAME)));
});

test("what another site has cached under our addresses isn't used", async () => {
  const page = await visitAndKeep();
  site.host.read = newBuild();
  await page.evaluate(async (path) => (await caches.open("another site")).put(path, new Response("Not found", { status: 404 })), `assets/${NEW}/site.js`);
  assert.equal(await update(page), true);
  await assertPlays(await site.tab(page, GAME));
});

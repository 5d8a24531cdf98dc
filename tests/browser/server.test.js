// What only pages from a server have: a network, and perhaps a proxy, between them and the game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { clues, enter, see, useSite } from "./support/browser.js";

const site = useSite();

test("a move whose answer is lost is sent again and counts once", async () => {
  const page = await site.visit("/play?length=8");
  let posts = 0;
  page.on("request", (request) => (posts += request.method() === "POST"));
  await page.route("**/games/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await enter(page, "01234567");
  assert.deepEqual([posts, (await clues(page)).length, await page.textContent("#entry .error")], [2, 1, ""]);
});

test("a first visit transfers under 100 KB", async (context) => {
  const page = await site.visit("/");
  const entries = () => performance.getEntries().map((entry) => entry.transferSize ?? 0);
  const bytes = (await page.evaluate(entries)).reduce((sum, size) => sum + size);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 5000 && bytes < 100_000, `${bytes} bytes`);
});

test("a proxy's bare 413 is put into words", async () => {
  const page = await site.visit("/history");
  await page.route("**/import", (route) => route.fulfill({ status: 413, body: "<h1>413 Request Entity Too Large</h1>" }));
  await page.setInputFiles("#import", "tests/formats/export-1.json");
  await see(page, "#transfer .error", "too large");
});

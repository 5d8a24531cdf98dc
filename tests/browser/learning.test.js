// Hints, puzzles and practice.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { enter, exported, follow, litRows, reload, see, settle, useSite } from "./support/browser.js";
import { HOSTS, startStaticHost } from "./support/hosts.js";
import { gameId, importGames } from "./support/imports.js";
import { phone } from "./support/touch.js";

const LOCK = "/puzzle?length=3&clues=682.1A0B-614.0A1B-206.0A2B-738.0A0B-780.0A1B";

/** @param {import("./support/browser.js").Page} page @param {string} secret @param {string[]} guesses */
function importGame(page, secret, guesses) {
  return importGames(page, [{ secret, moves: guesses.map((guess) => `0 guess ${guess}`) }]);
}

// Each host stores solved puzzles and practice in its own way.
for (const [name, startHost] of Object.entries(HOSTS)) {
  describe(name, () => {
    const site = useSite(startHost);

    test("a puzzle shows the row that an answer breaks, gives hints, and is saved when solved", async () => {
      const page = await site.visit(LOCK, phone());
      await enter(page, "062");
      await see(page, "#wrong", "it breaks clue 1");
      await see(page, ".rows .broken", "6 8 2");
      await page.click("#ask-hint");
      await see(page, "#hint", "738 has none right");
      await page.click("#note-down");
      await settle(page);
      await page.click("#menu > summary");
      await follow(page, "#form");
      await see(page, ".told", "1 digit is right and in its place");
      assert.deepEqual(await page.locator(".key[data-mark=out]").allTextContents(), ["3", "7", "8"]);
      await page.click("#close-hint");
      await enter(page, "042");
      await see(page, "#outcome", "The lock is open");
      await page.click("#solution summary");
      assert.equal(await page.locator("#solution .steps > li:visible").count(), 6);
      await page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
      await page.click("#result .share");
      const [, link] = (await page.evaluate(() => window.shared)).split("\n");
      // A server that only this computer can reach has no address to give.
      assert.equal(Boolean(link), site.host.address("/puzzle").includes("#"));
      if (link) {
        assert.doesNotMatch(link.split("#")[1], /042|hints|marks/);
        await see(await site.visit(link), ".told", "Nothing is right");
      }
      await site.open(page, "/history");
      await see(page, "#puzzles", "Easy");
      const { puzzles } = JSON.parse(readFileSync(await exported(page), "utf8"));
      assert.deepEqual(puzzles.map(({ tries, hints }) => [tries, hints]), [[2, 1]]);
    });

    test("a review's turn can be tried again, and practice retires what is answered well", async () => {
      const page = await site.visit("/history", phone());
      await importGame(page, "5234", ["0123", "5346", "3547", "2345", "5234"]);
      await see(page, "#trend", "0.72");
      await site.open(page, `/games/${gameId(0)}`);
      await follow(page, "#review");
      await follow(page, ".note:has-text('7 is out') >> text=Try this turn again");
      await enter(page, "3547");
      await see(page, "#outcome", "loses 0.43");
      await site.open(page, "/practice");
      await see(page, "#waiting-positions", "2 positions wait");
      await enter(page, "2354");
      await see(page, "#outcome", "a best guess");
      await follow(page, "#again");
      await see(page, "#waiting-positions", "1 position waits");
      await follow(page, "#skip");
      await see(page, "#nothing", "the last position");
    });
  });
}

describe("with scripts and styles that both hosts share", () => {
  const site = useSite(startStaticHost);

  test("a hint gives a deduction, marks it, and stays the same through a reload", async () => {
    const page = await site.visit("/history", phone());
    await importGame(page, "4598", ["0123"]);
    await site.open(page, `/games/${gameId(0)}`);
    await page.click("#ask-hint");
    await see(page, "#hint", "Look at 0123");
    assert.deepEqual(await litRows(page, ".rows"), [1]);
    await page.click(".follows summary");
    await page.getByText("0123 has none right").waitFor();
    await page.click("#note-down");
    await page.locator("#note-down").waitFor({ state: "detached" });
    await reload(page);
    await see(page, "#hint", "Look at 0123");
    assert.deepEqual(await page.locator(".key[data-mark=out]").allTextContents(), ["1", "2", "3", "0"]);
    await page.click("#close-hint");
    assert.deepEqual([await page.isVisible("#hint"), await litRows(page, ".rows")], [false, []]);
    await page.click("#open-hint");
    await page.click("#best-guess");
    await see(page, "#hint", "for the first time");
    const best = await page.getAttribute("#use-best", "data-draft");
    await page.click("#use-best");
    assert.deepEqual(await page.locator(".cell").allTextContents(), [...best]);
  });

  test("a sheet prints its puzzles on one page of A4 or Letter, and the answers after them", async () => {
    const page = await site.visit("/puzzle/sheet?level=hard&length=5&seed=1&words=yes");
    await page.emulateMedia({ media: "print" });
    assert.deepEqual([await page.locator(".tasks article").count(), await page.isVisible(".top")], [6, false]);
    const pages = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
    const whole = await pages("Letter");
    await page.locator(".solutions").evaluate((solutions) => solutions.remove());
    assert.deepEqual([await pages("A4"), await pages("Letter"), whole > 1], [1, 1, true]);
  });
});

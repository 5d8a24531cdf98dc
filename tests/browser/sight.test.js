// What the player needs stays in sight. With SCREENSHOTS=folder, each screen is also pictured.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { startServer, startStaticHost } from "./support/hosts.js";
import { gameId, importGames, jsonFile } from "./support/imports.js";
import { enter, follow, gather, see, settle, useSite } from "./support/browser.js";
import { assertInSight, phone, tapIn } from "./support/touch.js";

/** Width, height, guesses and language. */
const SCREENS = [[360, 640, 12, "zh-TW"], [375, 530, 12, "en-US"], [1366, 650, 20, "en-US"]];
const KEYPAD = ["#code", "#entry .primary", ".key", "#erase"];
const NEWEST = ".rows li:last-child";

/** Rules, a secret, and guesses that draw the widest replies of each face. */
const WIDEST = [
  ...[4, 5, 6].flatMap((length) => {
    const secret = "123456".slice(0, length);
    const allMisplaced = secret.slice(1) + secret[0];
    return ["1a2b", "mastermind"].map((game) => [{ game, length }, secret, [allMisplaced, secret]]);
  }),
  [{ game: "baseball" }, "123", ["456", "231", "123"]],
  ...[3, 4, 5, 6].map((digits) => {
    const [low, secret, high] = [..."159"].map((digit) => digit.repeat(digits));
    return [{ game: "highlow", range: `1-${high}` }, secret, [low, high, secret]];
  }),
];

/** The same guesses under each layout of a board. @param {object} rules @param {string} secret @param {string[]} guesses */
function layouts(rules, secret, guesses) {
  const moves = (seats) => guesses.flatMap((guess) => seats.map((seat) => `${seat} guess ${guess}`));
  const inTurn = guesses.map((guess, turn) => `${turn % 2} guess ${guess}`);
  return [
    { rules, secret, moves: moves([0]) },
    { rules, mode: "duel", seats: 2, moves: [`0 hide ${secret}`, `1 hide ${secret}`, ...moves([0, 1])] },
    ...(rules.range ? [{ rules, mode: "bomb", seats: 2, secret, moves: inTurn }] : []),
  ];
}

/** The text of each row that wraps or overflows, after checking how many there are. @param {import("./support/browser.js").Page} page @param {number} count */
async function brokenRows(page, count) {
  assert.equal(await page.locator(".rows li").count(), count, page.url());
  return page.locator(".rows li").evaluateAll((rows) => {
    const isBroken = (row) => {
      const [code, reply] = [".code", ".reply"].map((part) => row.querySelector(part).getBoundingClientRect());
      const tileTops = new Set([...row.querySelectorAll(".tile")].map((tile) => tile.getBoundingClientRect().top));
      return reply.top >= code.bottom || tileTops.size > 1 || reply.right > row.getBoundingClientRect().right + 1;
    };
    return rows.filter(isBroken).map((row) => row.textContent);
  });
}

/** Like `enter`, but from inside the page, which is quicker for the many moves that fill a board. @param {import("./support/browser.js").Page} page @param {string} code */
function enterQuickly(page, code) {
  return page.evaluate(async (code) => {
    const until = async (selector) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      return document.querySelector(selector);
    };
    const button = await until("#entry .primary:enabled");
    document.querySelector("#code").value = code;
    button.click();
    await until("#entry:not([aria-busy]), #result");
  }, code);
}

/** @param {ReturnType<useSite>} site @param {[number, number, number, string]} screen */
function testLongGames(site, [width, height, guesses, locale]) {
  test(`long games at ${width}×${height}`, async () => {
    const page = await site.visit("/play?mode=evil&game=highlow&range=1-1000&tries=30", { ...phone(width, height), locale });
    for (let turn = 1; turn < guesses; turn++) await enterQuickly(page, `${turn}`);
    await tapIn(page, "99");
    await assertInSight(page, [NEWEST, ".range p", ".status", ...KEYPAD]);
    await page.tap("[value=hint]");
    await tapIn(page, "0");
    await assertInSight(page, [NEWEST, ".range p", ".status", ".hint", "#entry .error", ...KEYPAD]);

    await site.open(page, "/play?mode=computer&level=easy&game=highlow&range=1-1000000000000000000");
    // From the middle, the computer's random guesses are about eighty away.
    await enter(page, "500000000000000000");
    for (let turn = 1; turn <= guesses; turn++) await enterQuickly(page, `${turn}`);
    await assertInSight(page, [NEWEST, ".range p", ...KEYPAD]);
  });
}

// The static site has the same styles and scripts, but minified, so it takes one of the screens.
describe("on the static site", () => {
  const site = useSite(startStaticHost);

  testLongGames(site, SCREENS[0]);

  test("a returning player sees their game first, with its marks", async () => {
    const first = await site.visit("/play?mode=evil", phone(375, 530));
    await tapIn(first, "0123");
    await first.tap("#mark");
    for (const key of "0117") await first.tap(`[data-key="${key}"]`);
    await settle(first);
    const page = await site.tab(first, "/");
    await first.close();
    await assertInSight(page, ["main > #resume:first-child", ...KEYPAD]);
    await follow(page, "#resume");
    const marks = await page.locator(".key[data-mark]").evaluateAll((keys) => keys.map((key) => key.getAttribute("aria-label")));
    assert.deepEqual(marks, ["0, ruled out", "1, certain", "7, ruled out"]);
  });
});

describe("on the server", () => {
  const site = useSite(startServer);

  for (const screen of SCREENS.slice(1)) testLongGames(site, screen);

  for (const locale of ["en-US", "zh-TW"]) {
    test(`a row and its reply stay on one line up to 6 places at 320 px, in ${locale}`, async () => {
      const page = await site.visit("/history", { ...phone(320), locale, reducedMotion: "reduce" });
      const games = WIDEST.flatMap((widest) => layouts(...widest));
      await importGames(page, games);
      const broken = [];
      for (const [number, { mode = "solo", moves }] of games.entries()) {
        await site.open(page, `/games/${gameId(number)}`);
        const rows = await brokenRows(page, moves.filter((move) => move.includes("guess")).length);
        broken.push(...rows.map((row) => `${mode}: ${row}`));
      }
      for (const [rules, , [guess]] of WIDEST) {
        await site.open(page, `/crack?${new URLSearchParams({ ...rules, add: `${guess}=${rules.range ? "too low" : `0A${rules.length ?? 0}B`}` })}`);
        broken.push(...(await brokenRows(page, 1)).map((row) => `crack: ${row}`));
      }
      assert.deepEqual(broken, []);
    });
  }

  test("the helper's advice stays beside the row being typed", async () => {
    const page = await site.visit("/helper?length=6", phone(375, 530));
    for (let row = 1; row <= 12; row++) {
      await page.getByLabel(`Guess ${row}`, { exact: true }).fill("012389");
      await page.getByLabel(`Reply ${row}`, { exact: true }).fill("0A3B");
      await page.keyboard.press("Enter");
      await settle(page);
    }
    await assertInSight(page, ["[data-next] input", ".use"]);
  });

  test("the history shows the last import's result, and no earlier one", async () => {
    const page = await site.visit("/history", phone(375, 530));
    const won = (number) => ({ rules: { game: "highlow", range: `1-${(number % 13) + 1}` }, secret: "1", moves: ["0 guess 1"] });
    await importGames(page, Array.from({ length: 101 }, (_, number) => won(number)));
    await assertInSight(page, ["#imported"]);
    await page.setInputFiles("#import", jsonFile({}));
    await see(page, "#transfer .error", "Not a whole");
    assert.equal(await page.locator("#imported").count(), 0);
  });
});

describe("in a room", () => {
  const site = useSite();

  for (const [width, height, guesses, locale] of SCREENS) {
    test(`long games at ${width}×${height}`, async () => {
      for (const [mode, sights] of Object.entries({ duel: [NEWEST], race: [".rows .newest", "#news"], bomb: [NEWEST, ".range p"] })) {
        const pages = await gather(site, mode, ["Amy", "小明"], { ...phone(width, height), locale }, { range: "1-1000000000", game: "highlow" });
        if (mode === "duel") for (const page of pages) await enter(page, "1000000000");
        else await pages[0].tap("#start");
        for (let turn = 1; turn <= 2 * guesses; turn++) {
          // In the race, one is far behind.
          await enterQuickly(pages[mode === "race" ? Number(turn === 1) : turn % 2], `${turn}`);
        }
        await pages[1].locator(".rows li").nth(2 * guesses - 1).waitFor();
        for (const page of pages) await assertInSight(page, [...sights, ".status", ...KEYPAD]);
      }
    });
  }
});

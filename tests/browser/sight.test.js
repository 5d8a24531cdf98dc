// What the player needs stays in sight at the extremes: wide rows, long games and large text.

import assert from "node:assert/strict";
import { test } from "node:test";

import { enter, gather, see, settle, useSite } from "./support/browser.js";
import { gameId, importGames, jsonFile } from "./support/imports.js";
import { assertInSight, phone } from "./support/touch.js";

const site = useSite();
const TYPING = ["#draft", "#send", ".key", "#erase"];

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
    const button = await until("#send:enabled");
    document.querySelector("#code").value = code;
    button.click();
    await until("#entry:not([aria-busy]), #result");
  }, code);
}

test("a row and its reply stay on one line up to 6 places at 320 px", async () => {
  const page = await site.visit("/history", phone(320));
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

test("the newest row comes back into view after the board has been scrolled, and at 200% text size too", async () => {
  const page = await site.visit("/play?length=6", phone(320, 568));
  for (let turn = 0; turn < 9; turn++) await enterQuickly(page, `${turn}${"012345678".replace(turn, "").slice(0, 5)}`);
  await page.locator(".rows li").first().scrollIntoViewIfNeeded();
  await enter(page, "987654");
  await assertInSight(page, [".newest", ...TYPING]);
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await enter(page, "1123");
  await assertInSight(page, [".newest", "#entry .error", ...TYPING]);
  for (const path of ["/new", "/history", "/new/custom"]) {
    await site.open(page, path);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    await assertInSight(page, ["footer a"]);
  }
});

test("the largest numbers fit, in a duel too", async () => {
  const page = await site.visit("/play?mode=computer&level=easy&game=highlow&range=1-1000000000000000000", phone(320, 568));
  // From the middle, the computer's random guesses are about eighty away.
  await enter(page, "500000000000000000");
  for (let turn = 1; turn <= 8; turn++) await enterQuickly(page, `${turn}`);
  await assertInSight(page, [".newest", "#range", ...TYPING]);
});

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

for (const [mode, sights] of Object.entries({ duel: [], race: [".progress"], bomb: ["#range"] })) {
  test(`a long ${mode} in a room`, async () => {
    const pages = await gather(site, mode, ["Amy", "小明"], phone(320, 568), { range: "1-1000000000", game: "highlow" });
    if (mode === "duel") for (const page of pages) await enter(page, "1000000000");
    else await pages[0].tap("#start");
    for (let turn = 1; turn <= 16; turn++) await enterQuickly(pages[turn % 2], `${turn}`);
    for (const [width, height] of [[320, 568], [844, 390]]) {
      await pages[0].setViewportSize({ width, height });
      await assertInSight(pages[0], [...sights, ".newest", ".status", ...TYPING]);
    }
  });
}

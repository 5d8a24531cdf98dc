// Each mode of a room, played to its end through a reload and a restart of the server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { clues, enter, gather, giveUp, playOut, see, useSite } from "./support/browser.js";

const site = useSite();

/** One player reloads and the server is killed. The others must come back by themselves. @param {import("./support/browser.js").Page[]} pages */
async function reloadAndRestart(pages) {
  await pages[0].reload();
  await pages[0].locator("#members").waitFor();
  const hearsAgain = (page) => new Promise((heard) => page.on("websocket", (socket) => socket.on("framereceived", heard)));
  const back = pages.map(hearsAgain);
  await site.restart();
  await Promise.all(back);
}

test("one hides and the other guesses, then they swap", async () => {
  const [amy, bob] = await gather(site, "friend", ["Amy", "<b>Bob</b>"]);
  await see(amy, "#members", "<b>Bob</b>");
  await see(bob, ".status", "Amy is choosing a secret");
  await enter(amy, "5234");
  await enter(bob, "5346");
  await see(amy, ".rows li", "1A2B");
  await reloadAndRestart([amy, bob]);
  await enter(bob, "5234");
  await see(amy, "#outcome", "<b>Bob</b> got it in 2 guesses");
  await amy.locator(".grades").waitFor();
  await amy.click("#start");
  await see(bob, "#rematch", "Ready for the next game: Amy");
  await bob.click("#start");
  await enter(bob, "0941");
  await enter(amy, "941");
  await see(amy, "#entry .error", "Did you mean 0941?");
  await enter(amy, "941");
  await see(bob, "#members", /Amy.*1 found, 1 guess.*1 found, 2 guesses/);
});

test("a duel gives equal turns, keeps half-typed text, and ends with both reviews", async () => {
  const [amy, bob] = await gather(site, "duel", ["Amy", "Bob"]);
  await enter(amy, "1234");
  await enter(bob, "5678");
  await see(amy, ".status", "Bob's turn");
  await amy.fill("#code", "56");
  await enter(bob, "1243");
  await see(amy, "#announcer", "Bob, Guess 1, 1 2 4 3, 2A2B. Your turn.");
  assert.equal(await amy.inputValue("#code"), "56");
  await enter(amy, "5687");
  await reloadAndRestart([bob, amy]);
  await enter(bob, "1234");
  await see(amy, ".status", "One guess left for a draw");
  await enter(amy, "5678");
  for (const page of [amy, bob]) {
    await see(page, "#outcome", "A draw");
    await page.locator(".grades").waitFor();
    await see(page, "#reviews", "Review: ");
  }
});

test("a race shows the others' progress but not their guesses", async () => {
  const [amy, bob, cyd] = await gather(site, "race", ["Amy", "Bob", "Cyd"]);
  await amy.click("#start");
  await giveUp(cyd);
  await enter(bob, "9876");
  await reloadAndRestart([amy, bob, cyd]);
  await see(amy, ".progress", /#1 \dA\dB/);
  assert.doesNotMatch(await amy.textContent("main"), /9\s*8\s*7\s*6/);
  assert.equal((await clues(bob)).length, 1);
  await playOut(amy);
  for (const page of [bob, cyd]) await see(page, "#outcome", "Amy wins");
  await see(amy, "#board", "9 8 7 6");
});

test("the bomb goes round until somebody hits it", async () => {
  const names = ["Amy", "Bob", "小明"];
  const pages = await gather(site, "bomb", names);
  await pages[0].click("#start");
  await enter(pages[1], "101");
  await see(pages[1], "#entry .error", "Out of range");
  await reloadAndRestart(pages);
  for (let turn = 1; ; turn++) {
    const page = pages[turn % 3];
    await see(page, ".status", "Your turn");
    const [low, high = low] = (await page.textContent(".range p")).match(/\d+/g).map(Number);
    await enter(page, String((low + high) >> 1));
    if (!(await page.locator("#result").count())) continue;
    await see(page, ".newest", "boom");
    return see(pages[(turn + 1) % 3], "#outcome", `${names[turn % 3]} hit the bomb`);
  }
});

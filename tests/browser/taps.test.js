// A tap does what the player meant.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { clues, follow, gather, playOut, reload, see, settle, useSite } from "./support/browser.js";
import { HOSTS } from "./support/hosts.js";
import { aim, holdRequests, phone, stopClock, tapIn, tapOut } from "./support/touch.js";

const EVIL = "/play?mode=evil";
/** How long a control that has just appeared or moved ignores taps. */
const GUARD_MS = 500;

/** @param {import("./support/browser.js").Page} page */
async function guesses(page) {
  return (await clues(page)).map((clue) => clue.split("=")[0]);
}

for (const [name, startHost] of Object.entries(HOSTS)) {
  describe(name, () => {
    const site = useSite(startHost);

    test("guesses entered while one is out are all sent, and the wait shows", async () => {
      const page = await site.visit(EVIL, phone());
      const release = await holdRequests(page);
      for (const code of ["0123", "1189", "4567"]) await tapOut(page, code);
      await see(page, "#waiting", "One moment");
      await release();
      assert.deepEqual(await guesses(page), ["0123", "4567"]);
      await see(page, "#entry .error", "1189: 1 is repeated");
      await page.locator("#waiting:empty").waitFor({ state: "attached" });
    });

    test("the chooser offers digits, forgets another game's changes, and is as it was after Back", async () => {
      const page = await site.visit("/new", phone());
      await page.tap("[value=highlow]");
      await page.tap("text=3 digits");
      await page.tap(".custom summary");
      await page.fill("[name=tries]", "9");
      await follow(page, ".chooser .primary");
      await see(page, ".range", "100-999");
      await page.goBack();
      await page.locator(".custom[open]").waitFor();
      assert.deepEqual([await page.inputValue("[name=tries]"), await page.isChecked("[name=digits][value='3']")], ["9", true]);

      await site.open(page, "/helper?length=5");
      await page.tap("#rules > summary");
      await page.tap("[value=mastermind]");
      await follow(page, "#rules button");
      await see(page, ".heading", "4 pegs (1-6)");
    });
  });
}

describe("with scripts that both hosts share", () => {
  const site = useSite();

  test("the keypad types and marks on a phone, and a double click makes one move", async () => {
    const page = await site.visit("/play?length=8", { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
    for (const key of "012345679") await page.tap(`[data-key="${key}"]`);
    await page.tap("#erase");
    await page.tap('[data-key="8"]');
    await page.dblclick("#entry .primary");
    await see(page, ".rows li", "0 1 2 3 4 5 6 8");
    await page.tap("#mark");
    for (const key of "011") await page.tap(`[data-key="${key}"]`);
    await settle(page);
    await reload(page);
    assert.equal((await clues(page)).length, 1);
    assert.equal(await page.textContent('.tile[data-mark="out"]'), "0");
    assert.equal(await page.getAttribute('[data-key="1"]', "aria-label"), "1, certain");
  });

  test("a key and Guess in quick succession are sent, and a double tap sends once", async () => {
    const page = await site.visit(EVIL, phone());
    const taps = [];
    for (const selector of [..."0124"].map((key) => `[data-key="${key}"]`)) taps.push(await aim(page, selector));
    const guess = await aim(page, "#entry .primary");
    await stopClock(page);
    for (const tap of [...taps, guess, guess]) await tap();
    await settle(page);
    assert.deepEqual([await guesses(page), await page.textContent("#entry .error")], [["0124"], ""]);
  });

  test("a guess behind the one that ends the game is said to be unsent", async () => {
    const page = await site.visit(`${EVIL}&tries=1`, phone());
    const release = await holdRequests(page);
    for (const code of ["0123", "4567"]) await tapOut(page, code);
    await release();
    await see(page, "#notice", "4567: Not played");
  });

  test("a short guess and a repeated one are each asked about once", async () => {
    const page = await site.visit(EVIL, phone());
    const guess = await aim(page, "#entry .primary");
    await stopClock(page);
    for (const [code, question, played] of [["357", "Did you mean 0357?", 0], ["0357", "was guess 1 already", 1]]) {
      await tapOut(page, code);
      await page.locator("#entry .primary[data-guarded]").waitFor();
      await guess();
      await settle(page);
      await see(page, "#entry .error", question);
      assert.equal((await guesses(page)).length, played);
      await page.clock.runFor(GUARD_MS);
      await guess();
      await settle(page);
      await page.clock.runFor(GUARD_MS);
    }
    assert.deepEqual(await guesses(page), ["0357", "0357"]);
  });

  test("what appears after giving up takes no second tap, wherever it lands", async () => {
    const page = await site.visit(EVIL, phone());
    await page.tap("#give-up summary");
    await page.evaluate(() => {
      new MutationObserver((_, watcher) => {
        if (!document.querySelector("#result")) return;
        watcher.disconnect();
        const hits = [...document.querySelectorAll("main a, footer a")].map((link) => link.getBoundingClientRect());
        window.tappableLinks = hits.map((box) => document.elementFromPoint(box.x + 9, box.y + 9)).filter((hit) => hit?.closest("a")).length;
      }).observe(document.body, { childList: true, subtree: true });
    });
    const sure = await aim(page, "#give-up button");
    await stopClock(page);
    await sure();
    await page.locator("#result").waitFor();
    await sure();
    assert.equal(await page.evaluate(() => window.tappableLinks), 0);
    await see(page, "#outcome", "You gave up");
    await page.clock.resume();
    await follow(page, "#again");
    await see(page, ".example", "For example");
  });

  test("a double tap on Hint takes one hint", async () => {
    const page = await site.visit(EVIL, phone());
    const hint = await aim(page, "[value=hint]");
    await stopClock(page);
    const release = await holdRequests(page);
    // One more tap before the answer comes, and one just after.
    await hint();
    await hint();
    await release();
    await hint();
    await settle(page);
    assert.doesNotMatch(await page.textContent(".hint"), /best guess/);
    await page.clock.runFor(GUARD_MS);
    await page.tap("[value=hint]");
    await see(page, ".hint", /best guess/);
  });

  test("when a rival wins the race, the next digits hit nothing", async () => {
    const [amy, bob] = await gather(site, "race", ["Amy", "Bob"], phone());
    await amy.tap("#start");
    await tapIn(bob, "0123");
    const keys = [];
    for (const key of "0123456789") keys.push(await aim(bob, `[data-key="${key}"]`));
    const sent = [];
    bob.on("request", (request) => request.method() === "POST" && sent.push(request.postData()));
    await stopClock(bob);
    await playOut(amy);
    await see(bob, "#outcome", "Amy wins");
    const pointerEvents = await bob.locator("#start, #leave summary").evaluateAll((all) => all.map((it) => getComputedStyle(it).pointerEvents));
    for (const key of keys) await key();
    await settle(bob);
    assert.deepEqual([pointerEvents, sent], [["none", "none"], []]);
  });
});

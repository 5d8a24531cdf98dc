// A lesson from its first screen to the tick on the path, and the game that ends the path.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { clues, enter, follow, reload, see, settle, useSite } from "./support/browser.js";
import { HOSTS } from "./support/hosts.js";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** @param {import("./support/browser.js").Page} page */
async function audit(page) {
  await page.evaluate(AXE);
  const violations = await page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], page.url());
}

/** @param {import("./support/browser.js").Page} page @param {string} selector */
async function press(page, selector) {
  await page.click(selector);
  await settle(page);
}

for (const [name, startHost] of Object.entries(HOSTS)) {
  describe(name, () => {
    const site = useSite(startHost);

    test("digits are tapped on the board or the keys, and the finished lesson is saved", async () => {
      const page = await site.visit("/learn/rule-out", { reducedMotion: "reduce" });
      await page.focus("#next");
      for (const said of ["add the two numbers", "0123 has none right"]) {
        await page.keyboard.press("Enter");
        await see(page, "#remark", said);
        await settle(page);
      }
      await audit(page);

      // The last exercise rules out its first row, and what its third row adds to the first two.
      await site.open(page, "/learn/rule-out?exercise=3");
      const [first, second, third] = (await clues(page)).map((clue) => [...clue.slice(0, 4)]);
      for (const tile of await page.locator("ol.rows li:first-child .tile").all()) await tile.click();
      assert.equal(await page.locator(".rows [data-mark=out]").count(), 7);
      await press(page, "#send");
      await see(page, "#wrong", "You missed");
      await audit(page);
      for (const digit of third.filter((it) => ![...first, ...second].includes(it))) await page.check(`.pick [value="${digit}"]`);
      await press(page, "#send");
      await see(page, "#outcome", "Lesson finished!");

      await follow(page, "#to-path");
      await reload(page);
      await see(page, ".finished", "Rule digits out");
      await audit(page);
    });

    test("with guesses checked, one that breaks a row is played only when it is sent again", async () => {
      const page = await site.visit("/play?mode=evil");
      await page.click("#menu > summary");
      await press(page, "#check-switch");
      await page.locator("#check-switch[aria-checked=true]").waitFor();
      await page.keyboard.press("Escape");
      for (const guess of ["0123", "3210"]) await enter(page, guess);
      await see(page, "#entry .error", "Look at row 1.");
      assert.equal((await clues(page)).length, 1);
      await enter(page, "3210");
      assert.equal((await clues(page)).length, 2);
    });
  });
}

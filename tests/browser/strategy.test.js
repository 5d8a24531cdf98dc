// The page that `solve --sheet` writes.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { terminal } from "./support/hosts.js";
import { launchChromium } from "./support/browser.js";

const folder = mkdtempSync(join(tmpdir(), "cowbell-"));
let page;

before(async () => {
  const file = join(folder, "sheet.html");
  terminal(["solve", "--sheet", file, "--lang", "en"]);
  page = await (await launchChromium()).newPage({ viewport: { width: 320, height: 640 } });
  await page.goto(pathToFileURL(file).href);
});
after(async () => {
  await page?.context().browser().close();
  rmSync(folder, { recursive: true });
});

/** @param {string} guess @param {string} secret */
function score(guess, secret) {
  const a = [...guess].filter((digit, place) => digit === secret[place]).length;
  return `${a}A${[...guess].filter((digit) => secret.includes(digit)).length - a}B`;
}

test("choosing each reply leads to the secret, and a reply can be taken back", async () => {
  for (const secret of ["9876", "5930", "1023"]) {
    let turn = page.locator("#follow");
    for (let guesses = 1; ; guesses++) {
      const guess = await turn.locator("> p > b").textContent();
      assert.ok(guesses <= 7, secret);
      if (guess === secret) break;
      await turn.locator("> div > details > summary", { hasText: score(guess, secret) }).click();
      assert.equal(await turn.locator("> div > details:visible").count(), 1);
      turn = turn.locator("> div > [open]");
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await page.click("#follow > div > [open] > summary");
    assert.equal(await page.locator("#follow > div > details:visible").count(), 13);
  }
});

test("the opening prints on one page of A4 or Letter", async () => {
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.isVisible("#follow"), await page.locator("tr:visible").count()], [false, 13]);
  const pages = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
  assert.deepEqual([await pages("A4"), await pages("Letter")], [1, 1]);
});

// The helper, for a game that is played elsewhere.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";

import { clues, enter, litRows, reload, see, settle, useSite } from "./support/browser.js";
import { HOSTS, binary } from "./support/hosts.js";
import { holdRequests, phone } from "./support/touch.js";

/** @param {import("./support/browser.js").Page} page @param {string} name */
function values(page, name) {
  return page.locator(`.sheet [name=${name}]`).evaluateAll((inputs) => inputs.map((input) => input.value));
}

for (const [name, startHost] of Object.entries(HOSTS)) {
  describe(name, () => {
    const site = useSite(startHost);

    test("the helper takes typed and pasted rows, marks a slip, and fixes or deletes it", async () => {
      const page = await site.visit("/helper");
      await page.getByLabel("Guess 1").fill("123");
      await page.getByLabel("Reply 1").fill("0 0");
      await page.keyboard.press("Enter");
      await see(page, ".sheet .error", "Did you mean 0123?");
      await settle(page);
      await page.keyboard.press("Enter");
      await see(page, ".advice h2", "360 secrets");
      await page.click("#paste summary");
      await page.fill("[name=add]", "4567 0A4B\n4589：０Ａ０Ｂ");
      await page.click("#update");
      assert.equal(await page.inputValue(".suspect [name=guess]"), "4589");
      await page.click(".mends >> text=0A2B");
      await see(page, ".advice h2", "9 secrets");
      assert.deepEqual(await page.locator(".grid tbody tr").nth(4).locator("td").allTextContents(), ["–ruled out", "33%", "33%", "33%"]);
      await page.getByLabel("Delete row 2").click();
      await see(page, ".advice h2", "84 secrets");
      await page.getByLabel("Reply 2").fill("2A2B");
      await page.click("#update");
      await see(page, ".advice h2", "6 secrets");
      await reload(page);
      assert.equal(await page.getByLabel("Guess 2").inputValue(), "4589");
    });

    test("a long chat gives its rows, which a reload keeps", async () => {
      const page = await site.visit("/helper");
      const talk = "下午09:05\t阿明\t今天天氣真好，等等一起去吃飯\n".repeat(340);
      await page.click("#paste summary");
      await page.fill("[name=add]", `${talk}下午09:06\t阿明\t4071\n下午09:06\t小華\t1A1B\n下午09:07\t小華\t打錯 是2A1B`);
      await page.click("#add");
      await page.click(".unclear >> text=4071 2A1B");
      await see(page, ".advice h2", "72 secrets");
      await reload(page);
      assert.deepEqual(await values(page, "reply"), ["2A1B", ""]);
    });

    test("an edit in the helper while an answer is out stays", async () => {
      const page = await site.visit("/helper?add=0123=0A2B%0A4567=0A1B%0A5346=1A2B", phone());
      const release = await holdRequests(page);
      await page.getByLabel("Delete row 2").tap();
      await page.getByLabel("Reply 3").fill("1A1B");
      await page.getByLabel("Guess 4").fill("78");
      await release();
      assert.deepEqual([await values(page, "guess"), await values(page, "reply")], [["0123", "5346", "78"], ["0A2B", "1A1B", ""]]);
    });
  });
}

describe("with scripts that both hosts share", () => {
  const site = useSite();

  test("the helper keeps a pasted chat, shows how it was read, and adds only what is new", async () => {
    const page = await site.visit("/helper");
    const guesses = () => page.locator(".sheet li:not([data-next]) [name=guess]").evaluateAll((all) => all.map((it) => it.value));
    const chat = "9:05 Al 4071\n9:06 Bo <i>hm</i>\n9:06 Bo 2A1B\n9:07 Al 9825\n9:07 Bo 1A0B";
    await page.getByLabel("Guess 1").evaluate((field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, chat);
    await see(page, "#read", 'Read as: 4071 2A1B, 9825 1A0B.Left out line 2: "9:06 Bo <i>hm</i>"');
    assert.equal(await page.inputValue("[name=add]"), chat);
    await page.getByLabel("Reply 2").fill("0A1B");
    await page.click("#update");
    await settle(page);
    await page.fill("[name=add]", `${chat}\n9:08 Al 4093\n9:08 Bo 2A0B`);
    await page.click("#add");
    await see(page, "#read", "New rows: 1. Here already: 2.");
    assert.deepEqual([await guesses(), await page.getByLabel("Reply 2").inputValue()], [["4071", "9825", "4093"], "0A1B"]);
    await page.click("#menu > summary");
    await page.click("#clear");
    await see(page, ".advice h2", "5040");
    assert.equal(await page.inputValue("[name=add]"), "");
  });

  test("the helper asks what a pair means, and offers the rules that would fit", async () => {
    const page = await site.visit("/helper");
    await page.click("#paste summary");
    await page.fill("[name=add]", "try,p,q\n4071,3,2\n7777,1,1");
    await page.click("#add");
    await page.click(".unclear >> text=4071 2A1B");
    await settle(page);
    await page.click("#trouble >> text=repeats allowed in guesses");
    await see(page, "#read", "4071 2A1B, 7777 1A0B");
  });

  test("a refused text that is folded away doesn't block a typed row", async () => {
    const page = await site.visit("/helper");
    await page.click("#paste summary");
    await page.fill("[name=add]", "0123 1A\n".repeat(201));
    await page.click("#add");
    await see(page, ".sheet .error", "Too many clues");
    await page.click("#paste summary");
    await page.getByLabel("Guess 1").fill("4071");
    await page.getByLabel("Reply 1").fill("2A1B");
    await page.click("#update");
    await see(page, ".advice h2", "72 secrets");
  });

  test("two deletes in the helper while an answer is out both hold", async () => {
    const page = await site.visit("/helper?add=0123=0A2B%0A4567=0A1B%0A5346=1A2B", phone());
    const release = await holdRequests(page);
    for (const row of [1, 3]) await page.getByLabel(`Delete row ${row}`).tap();
    await release();
    assert.deepEqual(await values(page, "guess"), ["4567", ""]);
  });

  test("the helper takes its suggestion, fixes a reply past a half-typed row, undoes, and says when it is won", async () => {
    const page = await site.visit("/helper?add=0123=0A0B%0A4567=0A4B%0A4589=0A0B", phone());
    const tap = (selector) => page.tap(selector).then(() => settle(page));
    await page.getByLabel("Guess 4").fill("54");
    await tap(".mends >> text=0A2B");
    assert.deepEqual([await values(page, "guess"), (await values(page, "reply"))[2]], [["0123", "4567", "4589", "54"], "0A2B"]);
    await tap("#undo");
    assert.equal((await values(page, "reply"))[2], "0A0B");
    for (const selector of ['[aria-label="Delete row 3"]', "#menu > summary", "#clear", "#undo", ".use"]) await tap(selector);
    const suggested = await page.getAttribute(".use", "data-use");
    assert.deepEqual(await values(page, "guess"), ["0123", "4567", suggested]);
    await page.keyboard.type("4A\n");
    await see(page, ".solved", `the secret is ${suggested}, found in 3 guesses`);
  });

  test("the helper reveals one step at a time, and lights its rows", async () => {
    const page = await site.visit("/helper?add=682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B", phone());
    await page.click("#why summary");
    await page.locator(".sheet li.lit").waitFor();
    assert.deepEqual([await page.locator(".steps > li:visible").count(), await litRows(page, ".sheet ol")], [1, [4]]);
    assert.deepEqual(await page.locator(".steps > li:visible .tile.lit").allTextContents(), ["7", "3", "8"]);
    await page.click(".next-step");
    assert.deepEqual([await page.locator(".steps > li:visible").count(), await litRows(page, ".sheet ol")], [2, [5]]);
    while (await page.isVisible(".next-step")) await page.click(".next-step");
    assert.equal(await page.locator(".upshot:visible").textContent(), "So the secret is 042.");
  });

  test("a board that is copied from the page can be pasted back", async () => {
    for (const [flags, path, guesses] of [[[], "/", ["0123", "4567"]], [["--game", "mastermind"], "/play?game=mastermind", ["1123", "4456"]]]) {
      const page = await site.visit(path);
      for (const guess of guesses) if (!(await page.locator("#result").count())) await enter(page, guess);
      const copied = await page.locator(".rows").evaluate((rows) => (getSelection().selectAllChildren(rows), `${getSelection()}`));
      const read = JSON.parse(execFileSync(binary, ["hint", "--json", "--file", "-", ...flags], { input: copied, stdio: "pipe" }));
      assert.deepEqual(read.clues, (await clues(page)).map((clue) => clue.replace("black", "A").replace("white", "B")));
    }
  });
});

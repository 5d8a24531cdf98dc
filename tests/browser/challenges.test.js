// Challenges that a server keeps, and those that a link carries.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { startStaticHost, terminal } from "./support/hosts.js";
import { clues, enter, follow, giveUp, openFromMenu, playOut, reload, see, settle, useSite } from "./support/browser.js";
import { assertInSight, phone } from "./support/touch.js";

/** What a tap on `button` hands to the share sheet. @param {import("./support/browser.js").Page} page @param {string} button */
async function shared(page, button) {
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window.sharedText = text)));
  await page.click(button);
  return page.evaluate(() => window.sharedText);
}

describe("on a server", () => {
  const site = useSite();

  /** @param {string} link @param {string} name */
  async function join(link, name) {
    const page = await site.visit(link, phone());
    await see(page, "#door", "At most 8 tries");
    await page.fill("[name=name]", name);
    await page.keyboard.press("Enter");
    await page.locator("#draft").waitFor();
    return page;
  }

  test("three play at different times, through a restart, while the maker watches", async () => {
    const maker = await site.visit("/rooms");
    await follow(maker, "#to-challenges");
    for (const [name, value] of [["[name=name]", "林老師"], ["[name=title]", "七年二班"], ["[name=tries]", "8"], ["#code", "5234"]]) await maker.fill(name, value);
    await follow(maker, ".send .primary");
    const link = await maker.textContent("#link");
    assert.match(await shared(maker, ".invitation .share"), new RegExp(`^Can you find my secret.*\\n${link}$`));

    const amy = await join(link, "Amy");
    assert.equal(await amy.locator("#ask-hint").count(), 0);
    for (const guess of ["0123", "5346", "5234"]) await enter(amy, guess);
    await amy.locator(".grades").waitFor();
    const ming = await join(link, "小明");
    await enter(ming, "9876");
    await see(maker, "#player-2", /小明unfinished1/);
    assert.equal(await ming.locator("#standings").count(), 0);

    await site.restart();
    await site.open(ming, "/challenges");
    await follow(ming, "#own a:has(.your-turn)");
    await enter(ming, "5234");
    await giveUp(await join(link, "=cmd"));
    await see(maker, "#progress", "3 of 3");
    assert.deepEqual(await maker.locator("tbody th").allTextContents(), ["小明", "Amy", "=cmd"]);
    assert.doesNotMatch((await maker.textContent("main")).replace(link, ""), /5234|0123|9876/);
    await see(amy, "#progress", "3 of 3");
    await follow(amy, "#player-2 a");
    await see(amy, "#rival", "9 8 7 6");

    const [download] = await Promise.all([maker.waitForEvent("download"), maker.click("#download")]);
    assert.match(download.suggestedFilename(), /^cowbell 七年二班 \d{4}-\d\d-\d\d\.csv$/);
    assert.match(readFileSync(await download.path(), "utf8"), /^\ufeffRank.*\r\n1,小明,found,2,.*\r\n2,Amy,found,3,0.10,.*\r\n,'=cmd,/);
    await maker.click("#remove-3 summary");
    await maker.click("#remove-3 .danger");
    await see(maker, "#progress", "2 of 2");
    await maker.click("text=Bring back =cmd");
    await see(maker, "#progress", "3 of 3");
    await follow(amy, "#challenge-back");
    assert.equal(await amy.inputValue("[name=tries]"), "8");
  });

  test("a lesson is run from a phone: the projector and a slow pupil follow by themselves", async () => {
    const maker = await site.visit("/challenges", phone());
    for (const [name, value] of [["[name=name]", "Teacher"], ["[name=tries]", "8"], ["#code", "5234"]]) await maker.fill(name, value);
    await follow(maker, ".send .primary");
    const link = await maker.textContent("#link");
    for (let number = 1; number < 30; number++) {
      const name = `${"ABCDEF"[number % 6]}${"aeiou"[number % 5]} 陳小明`;
      await fetch(link, { method: "POST", body: new URLSearchParams({ action: "join", name }), headers: { cookie: `cowbell_seat=${`${number}`.padStart(32, "0")}` } });
    }
    const pupil = await join(link, "Slow");
    await enter(pupil, "0123");
    await pupil.fill("#code", "45");
    const projector = await site.visit(await maker.textContent("#projector-link"), { viewport: { width: 1280, height: 720 } });
    await assertInSight(projector, [".qr", "#link", "#standings li"]);
    const sizes = await projector.locator("#standings b").evaluateAll((names) => names.map((name) => parseFloat(getComputedStyle(name).fontSize)));
    assert.deepEqual([sizes.length, Math.min(...sizes) >= 28], [30, true]);

    const order = (id) => maker.click(`#${id} summary`).then(() => maker.click(`#${id} :is(.danger, .primary)`));
    await see(maker, "#close", /Still playing \(30\).*Slow/);
    await order("close");
    await pupil.locator("#paused").waitFor();
    assert.deepEqual([await pupil.locator(".key:enabled, #send:enabled").count(), await clues(pupil)], [0, ["0123=0A2B"]]);
    await maker.click("#reopen");
    await pupil.locator("#send:enabled").waitFor();
    assert.equal(await pupil.inputValue("#code"), "45");
    await order("close");
    await order("reveal");
    for (const page of [projector, pupil]) await see(page, ".secrets", "5 2 3 4");
    await pupil.locator(".grades").waitFor();
    await order("again");
    await projector.locator(".qr").waitFor();
    await enter(pupil, "9876");
    await see(projector, "#player-30", /Slow.*1/);
  });

  test("a link from the terminal is played here too", async () => {
    const page = await site.visit(terminal(["challenge", "--secret", "5234", "--url", site.host.address("/")]).trim());
    await see(page, "h1", "Challenge");
    await enter(page, "5234");
    await see(page, "#outcome", "Got it in 1");
  });
});

describe("on the static site", () => {
  const site = useSite(startStaticHost);

  test("the link carries the game, which is played once and shared without spoilers", async () => {
    const maker = await site.visit("/challenges", phone());
    await maker.fill("#code", "941");
    await maker.click(".send .primary");
    await see(maker, ".send .error", "The secret must be");
    await settle(maker);
    await maker.fill("#code", "0941");
    await follow(maker, ".send .primary");
    const link = await maker.textContent("#link");
    assert.match(terminal(["play", "--challenge", link], "0941\n"), /4A0B/);
    await see(await site.visit(link.slice(0, -1)), "#refusal", "cut or mistyped");

    const friend = await site.visit(link, phone());
    await enter(friend, "1234");
    await site.open(friend, link);
    await enter(friend, "0941");
    assert.equal(await shared(friend, "#result .share"), `cowbell 1A2B Challenge: 2 guesses\n🔶🔶⬜⬜\n🟢🟢🟢🟢\n${link}`);
    await site.open(friend, "/challenges");
    await openFromMenu(friend, "have-code");
    await friend.fill("#have-code input", link.split("=").pop().toUpperCase());
    await follow(friend, "#have-code .primary");
    await reload(friend);
    await friend.locator(".grades").waitFor();
    await follow(friend, "#challenge-back");
    await follow(friend, ".send .primary");
    await follow(friend, "#play-too");
    await playOut(friend);
  });
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { clues, enter, giveUp, playOut, see, settle, useSite } from "./support.js";

const site = useSite();

test("the first page is a game, played to its review through a reload and a restart", async () => {
  const page = await site.visit("/");
  await page.keyboard.type("1123\n");
  await see(page, "#entry .error", "1 is repeated");
  assert.equal(await page.inputValue("#code"), "1123");
  await enter(page, "９４１");
  await see(page, "#announcer", /Guess 1, 0 9 4 1, \dA\dB/);
  const before = await clues(page);
  await site.restart();
  await page.reload();
  assert.deepEqual(await clues(page), before);
  await playOut(page);
  await see(page, "#outcome", "Congratulations");
  await see(page, ".review .falling", "5040 →");
  assert.equal(await page.locator(".turns li").count(), (await clues(page)).length);
});

test("the keypad types and marks on a phone, and a double click makes one move", async () => {
  const page = await site.visit("/play?length=8", { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
  for (const key of "012345679") await page.tap(`[data-key="${key}"]`);
  await page.tap("#erase");
  await page.tap('[data-key="8"]');
  await page.dblclick("#entry .primary");
  await see(page, ".rows li", "0 1 2 3 4 5 6 8");
  await page.tap("#mark");
  for (const key of "011") await page.tap(`[data-key="${key}"]`);
  await page.reload();
  assert.equal((await clues(page)).length, 1);
  assert.equal(await page.textContent('.tile[data-mark="out"]'), "0");
  assert.equal(await page.getAttribute('[data-key="1"]', "aria-label"), "1, certain");
});

test("a move whose answer is lost is sent again and counts once", async () => {
  const page = await site.visit("/play?length=8");
  await page.route("**/games/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await enter(page, "01234567");
  assert.equal((await clues(page)).length, 1);
});

test("custom rules, a limit on tries, hints and the shrinking range", async () => {
  const page = await site.visit("/new");
  await page.check("[value=evil]");
  await page.check("[value=highlow]");
  await page.click(".custom summary");
  await page.fill("[name=range]", "100-1");
  await page.fill("[name=tries]", "２");
  await page.click(".chooser .primary");
  await see(page, ".error", "LOW-HIGH");
  await page.fill("[name=range]", "1-100");
  await page.click(".chooser .primary");
  await enter(page, "25");
  await see(page, ".range", "26-100");
  assert.equal(await page.getAttribute(".range rect", "width"), "75.00%");
  await page.click("[value=hint]");
  await see(page, ".hint", "75 secrets");
  await settle(page);
  await page.click("[value=hint]");
  await see(page, ".hint", "The best guess is 63");
  await settle(page);
  await enter(page, "63");
  await see(page, "#outcome", "No tries left");
});

test("the daily goes by the visitor's date, and is played once", async () => {
  for (const timezoneId of ["Pacific/Kiritimati", "Etc/GMT+12"]) {
    const page = await site.visit("/", { timezoneId });
    await page.click("text=Daily");
    await giveUp(page);
    await page.goto("/play?mode=daily");
    await see(page, "#share", new Date().toLocaleDateString("sv", { timeZone: timezoneId }));
  }
});

test("a duel against the computer has equal turns", async () => {
  const page = await site.visit("/play?mode=computer&level=perfect&game=baseball");
  await enter(page, "987");
  await playOut(page, ["--game", "baseball"]);
  assert.equal(await page.locator(".rows").nth(1).locator("li").count(), (await clues(page)).length);
  await see(page, "#result", "The computer's secret was");
});

test("the computer finds the visitor's number", async () => {
  const page = await site.visit("/play?mode=crack&game=highlow");
  while (await page.locator(".answers").count()) {
    const guess = Number(await page.textContent(".best"));
    await page.click(`.answers >> text=${guess > 42 ? "too high" : guess < 42 ? "too low" : "correct"}`);
    await settle(page);
  }
  await see(page, "#outcome", "Your secret is 42");
});

test("the helper takes typed and pasted rows, marks a slip, and mends or deletes it", async () => {
  const page = await site.visit("/helper");
  await page.getByLabel("Guess 1").fill("123");
  await page.getByLabel("Reply 1").fill("0 0");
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
  await page.reload();
  assert.equal(await page.getByLabel("Guess 2").inputValue(), "4589");
});

test("a history moves to another browser by export and import", async () => {
  const page = await site.visit("/");
  await giveUp(page);
  await page.goto("/history");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
  const other = await site.visit("/history");
  await see(other, "main", "No games yet");
  await other.setInputFiles("#import", await download.path());
  await see(other, ".hint", "1 new");
  await see(other, ".list", "gave up");
});

test("the language comes from the browser, and the switch is remembered", async () => {
  const page = await site.visit("/", { locale: "zh-HK" });
  await see(page, ".heading", "猜數字");
  await page.click("text=简体中文");
  await see(page, ".heading", "猜数字");
  await page.goto("/history");
  await see(page, "h1", "记录");
});

test("a first visit transfers under 100 KB", async (context) => {
  const page = await site.visit("/");
  const entries = () => performance.getEntries().map((entry) => entry.transferSize ?? 0);
  const bytes = (await page.evaluate(entries)).reduce((sum, size) => sum + size);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 5000 && bytes < 100_000, `${bytes} bytes`);
});

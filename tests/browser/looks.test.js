// Every page passes axe-core and fits its screen. With SCREENSHOTS=folder, each is also pictured.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { enter, follow, gather, giveUp, playOut, see, settle, useSite } from "./support/browser.js";
import { startStaticHost } from "./support/hosts.js";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const LOCALES = ["en-US", "zh-TW"];
/** Widths and colour schemes. A scheme changes no layout, so all of them matter only for pictures. */
const SCREENS = process.env.SCREENSHOTS ? [[320, "light"], [360, "light"], [360, "dark"], [1280, "light"], [1280, "dark"]] : [[320, "light"], [360, "light"], [1280, "dark"]];
/** axe is slow, so each page gets one run in each language, and those two differ in width and scheme. */
const AXE_SCREEN = { en: "320 light", "zh-TW": "1280 dark" };

/** @param {import("./support/browser.js").Page} page @param {string} name */
async function inspect(page, name) {
  const lang = await page.getAttribute("html", "lang");
  let isAudited = false;
  for (const [width, colorScheme] of SCREENS) {
    const label = `${name}-${lang}-${width}-${colorScheme}`;
    await page.setViewportSize({ width, height: 740 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${label}.png`, fullPage: true });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${label} scrolls sideways`);
    if (AXE_SCREEN[lang] !== `${width} ${colorScheme}`) continue;
    await page.evaluate(AXE);
    // Reporting every element that passes takes a good part of axe's time.
    const violations = await page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], label);
    isAudited = true;
  }
  assert.ok(isAudited, `axe has no screen for ${lang}`);
}

/** @param {ReturnType<useSite>} site @param {string} locale */
function testServerPages(site, locale) {
  test(`pages for one, in ${locale}`, async () => {
    const page = await site.visit("/", { locale });
    await inspect(page, "first");
    await site.open(page, "/play?mode=evil");
    for (const guess of ["0123", "4567", "1589", "1189"]) await enter(page, guess);
    await page.click("[value=hint]");
    await settle(page);
    for (const key of "011") await page.click(`[data-key="${key}"]`, { button: "right" });
    await inspect(page, "playing");
    await playOut(page);
    await page.locator(".turns").waitFor();
    await inspect(page, "won");
    await site.open(page, `${page.url()}/review/0`);
    await inspect(page, "review");
    await site.open(page, "/play?mode=daily");
    await playOut(page);
    await inspect(page, "daily");
    await site.open(page, "/play?game=highlow&mode=evil&tries=7");
    for (const guess of ["30", "80"]) await enter(page, guess);
    await inspect(page, "highlow");
    await site.open(page, "/play?length=10&alphabet=0-9A-Z");
    await enter(page, "cowbel0123");
    await inspect(page, "largest");
    for (const [game, guesses] of Object.entries({ mastermind: ["1122", "3456", "1344"], baseball: ["123", "456", "147"] })) {
      await site.open(page, `/play?mode=evil&game=${game}`);
      for (const guess of guesses) await enter(page, guess);
      for (const key of "122") await page.click(`[data-key="${key}"]`, { button: "right" });
      await settle(page);
      await inspect(page, game);
    }
    for (const [name, path] of Object.entries({
      chooser: "/new",
      helper: "/helper?add=0123=0A2B%0A5346=1A2B",
      slip: "/helper?add=0123=0A0B%0A4567=0A4B%0A4589=0A0B",
      crack: "/crack?add=0123=0A2B",
      "crack-pegs": "/crack?game=mastermind&add=1122=1A1B",
      solved: "/helper?add=0123=0A2B%0A5234=4A0B",
      paste: "/helper?add=Al 4071%0ABo hm%0ABo 2A1B%0A0123=0A0B",
      puzzle: "/puzzle?length=3&clues=682.1A0B-614.0A1B-206.0A2B-738.0A0B-780.0A1B&hints=3",
      "puzzle-words": "/puzzle?level=hard&seed=1&words=yes",
      "puzzle-solved": "/puzzle?clues=3598.0A2B-1470.0A1B-9230.0A1B-9512.0A2B-3456.2A0B&answer=7956",
      sheet: "/puzzle/sheet?seed=1",
      practice: "/practice",
      returning: "/",
      history: "/history",
      together: "/rooms",
      challenges: "/challenges",
      missing: "/rooms/nothing",
    })) {
      await site.open(page, path);
      if (name === "chooser") await page.check("[value=highlow]").then(() => page.click(".custom summary"));
      if (name === "helper") await page.click("#why summary");
      await inspect(page, name);
    }
  });

  test(`pages of a challenge, in ${locale}`, async () => {
    const maker = await site.visit("/challenges", { locale });
    await maker.fill("[name=name]", "林老師");
    await maker.fill("#code", "5234");
    await follow(maker, ".chooser .primary");
    const link = await maker.textContent("#link");
    let player;
    for (const [name, guesses] of Object.entries({ Wolfeschlegelsteinhausen: ["0123"], Amy: ["0123", "4567", "5234"], 小明: ["1234", "5234"] })) {
      player = await site.visit(link, { locale });
      if (name === "Amy") await inspect(player, "challenge-door");
      await player.fill("[name=name]", name);
      await player.keyboard.press("Enter");
      for (const guess of guesses) await enter(player, guess);
    }
    await follow(player, "#player-2 a");
    await player.locator(".turns").waitFor();
    await inspect(player, "challenge-over");
    await maker.locator("#player-3").waitFor();
    await inspect(maker, "challenge-live");
  });

  test(`pages of rooms, in ${locale}`, async () => {
    const [amy, ming] = await gather(site, "duel", ["Amy", "小明"], { locale });
    for (const [page, code] of [[amy, "1234"], [ming, "5678"], [ming, "0123"], [amy, "5867"], [ming, "1243"]]) await enter(page, code);
    await see(amy, ".rows", "2A2B");
    await inspect(amy, "duel");
    await giveUp(ming);
    await amy.locator(".review .turns").nth(1).waitFor();
    await inspect(amy, "duel-over");
    for (const mode of ["race", "bomb"]) {
      const pages = await gather(site, mode, ["Amy", "小明", "Wolfeschlegelsteinhausen"], { locale });
      if (mode === "race") {
        await inspect(pages[0], "lobby");
        await inspect(await site.visit(pages[0].url(), { locale }), "door");
      }
      await pages[0].click("#start");
      await enter(pages[1], mode === "race" ? "0123" : "1");
      await pages[2].locator(".rows li").first().waitFor();
      await inspect(pages[2], mode);
    }
  });
}

describe("on the server", () => {
  const site = useSite();
  for (const locale of LOCALES) testServerPages(site, locale);
});

describe("on the static site", () => {
  const site = useSite(startStaticHost);

  for (const locale of LOCALES) {
    test(`the pages that differ from the server's, in ${locale}`, async () => {
      const page = await site.visit("/", { locale });
      await inspect(page, "static-first");
      await site.open(page, "/challenges");
      await follow(page, ".chooser .primary");
      await inspect(page, "static-challenge-link");
    });
  }
});

// A real host and a real Chromium for each group of tests, and the steps that a player takes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { binary, startServer } from "./hosts.js";

/** @typedef {import("playwright-core").Page} Page */

/** How long a test waits for anything. Only a failing test waits this long, so it suits a busy machine. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** Options for a profile, as in the browsers inside chat apps. */
export const NO_SERVICE_WORKER = { serviceWorkers: "block" };

/** Chromium's headless shell takes about half the processor time, but can't install a site. */
export function launchChromium(needsWhole = false) {
  const names = [...(needsWhole ? [] : ["chromium-headless-shell"]), "chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("Install Chromium, or set CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Starts a host and Chromium for a group of tests. Any of them fails if a script throws, breaks the
 * content security policy or requests another origin.
 * @param {() => Promise<import("./hosts.js").Host>} startHost
 */
export function useSite(startHost = startServer, needsWholeChromium = false) {
  const problems = [];
  let browser;
  const site = {
    /** @type {import("./hosts.js").Host} */
    host: null,

    /** A browser profile of its own. Motion is off unless a test asks for it, as taps would wait for it. */
    async profile(options = {}) {
      const context = await browser.newContext({ locale: "en-US", reducedMotion: "reduce", ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (error) => problems.push(error.error().message));
      context.on("console", (message) => message.text().includes("Content Security Policy") && problems.push(message.text()));
      context.on("request", (request) => request.url().includes(new URL(site.host.address("/")).origin) || problems.push(request.url()));
      return context;
    },

    /** A page in a profile of its own. @param {string} path @returns {Promise<Page>} */
    visit: async (path, options = {}) => site.open(await (await site.profile(options)).newPage(), path),

    /** Another tab beside `page`. @param {Page} page @param {string} path */
    tab: async (page, path) => site.open(await page.context().newPage(), path),

    /** Loads a route's path, or a whole address, as if it had been pasted. @param {Page} page @param {string} path */
    async open(page, path) {
      const address = path.startsWith("/") ? site.host.address(path) : path;
      if (address.includes("#") && page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(address);
      await settle(page);
      return page;
    },

    restart: () => site.host.restart(),
  };

  before(async () => {
    [site.host, browser] = await Promise.all([startHost(), launchChromium(needsWholeChromium)]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    site.host.reset?.();
    assert.deepEqual(problems.splice(0), []);
  });
  after(() => Promise.all([browser?.close(), site.host?.stop()]));
  return site;
}

/** A page of the static site that hasn't begun with the starter engine, and so keeps its worker. @param {ReturnType<useSite>} site @param {string} path */
export async function visitWithWholeEngine(site, path) {
  const page = await site.visit("/history", NO_SERVICE_WORKER);
  await page.evaluate((path) => (location.hash = `#${path}`), path);
  await page.locator("#draft").waitFor();
  await settle(page);
  return page;
}

/** Runs `action` while the static host is down. @template T @param {ReturnType<useSite>} site @param {() => Promise<T>} action */
export async function offline(site, action) {
  await site.host.stop();
  try {
    return await action();
  } finally {
    await site.host.start();
  }
}

/** Waits for a condition that no page shows. @param {() => Promise<unknown>} isMet */
export async function eventually(isMet) {
  for (const end = Date.now() + PATIENCE_MS; !(await isMet()); await sleep(100)) assert.ok(Date.now() < end, `never true: ${isMet}`);
}

/** Waits until a service worker controls the page. @param {Page} page */
export function serviceWorkerReady(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Waits until something that `selector` finds holds `text`. @param {Page} page @param {string} selector @param {string | RegExp} text */
export function see(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor({ state: "attached" });
}

/** Types a guess or a secret once it may be sent, and waits for the answer. @param {Page} page @param {string} code */
export async function enter(page, code) {
  await page.locator("#send:enabled").waitFor({ state: "attached" });
  await page.fill("#code", code);
  await page.press("#code", "Enter");
  await settle(page);
}

/** Waits until no request is under way. @param {Page} page */
export function settle(page) {
  return page.locator("[aria-busy]").first().waitFor({ state: "detached" });
}

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await settle(page);
}

/** Follows a link or sends a form that leads to another page. @param {Page} page @param {string} selector */
export async function follow(page, selector) {
  const left = await page.locator("main").elementHandle();
  await page.click(selector);
  await left.waitForElementState("hidden").catch(() => "Its document has gone.");
  await page.waitForLoadState();
  await settle(page);
}

/** Clicks Export, and returns the downloaded file's path. @param {Page} page */
export async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
  return download.path();
}

/** The visitor's own rows, as `0123=1A2B`. @param {Page} page */
export function clues(page) {
  const read = (rows) => rows.map((row) => [".code", ".reply"].map((part) => row.querySelector(part).textContent.replace(/\W/g, "")).join("="));
  return page.locator(".rows").first().locator("li").evaluateAll(read);
}

/** The numbers of a list's highlighted rows. @param {Page} page @param {string} list */
export function litRows(page, list) {
  return page.locator(`${list} > li`).evaluateAll((rows) => rows.flatMap((row, index) => (row.matches(".lit") ? index + 1 : [])));
}

/** A time zone where it is about noon, so that no day ends during a test, and the date there. */
export function zoneAtNoon() {
  const hoursBehind = new Date().getUTCHours() - 12;
  const timezoneId = `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`;
  return { timezoneId, today: new Date().toLocaleDateString("sv", { timeZone: timezoneId }) };
}

/** Plays the solver's guesses until the game is over. @param {Page} page @param {string[]} flags */
export async function playOut(page, flags = []) {
  while (!(await page.locator("#result").count())) {
    const hint = execFileSync(binary, ["hint", "--json", ...flags, ...(await clues(page))]);
    await enter(page, JSON.parse(hint).guess);
  }
}

/**
 * Makes a room, and returns a page in it for each name. The first is the room's maker.
 * @param {ReturnType<useSite>} site @param {string} mode @param {string[]} names @returns {Promise<Page[]>}
 */
export async function gather(site, mode, names, options = {}, { game, range } = {}) {
  const host = await site.visit("/rooms", options);
  await host.fill("[name=name]", names[0]);
  await host.check(`[name=mode][value=${mode}]`);
  if (game && mode !== "bomb") await host.check(`[name=game][value=${game}]`);
  if (range) await host.click(".custom summary").then(() => host.fill("[name=range]", range));
  await host.click(".send .primary");
  const link = await host.textContent("#link");
  const pages = [host];
  for (const name of names.slice(1)) pages.push(await joinRoom(site, link, name, options));
  return pages;
}

/** Joins a room in a new profile. @param {ReturnType<useSite>} site @param {string} link @param {string} name */
export async function joinRoom(site, link, name, options = {}) {
  const guest = await site.visit(link, options);
  await guest.fill("#join input", name);
  await guest.keyboard.press("Enter");
  await see(guest, "#members", name);
  return guest;
}

/** Opens one of the menu's boxes. @param {Page} page @param {string} id */
export async function openFromMenu(page, id) {
  await page.click("#menu > summary");
  await page.click(`#${id} > summary`);
}

/** Goes to Play, Learn, Helper or Me, which a game on a phone has in its menu. @param {Page} page @param {string} name */
export async function goTo(page, name) {
  const isInMenu = !(await page.isVisible("footer"));
  if (isInMenu) await page.click("#menu > summary");
  await follow(page, `${isInMenu ? "#menu" : "footer"} .places >> text=${name}`);
}

/** @param {Page} page */
export async function giveUp(page) {
  await openFromMenu(page, "give-up");
  await page.click("#give-up .danger");
  await settle(page);
}

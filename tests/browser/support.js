// A real server and a real browser for each test file.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before } from "node:test";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const binary = resolve(process.env.COWBELL_BIN ?? "target/debug/cowbell");

function findChromium() {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("Install Chromium, or set CHROMIUM.");
}

/** Starts both before the file's tests, and fails any test in which a script throws or breaks the policy. */
export function useSite() {
  const folder = mkdtempSync(join(tmpdir(), "cowbell-"));
  const problems = [];
  let server, browser, url;

  /** @param {string} address */
  async function start(address) {
    server = spawn(binary, ["serve", "--json", "--listen", address, "--data-dir", folder], { stdio: ["ignore", "pipe", "ignore"] });
    const [line] = await once(createInterface(server.stdout), "line");
    url = JSON.parse(line).url;
  }

  async function kill() {
    server.kill("SIGKILL");
    await once(server, "exit");
  }

  before(async () => {
    await start("127.0.0.1:0");
    browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(problems.splice(0), []);
  });
  after(async () => {
    await browser?.close();
    await kill();
    rmSync(folder, { recursive: true });
  });

  return {
    /** A page in a browser profile of its own. @param {string} path @returns {Promise<Page>} */
    async visit(path, options = {}) {
      const context = await browser.newContext({ baseURL: url, locale: "en-US", ...options });
      const page = await context.newPage();
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (message) => message.text().includes("Content Security Policy") && problems.push(message.text()));
      await page.goto(path);
      return page;
    },

    /** Kills the server without warning, and starts another on the same port. */
    async restart() {
      await kill();
      await start(new URL(url).host);
    },
  };
}

/** Waits until something that `selector` finds holds `text`. @param {Page} page @param {string} selector @param {string | RegExp} text */
export function see(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor({ state: "attached" });
}

/** Types a guess or a secret once it may be sent, and waits for the answer. @param {Page} page @param {string} code */
export async function enter(page, code) {
  await page.locator("#entry .primary:enabled").waitFor();
  await page.fill("#code", code);
  await page.press("#code", "Enter");
  await settle(page);
}

/** @param {Page} page */
export function settle(page) {
  return page.locator("[aria-busy]").waitFor({ state: "detached" });
}

/** The visitor's own rows, as `0123=1A2B`. @param {Page} page */
export async function clues(page) {
  const rows = await page.locator(".rows").first().locator("li").all();
  const text = async (row, selector) => (await row.locator(selector).textContent()).replace(/\W/g, "");
  return Promise.all(rows.map(async (row) => `${await text(row, ".code")}=${await text(row, ".reply")}`));
}

/** Plays the solver's guesses until the game is over. @param {Page} page @param {string[]} flags */
export async function playOut(page, flags = []) {
  while (!(await page.locator("#result").count())) {
    const hint = execFileSync(binary, ["hint", "--json", ...flags, ...(await clues(page))]);
    await enter(page, JSON.parse(hint).guess);
  }
}

/** Makes a room with a profile for each name. @param {ReturnType<useSite>} site @param {string} mode @param {string[]} names @returns {Promise<Page[]>} */
export async function gather(site, mode, names, options = {}) {
  const host = await site.visit("/rooms", options);
  await host.fill("[name=name]", names[0]);
  await host.check(`[name=mode][value=${mode}]`);
  await host.click(".chooser .primary");
  const link = await host.textContent("#link");
  const pages = [host];
  for (const name of names.slice(1)) {
    const guest = await site.visit(link, options);
    await guest.fill("[name=name]", name);
    await guest.keyboard.press("Enter");
    await see(guest, "#members", name);
    pages.push(guest);
  }
  return pages;
}

/** @param {Page} page */
export async function giveUp(page) {
  await page.click("#give-up summary");
  await page.click("#give-up button");
  await settle(page);
}

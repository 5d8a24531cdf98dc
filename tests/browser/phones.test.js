// What only a real phone has, with stand-ins: a chat app's browser, an installed app, and sleep.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { NO_SERVICE_WORKER, enter, follow, gather, giveUp, goTo, openFromMenu, reload, see, useSite } from "./support/browser.js";
import { startServer, startStaticHost } from "./support/hosts.js";
import { assertInSight } from "./support/touch.js";

const SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148";
const PHONE = { ...NO_SERVICE_WORKER, viewport: { width: 320, height: 568 }, permissions: ["clipboard-read", "clipboard-write"] };

/** @param {ReturnType<useSite>} site @param {string} app The end of its user agent. */
function testChatApp(site, app) {
  test(`${app} exports as text, which another browser imports, and says how to print`, async () => {
    const chat = await site.visit("/play?mode=evil", { ...PHONE, userAgent: `${SAFARI} ${app}` });
    let downloads = 0;
    chat.on("download", () => downloads++);
    await enter(chat, "0123");
    await giveUp(chat);
    await goTo(chat, "Me");
    await chat.click("a[download]");
    await chat.locator("#export-as-text").waitFor();
    await assertInSight(chat, ["#export-as-text"]);
    await chat.click("#export-as-text button");
    await see(chat, "#export-as-text button", "Copied");
    const games = await chat.evaluate(() => navigator.clipboard.readText());

    const other = await site.visit("/history", PHONE);
    await openFromMenu(other, "paste-games");
    await other.fill("#paste-games textarea", games.slice(0, -9));
    await other.click("#import-text");
    await see(other, "#paste-games .error", "Not a whole cowbell export");
    await other.fill("#paste-games textarea", games);
    await other.click("#import-text");
    await see(other, "#imported", "1 new");
    await assertInSight(other, ["#imported"]);

    await site.open(chat, "/puzzle/sheet?level=easy&seed=1");
    await chat.click("#print");
    await see(chat, "#notice", "open this page in Safari or Chrome");
    assert.equal(downloads, 0);
  });
}

describe("on the static site", () => {
  const site = useSite(startStaticHost);
  testChatApp(site, "Line/14.9.0");

  test("an app installed from Safari says where the games are, and lasting storage is asked for after a game", async () => {
    const profile = await site.profile(PHONE);
    await profile.addInitScript(() => {
      navigator.standalone = true;
      if (navigator.storage) navigator.storage.persist = async () => (window.isAsked = true);
    });
    const app = await site.open(await profile.newPage(), "/");
    await see(app, "#notice", "Games from Safari aren't in this app");
    await site.open(app, "/play?mode=evil");
    await enter(app, "0123");
    assert.equal(await app.evaluate(() => window.isAsked), undefined);
    await giveUp(app);
    assert.equal(await app.evaluate(() => window.isAsked), true);

    await goTo(app, "Me");
    await reload(app);
    await assertInSight(app, ["#in-app", "#transfer label"]);
    assert.equal(await app.textContent("#notice"), "");
  });
});

describe("on the server", () => {
  const site = useSite(startServer);
  testChatApp(site, "MicroMessenger/8.0.49");

  test("a chat app offers a challenge's results as text", async () => {
    const maker = await site.visit("/challenges", { ...PHONE, userAgent: `${SAFARI} Line/14.9.0` });
    await maker.fill("[name=name]", "林老師");
    await maker.fill("#code", "5234");
    await follow(maker, ".send .primary");
    const pupil = await site.visit(await maker.textContent("#link"));
    await pupil.fill("[name=name]", "小明");
    await pupil.keyboard.press("Enter");
    await enter(pupil, "0123");
    await maker.click("#download");
    await maker.click("#export-as-text button");
    await see(maker, "#export-as-text button", "Copied");
    assert.match(await maker.evaluate(() => navigator.clipboard.readText()), /,小明,/);
  });

  test("a phone that wakes catches up with its room at once, though its socket looks open", async () => {
    const [amy, bob] = await gather(site, "race", ["Amy", "Bob"]);
    await bob.addInitScript(() => {
      // Each socket goes deaf, and with no timers only waking can replace it.
      const sockets = [];
      window.WebSocket = new Proxy(WebSocket, { construct: (Socket, [url]) => (sockets[sockets.length] = new Socket(url)) });
      window.fallAsleep = () => {
        for (const socket of sockets) socket.onmessage = null;
        for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
      };
    });
    await reload(bob);
    await bob.evaluate(() => window.fallAsleep());
    await amy.click("#start");
    await amy.locator("#draft").waitFor();
    assert.equal(await bob.locator("#draft").count(), 0);
    await bob.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await bob.locator("#draft").waitFor();
  });
});

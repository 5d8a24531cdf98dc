// One person who leaves, arrives or taps doesn't spoil a room for the rest.

import assert from "node:assert/strict";
import { test } from "node:test";

import { enter, follow, gather, giveUp, joinRoom, openFromMenu, playOut, reload, see, useSite } from "./support/browser.js";
import { assertInSight, phone } from "./support/touch.js";

const site = useSite();

test("the host plays the bomb for somebody who is away, and they can come back", async () => {
  const pages = await gather(site, "bomb", ["Amy", "Bob", "Cyd", "Dee", "Eve"], phone(), { range: "1-1000000000" });
  const [amy, bob, cyd] = pages;
  await amy.click("#start");
  await see(bob, ".status", "Your turn");
  const [link, profile] = [bob.url(), bob.context()];
  await bob.close();
  await see(cyd, "#countdown", "Bob is away");
  const seconds = Number(await cyd.textContent("#countdown b"));
  // Longer than the 5 seconds for somebody who had left before their turn.
  assert.ok(seconds > 5 && seconds <= 15, `${seconds}`);
  await assertInSight(cyd, ["#countdown", ".keypad"]);
  await cyd.waitForFunction((seconds) => document.querySelector("#countdown b").textContent < seconds, seconds);
  await cyd.locator("#send:enabled").waitFor();
  const back = await site.open(await profile.newPage(), link);
  await see(back, "#stood-in", /Bob \d+/);

  await openFromMenu(back, "give-up");
  await see(back, "#give-up form", "ends the game for everybody");
  await back.click("#give-up .danger");
  await see(amy, "#room-news", "Bob has resigned, which ends the game for everybody");
  await openFromMenu(back, "leave");
  await see(back, "#leave form", "score in this room will be lost");
  await follow(back, "#leave .danger");
  await see(amy, "#room-news", "Bob has left the room");
});

test("who leaves the lobby is left out, and latecomers can end a deserted race and start another", async () => {
  const [amy, bob, cyd] = await gather(site, "race", ["Amy", "Bob", "Cyd"]);
  const link = amy.url();
  await cyd.close();
  await see(amy, "#members .away", "Cyd");
  await amy.click("#start");
  await enter(bob, "0123");
  await see(amy, "#members li:has(.progress)", "Bob");
  const [dee, eve] = [await joinRoom(site, link, "Dee"), await joinRoom(site, link, "Eve")];
  await Promise.all([amy.close(), bob.close()]);
  await dee.click("#abandon button");
  await see(eve, "#last-ending", "without a winner");
  await eve.click("#start");
  await dee.locator("#draft").waitFor();
});

test("each moves on when ready, and a latecomer is told who won", async () => {
  const [amy, bob, cyd] = await gather(site, "race", ["Amy", "Bob", "Cyd"]);
  await amy.click("#start");
  const dee = await joinRoom(site, amy.url(), "Dee");
  await playOut(amy);
  await see(dee, "#last-ending", "Amy wins");
  await amy.click("#start");
  await see(bob, "#rematch", "Ready for the next game: Amy, Dee");
  await bob.click("#start");
  await see(amy, "#rematch", /Waiting for Cyd\./);
  await amy.click("#start-now");
  await see(cyd, "#play", /A game is under way.*Amy wins/);
  await cyd.locator(".grades").first().waitFor();
  await see(await site.tab(bob, await bob.getAttribute("#last-result", "href")), "#outcome", "Amy wins");
});

test("a seat is kept until the one who stayed frees it", async () => {
  const [amy, bob] = await gather(site, "friend", ["Amy", "Bob"]);
  await giveUp(amy);
  await see(amy, "#start", "Swap roles");
  const [link, profile] = [bob.url(), bob.context()];
  await bob.close();
  const cyd = await site.visit(link);
  await cyd.locator("#door").filter({ hasText: "Ask somebody inside to free a seat" }).waitFor();
  assert.equal(await cyd.locator("#join").count(), 0);
  await see(amy, "#members .away", /Bob.*found/);
  await openFromMenu(amy, "free-0");
  await amy.click("#free-0 .danger");
  await see(await site.open(await profile.newPage(), link), "#door", "freed your seat");
  await cyd.fill("#join input", "Cyd");
  await cyd.keyboard.press("Enter");
  await see(amy, "#members", "Cyd");
});

test("a latecomer watches, and a racer who comes back in another browser gets their seat and rows", async () => {
  const [amy, bob] = await gather(site, "race", ["Amy", "Bob"], phone());
  await amy.click("#start");
  await enter(bob, "0123");
  const cyd = await joinRoom(site, amy.url(), "Cyd");
  await see(cyd, ".lanes li", /Bob 1 guess\dA\dB/);
  await bob.context().close();
  await see(amy, "#members .away", "Bob");
  const back = await site.visit(amy.url());
  await back.fill("#join input", "bob");
  await back.keyboard.press("Enter");
  await see(back, "#claimed", "Bob's seat");
  await amy.locator(".claim").waitFor();
  await assertInSight(amy, [".claim", "#send"]);
  await amy.click("text=Hand the seat back");
  await see(back, ".rows li", "0 1 2 3");
});

test("ending a game is offered only when there is nothing else to do, and then in view", async () => {
  const [amy] = await gather(site, "duel", ["Amy"], phone());
  const [cyd, dee] = await gather(site, "race", ["Cyd", "Dee"], phone());
  await cyd.click("#start");
  await dee.locator("#draft").waitFor();
  const [hider, witness] = await gather(site, "friend", ["Eve", "Fay"]);
  const link = amy.url();
  await Promise.all([amy.close(), dee.close()]);
  // Once Eve counts as having left, so do the two who closed their pages before her.
  await hider.close();
  await witness.locator("#abandon").waitFor();
  await reload(cyd);
  const bob = await joinRoom(site, link, "Bob", phone());
  await see(bob, ".status", "Choose a secret");
  for (const page of [bob, cyd]) assert.equal(await page.locator("#abandon").count(), 0);
  await see(await site.tab(bob, "/rooms"), "#page > :first-child", /Your rooms.*Your turn/);
  await enter(bob, "1234");
  await see(bob, "#abandon", "Waiting for Amy");
  await assertInSight(bob, ["#abandon"]);
  await bob.click("#abandon button");
  await see(bob, "#outcome", "without a winner");
});

test("a silent connection shows a banner, which goes by itself along with the errors from meanwhile", async () => {
  const [amy, bob] = await gather(site, "race", ["Amy", "Bob"]);
  await amy.click("#start");
  await amy.route("**/rooms/*", (route) => route.abort());
  await enter(amy, "0123");
  await see(amy, "#entry .error", "can't be reached");
  await amy.unroute("**/rooms/*");
  site.host.freeze(true);
  await amy.locator("#reconnecting").waitFor().finally(() => site.host.freeze(false));
  await amy.locator("#reconnecting").waitFor({ state: "hidden" });
  assert.equal(await amy.textContent("#entry .error"), "");

  await enter(amy, "0123");
  await amy.route("**/review/*", (route) => route.abort());
  if (!(await amy.locator("#result").count())) await giveUp(bob);
  await see(amy, ".glance", "can't be reached");
  await amy.unroute("**/review/*");
  await amy.locator(".grades").waitFor();
});

test("the door states the tries, and Start is in view in a full lobby", async () => {
  const host = await site.visit("/rooms", phone());
  await host.fill("[name=name]", "Player 0");
  await host.check("[name=mode][value=race]");
  await host.click(".custom summary");
  await host.fill("[name=tries]", "7");
  await follow(host, ".chooser .primary");
  for (let number = 1; number < 12; number++) {
    const { request } = await site.profile();
    assert.match(await (await request.get(host.url())).text(), /At most 7 tries/);
    await request.post(host.url(), { form: { action: "join", name: `Player ${number}` } });
  }
  await see(host, "#members", "Player 11");
  await assertInSight(host, ["#start"]);
});

// What can differ in WebKit and Firefox: taps and keys, the engine, its storage and the caches.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, describe, test } from "node:test";

import { Browser, Builder, By, Key, until } from "selenium-webdriver";
import probe from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

import { PATIENCE_MS } from "./support/browser.js";
import { halfOf } from "./support/builds.js";
import { HOSTS, sendCacheable, startStaticHost, terminal } from "./support/hosts.js";

const ENGINES = {
  WebKit: { driver: "WebKitWebDriver", needsDisplay: true, capabilities: { browserName: "MiniBrowser" } },
  Firefox: { driver: "geckodriver", capabilities: { browserName: Browser.FIREFOX, "moz:firefoxOptions": { args: ["-headless"] } } },
};

/** A virtual screen, as WebKit has no headless mode. */
async function startDisplay() {
  const process = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], { stdio: ["ignore", "pipe", "ignore"] });
  await once(process, "spawn");
  const [number] = await once(process.stdout, "data");
  return { name: `:${`${number}`.trim()}`, stop: () => process.kill() };
}

for (const [engine, { driver, needsDisplay, capabilities }] of Object.entries(ENGINES)) {
  describe(engine, () => {
    let display, service, browser;

    before(async () => {
      display = needsDisplay ? await startDisplay() : undefined;
      const env = { ...process.env, LANG: "C.UTF-8", DISPLAY: display?.name };
      const port = await probe.findFreePort();
      service = new remote.DriverService(driver, { loopback: true, port, args: [`--port=${port}`], env });
      browser = await new Builder().disableEnvironmentOverrides().usingServer(await service.start(PATIENCE_MS)).withCapabilities(capabilities).build();
    });
    after(async () => {
      try {
        await browser?.quit();
      } finally {
        await service?.kill();
        display?.stop();
      }
    });

    const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
    const textOf = async (selector) => (await find(selector).getProperty("textContent")).replace(/\s/g, "");

    /** Tries again while the control is being replaced, or ignores taps because it has just moved. */
    const click = (selector) => browser.wait(() => find(`${selector}:not([data-guarded])`).click().then(() => true, () => false), PATIENCE_MS, selector);

    async function guess(code) {
      for (const key of code) await click(`[data-key="${key}"]`);
      await click("#send");
    }

    for (const [hostName, startHost] of Object.entries(HOSTS)) {
      test(`plays a game to its review, and uses the helper, ${hostName}`, async (context) => {
        const host = await startHost();
        context.after(host.stop);
        await browser.get(host.address(`/challenge?code=${terminal(["challenge", "--secret", "5234"]).trim()}`));
        await guess("0123");
        assert.equal(await textOf(".rows .reply"), "0A2B");
        await guess("5234");
        await find("#result");
        await browser.navigate().refresh();
        assert.match(await textOf("#outcome"), /^Gotitin2/);
        await find(".grades li:nth-child(2)");

        await browser.get(host.address("/helper?add=0123=0A2B"));
        await find("[data-next] [name=reply]").sendKeys("1 2");
        await find("[data-next] [name=guess]").sendKeys("5346", Key.ENTER);
        await find(".sheet li:nth-child(3)");
        assert.match(await textOf(".advice h2"), /^49secrets/);
      });
    }

    test("recovers from half a script or half an engine in its cache", async (context) => {
      for (const name of ["site.js", "engine-vector.wasm"]) {
        const host = await startStaticHost();
        context.after(host.stop);
        const whole = host.read;
        Object.assign(host, { send: sendCacheable, read: halfOf(name) });
        await browser.get(host.address("/history"));
        await find("#unloaded:not([hidden])");
        host.read = whole;
        await browser.get("about:blank");
        await browser.get(host.address("/"));
        await guess("0123");
        await find(".rows .reply");
      }
    });
  });
}

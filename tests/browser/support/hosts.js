// The two hosts of the pages, the server and the static site, and the terminal to compare them with.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

import { builtSite } from "./builds.js";

/**
 * @typedef {object} Host
 * @property {(path: string) => string} address The whole address of a route's path.
 * @property {() => Promise<void>} restart Stops without warning, and starts again on the same port.
 * @property {() => Promise<void>} stop
 * @property {() => void} [reset] Undoes what a test has changed.
 * @property {(isFrozen: boolean) => void} [freeze] Leaves every connection open, and answers nothing.
 */

export const binary = resolve(process.env.COWBELL_BIN ?? "target/debug/cowbell");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".json": "application/json" };

export const HOSTS = { "on the server": startServer, "on the static site": startStaticHost };

/** Runs a command with a data folder that is thrown away. @param {string[]} words */
export function terminal(words, input = "") {
  const folder = mkdtempSync(join(tmpdir(), "cowbell-"));
  try {
    return execFileSync(binary, [...words, "--data-dir", folder], { input, encoding: "utf8" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The secret that `play` draws with these flags. @param {string[]} flags */
export function secretOf(...flags) {
  return JSON.parse(terminal(["play", "--json", ...flags], "giveup\n").trim().split("\n").pop()).secret;
}

/** @returns {Promise<Host>} */
export async function startServer() {
  const folder = mkdtempSync(join(tmpdir(), "cowbell-"));
  let server, url;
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
  await start("127.0.0.1:0");
  return {
    address: (path) => url + path,
    freeze: (isFrozen) => server.kill(isFrozen ? "SIGSTOP" : "SIGCONT"),
    restart: () => kill().then(() => start(new URL(url).host)),
    stop: () => kill().then(() => rmSync(folder, { recursive: true })),
  };
}

/**
 * The plainest host there is: files in a sub-folder, with no rewrites, no caching and no type for WebAssembly.
 * A test can replace `read`, `send` and `folder`, and `reset` puts them back.
 */
export async function startStaticHost() {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const file = path.startsWith(host.folder) ? path.slice(host.folder.length) || "index.html" : "nothing";
    const body = await host.read(file);
    response.statusCode = body ? 200 : 404;
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    host.send(response, body ?? Buffer.from("No such file"));
  });
  /** @param {number} port */
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  const defaults = {
    /** @type {(file: string) => Buffer | null | Promise<Buffer | null>} */
    read: builtSite(),
    send: (response, body) => response.end(body),
    folder: "/somebody/games/",
  };
  await listen(0);
  const { port } = server.address();
  const host = {
    ...defaults,
    reset: () => Object.assign(host, defaults),
    address: (path) => `http://127.0.0.1:${port}${host.folder}${path === "/" ? "" : `#${path}`}`,
    start: () => listen(port),
    restart: () => host.stop().then(host.start),
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
  return host;
}

/** A `send` that lets browsers cache every answer for a year, a 404 too. */
export function sendCacheable(response, body) {
  response.setHeader("Cache-Control", "max-age=31536000").end(body);
}

// Builds of the static site for a host to serve: the real one, changed ones and damaged ones.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";

/** @typedef {(path: string) => Buffer | null} Build A file's contents, or `null` for a 404. */

const FOLDER = process.env.COWBELL_SITE ?? "target/site";

/** Code for the start of the worker. It holds a request for the helper, like a long search, until `self.release()`. */
export const HOLD_HELPER = `self.addEventListener("message", (event) => {
  if (!event.data.address?.startsWith("#/helper")) return;
  event.stopImmediatePropagation();
  self.release = () => self.onmessage(event);
});`;

/** @type {Map<string, Buffer> | undefined} */
let built;

function builtFiles() {
  if (!existsSync(FOLDER)) throw new Error("Run `cargo xtask site` first.");
  const paths = () => readdirSync(FOLDER, { recursive: true }).filter((path) => statSync(join(FOLDER, path)).isFile());
  return (built ??= new Map(paths().map((path) => [path.replaceAll("\\", "/"), readFileSync(join(FOLDER, path))])));
}

/** @param {Buffer | string} body */
function hash(body) {
  return `sha256-${createHash("sha256").update(body).digest("base64")}`;
}

/** What `cargo xtask site` wrote. @returns {Build} */
export function builtSite() {
  const files = builtFiles();
  return (path) => files.get(path) ?? null;
}

/**
 * A whole build, with the right hashes, as if `cargo xtask site` had made it from other sources.
 * @param {{ edition?: string, edits?: Record<string, (text: string) => string> }} changes The edits go by file name.
 * @returns {Build}
 */
export function changedSite({ edition, edits = {} }) {
  const original = builtFiles();
  const [, oldEdition] = /data-edition="(\w+)"/.exec(original.get("index.html"));
  const replacements = [[oldEdition, edition ?? oldEdition]];
  const replace = (text) => replacements.reduce((result, [from, to]) => result.replaceAll(from, to), `${text}`);
  const isAsset = (path) => path.startsWith("assets/");
  const files = new Map();
  // Each file holds hashes only of those before it.
  for (const path of new Set([...[...original.keys()].filter(isAsset), "manifest.json", "index.html", ...original.keys()])) {
    const old = original.get(path);
    const inlineScript = path === "index.html" && /<script>(.*?)<\/script>/s.exec(old)?.[1];
    if (inlineScript) replacements.push([hash(inlineScript), hash(replace(inlineScript))]);
    const updated = isAsset(path) ? old : replace(old);
    const body = Buffer.from(edits[basename(path)]?.(`${updated}`) ?? updated);
    files.set(replace(path), body);
    replacements.push([hash(old), hash(body)]);
  }
  return (path) => files.get(path) ?? null;
}

/** The build, with a 404 for the file of this name. @param {string} name @returns {Build} */
export function without(name, build = builtSite()) {
  return (path) => (basename(path) === name ? null : build(path));
}

/** The build, with only the first half of the file of this name. @param {string} name @returns {Build} */
export function halfOf(name, build = builtSite()) {
  return (path) => {
    const body = build(path);
    return body && basename(path) === name ? body.subarray(0, body.length / 2) : body;
  };
}

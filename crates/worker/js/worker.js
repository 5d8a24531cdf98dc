// Runs the engine off the page's thread, and keeps its games in step with IndexedDB.

import { changesSince, write } from "./database.js";
import init, { Engine } from "./engine.js";

/** @typedef {import("./messages.js").Start} Start @typedef {import("./messages.js").Request} Request */

const REDIRECT = 303;
const NEEDS_WHOLE_ENGINE = 501;

/** @type {() => Engine} */
let newEngine;
/** @type {Engine} */
let engine;
/** The latest revision of the database that the engine has been given. */
let known = 0;
/** Entries that only the engine has, because writing them failed. @type {Map<string, string>} */
let unsaved = new Map();
let canRead = true;
let canWrite = true;

/** @param {Start} start */
async function begin({ code, edition, roomsUrl, unsaved: earlier }) {
  await init({ module_or_path: code });
  newEngine = () => new Engine(crypto.getRandomValues(new Uint8Array(32)), edition, roomsUrl);
  [unsaved, canWrite] = [new Map(earlier), !earlier.length];
  await reload();
  return {};
}

/** Makes a new engine from the stored entries and the unsaved ones. */
async function reload() {
  engine?.free();
  [engine, known] = [newEngine(), 0];
  const kept = new Map(unsaved);
  await catchUp();
  unsaved = kept;
  for (const [id, entry] of unsaved) engine.restore(id, entry);
}

/** Gives the engine what other tabs have written. */
async function catchUp() {
  // A second try opens a new connection, in case the browser has dropped ours.
  const changes = await changesSince(known).catch(() => changesSince(known)).catch(console.debug);
  canRead = !!changes;
  if (!changes) return;
  // The site's data has been cleared.
  if (changes.revision < known) return void (await reload());
  for (const { id, entry } of changes.rows) {
    engine.restore(id, entry);
    unsaved.delete(id);
  }
  known = changes.revision;
}

/**
 * Stores what the engine has changed, and whatever failed to be stored before. Returns `false` if the
 * request must be answered again, because another tab wrote first or the page must now warn that saving fails.
 */
async function commit() {
  const [changes, entries] = [engine.takeChanges(), new Map(unsaved)];
  for (let at = 0; at < changes.length; at += 2) entries.set(changes[at], changes[at + 1]);
  if (!entries.size) return true;
  try {
    if (!canRead) throw new Error("A write could replace games that couldn't be read.");
    if (!(await write(entries, known))) return false;
    [unsaved, known, canWrite] = [new Map(), known + 1, true];
  } catch (error) {
    console.debug("Games aren't being saved.", error);
    if (canWrite) return (canWrite = false);
    unsaved = entries;
  }
  return true;
}

/** A move is stored before the page that shows its reply is drawn. @param {Request} request */
async function answer({ address, site, languages, body }) {
  await catchUp();
  for (;;) {
    const now = new Date();
    const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const isSaving = canRead && canWrite;
    const response = JSON.parse(engine.respond(JSON.stringify({ address, site, languages, now: now.getTime(), today, isSaving }), body));
    if (response.status === NEEDS_WHOLE_ENGINE) return reload().then(() => ({ rest: { address, site, languages, body } }));
    // A move that loses a race with another tab's is judged again, against the game as that tab left it.
    if (!(await commit())) {
      await reload();
    } else if (response.status === REDIRECT) {
      [address, body] = [response.body, undefined];
      self.postMessage({ isCommitted: true, unsaved: [...unsaved] });
    } else {
      return { ...response, address, unsaved: [...unsaved] };
    }
  }
}

/** @param {MessageEvent<Start | Request>} event */
self.onmessage = async ({ data }) => {
  try {
    self.postMessage(await ("code" in data ? begin(data) : answer(data)));
  } catch (error) {
    self.postMessage({ failure: String(error), isUnsupported: error instanceof WebAssembly.CompileError });
  }
};

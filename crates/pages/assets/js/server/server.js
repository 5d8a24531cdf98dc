// The entry for pages that a server draws.

import { setReachable, startContact } from "./contact.js";
import { find, parse, withoutLanguage } from "./page.js";
import { startRoom } from "./room.js";
import { start } from "./start.js";

const ATTEMPTS = 3;
const PATIENCE_MS = 35_000;

/**
 * Tries again when the network fails: the server counts a resent move once.
 * @type {import("./transport.js").Transport["request"]}
 */
async function request(url, body) {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    try {
      const response = await fetch(url, { method: body ? "POST" : "GET", body, signal: patience.signal });
      if (response.ok) setReachable(true);
      const text = await response.text();
      return { ok: response.ok, status: response.status, url: response.url, page: parse(text), text };
    } catch {
      await new Promise((resume) => setTimeout(resume, 400 * attempt));
    } finally {
      clearTimeout(timer);
    }
  }
  return null;
}

/** Tells the server the visitor's time zone, as the daily game follows their own date. */
function tellTimeZone() {
  const cookie = `cowbell_offset=${-new Date().getTimezoneOffset()}`;
  const isSet = () => document.cookie.split("; ").includes(cookie);
  if (isSet()) return;
  document.cookie = `${cookie}; Path=/; Max-Age=31536000; SameSite=Lax`;
  if (isSet() && find("input[name=date]")) location.reload();
}

// `cowbell challenge --url` writes the static site's form of a link, with a `#`.
if (location.hash.startsWith("#/challenge?")) location.replace(location.hash.slice(1));
tellTimeZone();
history.replaceState(history.state, "", withoutLanguage(location.href));
start({ request, visit: (url) => location.assign(url), here: () => location.pathname + location.search, ready: async () => true });
startRoom();
startContact();

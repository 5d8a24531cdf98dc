// Grades that load by themselves, sharing, importing, and times in the visitor's zone.

import { announce, find, findAll, onView, phrase, target } from "./page.js";
import { guardChanges, spots } from "./taps.js";
import { patiently, reason, transport } from "./transport.js";
import { show } from "./view.js";

const RETRY_MS = 4000;
/** The HTTP statuses that are worth a retry. */
const TEMPORARY = [429, 502, 503, 504];

/** A review takes the solver a moment, so the result doesn't wait for its grades. */
async function loadGrades() {
  const slot = find(".glance[data-review]");
  const path = slot?.dataset.review;
  if (!path) return;
  delete slot.dataset.review;
  const answer = await transport.request(path);
  const [glance, before] = [answer?.ok && find("#glance", answer.page), spots()];
  slot.replaceChildren(...(glance ? glance.children : [reason(answer)]));
  if (!answer || TEMPORARY.includes(answer.status)) {
    setTimeout(() => {
      slot.dataset.review = path;
      loadGrades();
    }, RETRY_MS);
  }
  guardChanges(before);
}

/** @param {HTMLElement} button @param {string} text */
async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The clipboard API needs HTTPS, which a server on the local network doesn't have.
    const source = Object.assign(document.createElement("pre"), { className: "link", textContent: text });
    button.parentElement?.append(source);
    getSelection()?.selectAllChildren(source);
    // If this fails too, the text stays there to be copied by hand.
    if (!document.execCommand("copy")) return;
    source.remove();
  }
  button.textContent = button.dataset.done ?? "";
  announce(button.textContent);
}

/** @param {MouseEvent} event */
async function passOn(event) {
  const button = target(event, "[data-copy], [data-share]");
  if (!button) return;
  const { copy: source, share: text = "" } = button.dataset;
  if (source) return copy(button, find(source)?.textContent ?? "");
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(button, text);
  }
}

/** @param {Event} event */
async function importFile(event) {
  const input = target(event, "#import");
  const file = input instanceof HTMLInputElement && input.files?.[0];
  if (!file) return;
  const slot = find("#transfer .error");
  find("#imported")?.remove();
  slot?.replaceChildren();
  if (file.size > Number(input.dataset.limit)) {
    slot?.replaceChildren(phrase("tooLarge"));
  } else {
    const answer = await patiently(transport.request(input.dataset.action ?? "", file));
    if (!answer?.ok) slot?.replaceChildren(reason(answer));
    else if (input.isConnected) show(answer.page);
  }
  input.value = "";
}

function localiseTimes() {
  const times = findAll("time");
  // Making a date format takes a slow phone a tenth of a second, so skip it if none is needed.
  if (!times.length) return;
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  for (const time of times) time.textContent = format.format(new Date(time.getAttribute("datetime") ?? 0));
}

export function startExtras() {
  document.addEventListener("click", passOn);
  document.addEventListener("change", importFile);
  onView(loadGrades);
  onView(localiseTimes);
}

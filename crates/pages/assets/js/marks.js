// Crossing symbols out and ringing them, as on paper. The marks are saved with the game.

import { announce, find, findAll, onView, target } from "./page.js";

const KINDS = ["out", "certain"];

/** The marked symbols, in the order of KINDS. */
let marks = ["", ""];
/** Whether the marks have changed since they were last saved. */
let isUnsaved = false;
/** @type {HTMLElement | null} */
let entry = null;

export function isMarking() {
  return find("#mark")?.getAttribute("aria-pressed") === "true";
}

/** The marks to send with the next request, or `null` if they are saved. */
export function unsavedMarks() {
  return isUnsaved ? marks.join("/") : null;
}

/** @param {string} symbol */
function kindOf(symbol) {
  return marks.findIndex((symbols) => symbols.includes(symbol));
}

function takeFromPage() {
  const saved = find("#play")?.dataset.marks ?? "/";
  isUnsaved &&= find("#entry") === entry && saved !== marks.join("/");
  entry = find("#entry");
  if (!isUnsaved) marks = saved.split("/");
  draw();
}

function draw() {
  const words = find(".keypad")?.dataset ?? {};
  for (const element of findAll("[data-symbol]")) {
    const symbol = element.dataset.symbol ?? "";
    const mark = KINDS[kindOf(symbol)] ?? "";
    if (mark === (element.dataset.mark ?? "")) continue;
    element.dataset.mark = mark;
    if (element.matches(".key")) element.setAttribute("aria-label", words[mark]?.replace("_", symbol) ?? symbol);
  }
}

/** @param {Event} event */
function cycle(event) {
  const key = target(event, ".key[data-symbol]");
  const symbol = key?.dataset.symbol;
  if (!symbol) return;
  event.preventDefault();
  const next = kindOf(symbol) + 1;
  marks = marks.map((symbols, kind) => [...symbols.replace(symbol, ""), ...(kind === next ? symbol : "")].sort().join(""));
  save();
  announce(key.getAttribute("aria-label") ?? "");
}

function save() {
  isUnsaved = true;
  draw();
  find("#save-marks")?.click();
}

export function startMarks() {
  document.addEventListener("click", (event) => {
    target(event, "#mark")?.setAttribute("aria-pressed", String(!isMarking()));
    find("#entry")?.toggleAttribute("data-marking", isMarking());
    if (isMarking()) cycle(event);
    const taught = target(event, "[data-set-marks]")?.dataset.setMarks;
    if (!taught) return;
    marks = taught.split("/");
    save();
  });
  document.addEventListener("contextmenu", cycle);
  onView(takeFromPage);
}

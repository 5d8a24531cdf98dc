// The form that chooses a game: which fields it shows, and that it means what it shows.

import { findAll, onView, target } from "./page.js";

/** The fields that Back restores. A secret must never come back. */
const REMEMBERED = "[name]:not([type=hidden]):not(.secret)";

/** @param {string} selector */
function fields(selector) {
  return /** @type {HTMLInputElement[]} */ (findAll(`form.chooser ${selector}`));
}

/** The style sheet goes by these attributes. */
function mirrorChoices() {
  for (const form of findAll("form.chooser")) {
    const chosen = new FormData(/** @type {HTMLFormElement} */ (form));
    for (const name of ["mode", "game"]) form.dataset[name] = String(chosen.get(name));
  }
}

/** @param {string} selector */
function clear(selector) {
  for (const field of fields(selector)) Object.assign(field, field.matches("[type=checkbox], [type=radio]") ? { checked: false } : { value: "" });
}

/** @param {Event} event */
function choose(event) {
  if (!target(event, "form.chooser")) return;
  // Changes to one game would quietly overrule the next that is chosen.
  if (target(event, "[name=game]")) clear(".custom :is(.for-codes, .for-numbers) [name]");
  if (target(event, "[name=digits]")) clear("[name=range]");
  if (target(event, "[name=range]")) clear("[name=digits]");
  mirrorChoices();
  const choices = fields(REMEMBERED).map(({ value, checked }) => ({ value, checked }));
  history.replaceState({ choices, isOpen: !!findAll(".custom[open]").length }, "");
}

/** After Back, the form is as it was left. */
function restore() {
  const all = fields(REMEMBERED);
  if (history.state?.choices?.length === all.length) {
    all.forEach((field, index) => Object.assign(field, history.state.choices[index]));
    if (history.state.isOpen) findAll(".custom")[0]?.toggleAttribute("open", true);
  }
  mirrorChoices();
}

/** After Back, the form is to make a new room or challenge, and not to find the last one. @param {PageTransitionEvent} event */
function renewTicket(event) {
  if (!event.persisted) return;
  for (const ticket of fields("[name=ticket]")) ticket.value = crypto.getRandomValues(new Uint32Array(3)).join("");
}

export function startChooser() {
  addEventListener("pageshow", renewTicket);
  document.addEventListener("input", choose);
  addEventListener("pageshow", restore);
  onView(restore);
}

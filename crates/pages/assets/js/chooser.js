// The form that chooses a game: showing only the fields that apply, and restoring them after Back.

import { findAll, onView, target } from "./page.js";

/** The fields that Back restores. A secret must never come back. */
const REMEMBERED = "[name]:not([type=hidden]):not(.secret)";

/** @param {string} selector */
function fields(selector) {
  return /** @type {HTMLInputElement[]} */ (findAll(`form.chooser ${selector}`));
}

/** Copies the chosen mode and game to attributes, by which the style sheet hides fields. */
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
  // Custom rules are cleared when another game is chosen, or they would silently override it.
  if (target(event, "[name=game]")) clear(".custom :is(.for-codes, .for-numbers) [name]");
  if (target(event, "[name=digits]")) clear("[name=range]");
  if (target(event, "[name=range]")) clear("[name=digits]");
  mirrorChoices();
  const choices = fields(REMEMBERED).map(({ value, checked }) => ({ value, checked }));
  history.replaceState({ choices, isOpen: !!findAll(".custom[open]").length }, "");
}

/** Restores the form as it was left, after Back. */
function restore() {
  const all = fields(REMEMBERED);
  if (history.state?.choices?.length === all.length) {
    all.forEach((field, index) => Object.assign(field, history.state.choices[index]));
    if (history.state.isOpen) findAll(".custom")[0]?.toggleAttribute("open", true);
  }
  mirrorChoices();
}

/** Gives a form that Back has restored a new ticket. With the old one it would reopen the last room or challenge. @param {PageTransitionEvent} event */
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

// An exercise's digits can be tapped on the keys or on the board, and are marked on both.

import { find, findAll, target } from "./page.js";

const TILES = "ol.rows .tile";

/** @param {Event} event */
function markOnBoard(event) {
  const [key, mark] = [event.target, target(event, "[data-marks-as]")?.dataset.marksAs];
  if (!mark || !(key instanceof HTMLInputElement)) return;
  for (const tile of findAll(TILES)) {
    if (tile.textContent === key.value) tile.dataset.mark = key.checked ? mark : "";
  }
}

/** @param {MouseEvent} event */
function pressKey(event) {
  const digit = target(event, TILES)?.textContent;
  if (digit) find(`[data-marks-as] [value="${digit}"]`)?.click();
}

export function startLessons() {
  document.addEventListener("change", markOnBoard);
  document.addEventListener("click", pressKey);
}

// Reasoning: showing one step at a time, and lighting its rows and symbols on the board.

import { announce, find, findAll, onView, target } from "./page.js";

/** @param {HTMLElement | undefined} step */
function light(step) {
  const [rows, symbols] = [step?.dataset.rows?.split(" ") ?? [], step?.dataset.symbols ?? ""];
  const list = find(".rows, .sheet ol");
  list?.classList.toggle("focused", rows.some(Boolean));
  [...(list?.children ?? [])].forEach((row, index) => {
    const isLit = rows.includes(`${index + 1}`);
    row.classList.toggle("lit", isLit);
    for (const tile of row.querySelectorAll(".tile")) tile.classList.toggle("lit", symbols.includes(tile.textContent ?? "?"));
  });
}

/** Lights the open hint, or else the latest step that is shown. */
export function lightLatest() {
  const shown = findAll("[data-panel=hint] #hint .step, #why[open] li:not([hidden]) > .step");
  if (shown.length || find(".focused")) light(shown.pop());
}

/** @param {HTMLElement} button */
function showNext(button) {
  const [next, after] = findAll(".steps li[hidden]");
  next?.removeAttribute("hidden");
  if (!after) {
    find(".upshot")?.removeAttribute("hidden");
    button.hidden = true;
  }
  lightLatest();
  announce(find(".step", next)?.textContent ?? "");
  find(".reasoning > :is(.upshot, .next-step):not([hidden])")?.scrollIntoView({ block: "nearest" });
}

export function startSteps() {
  document.addEventListener("click", (event) => {
    const [button, step] = [target(event, ".next-step"), target(event, ".steps li")];
    if (button) showNext(button);
    else if (step && find(".step", step)) light(find(".step", step) ?? undefined);
  });
  document.addEventListener("toggle", lightLatest, true);
  onView(lightLatest);
}

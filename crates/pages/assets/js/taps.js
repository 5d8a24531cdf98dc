// A control that has just come under the finger doesn't take the tap that was meant for another.

import { findAll } from "./page.js";

/** Keys and notes are tapped in a hurry, and a slip there costs nothing. */
const CONTROLS = "a[href], button:not([data-key]):not([data-line]):not(#erase), summary, label";
/** About the time that it takes to see a change and hold back a tap. */
const GUARD_MS = 500;
const STILL_PIXELS = 8;

/** @typedef {{ control: HTMLElement, box: DOMRect, meaning: string }} Spot */

/** @type {Spot[]} */
let guarded = [];
let timer = 0;

/** The controls on screen. @returns {Spot[]} */
export function spots() {
  const all = findAll(CONTROLS).map((control) => ({ control, box: control.getBoundingClientRect() }));
  const shown = all.filter(({ box }) => box.width > 1 && box.bottom > 0 && box.top < innerHeight);
  return shown.map(({ control, box }) => ({ control, box, meaning: `${control.textContent} ${control.getAttribute("value")}` }));
}

/** Guards each control that has appeared, moved or changed its meaning. @param {Spot[]} before */
export function guardChanges(before) {
  /** @param {Spot} now */
  const isAsBefore = ({ box, meaning }) =>
    before.some((was) => was.meaning === meaning && Math.hypot(was.box.x - box.x, was.box.y - box.y) < STILL_PIXELS);
  guard(spots().filter((spot) => !isAsBefore(spot)));
}

/** Makes these controls ignore taps for a moment. They still work by keyboard. @param {Spot[]} fresh */
export function guard(fresh) {
  if (!fresh.length) return;
  guarded.push(...fresh);
  for (const { control } of fresh) control.toggleAttribute("data-guarded", true);
  holdOn();
}

function holdOn() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    for (const { control } of guarded) control.removeAttribute("data-guarded");
    guarded = [];
  }, GUARD_MS);
}

export function startTaps() {
  // A player who keeps tapping hasn't seen the change yet, so the guard lasts longer. Taps on a new keypad are meant.
  document.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    const hit = guarded.find(({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
    if (hit && !hit.control.closest("#entry")) holdOn();
  });
}

// Typing a guess or a secret, on the screen's keys or on real ones.

import { isMarking } from "./marks.js";
import { find, onView, target } from "./page.js";

/** On a touch screen, focus would raise the system's keyboard over ours. */
const hasMouse = matchMedia("(pointer: fine)").matches;

function field() {
  const found = find("#entry #code");
  return found instanceof HTMLInputElement ? found : null;
}

/** @param {MouseEvent} event */
function press(event) {
  const input = field();
  const key = target(event, ".key")?.dataset.key;
  if (!input) return;
  if (target(event, "#erase")) input.value = input.value.slice(0, -1);
  if (key && !isMarking() && input.value.length < Number(input.dataset.length)) input.value += key;
}

/** Sends keys that are pressed elsewhere on the page to the field. @param {KeyboardEvent} event */
function catchTyping(event) {
  const input = field();
  if (!input || event.ctrlKey || event.metaKey || event.altKey || target(event, "input, textarea, select")) return;
  const isStrayEnter = event.key === "Enter" && event.target === document.body;
  if (isStrayEnter || /^([\p{L}\p{N}]|Backspace|Process)$/u.test(event.key)) input.focus();
}

function focusField() {
  if (hasMouse && document.activeElement === document.body) field()?.focus({ preventScroll: true });
}

/** Shows or masks the secret that is being typed. @param {boolean} isShown */
export function showSecret(isShown) {
  find("#code")?.toggleAttribute("data-shown", isShown);
  find("#peek")?.setAttribute("aria-pressed", String(isShown));
}

/** Clears and hides any secret, as Back may restore the page exactly as it was left. */
function forgetSecret() {
  showSecret(false);
  Object.assign(find(".secret") ?? {}, { value: "" });
  find("#held")?.removeAttribute("open");
}

export function startKeypad() {
  document.addEventListener("click", (event) => target(event, "#peek") && showSecret(!find("[data-shown]")));
  addEventListener("pagehide", forgetSecret);
  document.addEventListener("click", press);
  document.addEventListener("keydown", catchTyping);
  document.addEventListener("mousedown", (event) => {
    // The focus stays in the field, so that Enter sends the guess and doesn't press a key again.
    if (target(event, "#entry button")) event.preventDefault();
  });
  onView(focusField);
}

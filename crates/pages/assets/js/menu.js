// The menu and the boxes that open over a page: closing them, and switching the language.

import { allSent } from "./forms.js";
import { find, findAll, lead, notify, target } from "./page.js";
import { guard, spots } from "./taps.js";
import { patiently, reason, transport } from "./transport.js";
import { closePopups, show } from "./view.js";

/** Draws this page again in place, so that whatever has been typed stays. @param {string} tag */
async function switchLanguage(tag) {
  closePopups();
  await Promise.all([transport.ready(), allSent()]);
  const [main, here] = [find("main"), transport.here()];
  const answer = await patiently(transport.request(`${here}${here.includes("?") ? "&" : "?"}lang=${tag}`));
  if (!answer || (!answer.ok && !find("#refusal"))) return notify(reason(answer));
  if (!main?.isConnected || lead(answer.page) < 0) return;
  for (const slot of findAll(".error[data-keep]")) slot.replaceChildren();
  show(answer.page);
}

function close() {
  const opener = find("#menu[open] > summary, .popup[open] > summary");
  closePopups();
  opener?.focus();
}

export function startMenu() {
  document.addEventListener("click", (event) => {
    const language = target(event, "#languages button");
    if (language) switchLanguage(language.lang);
    if (target(event, "[data-close]")) close();
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && close());
  // Tab must not lead to a control under an open box.
  document.addEventListener("focusin", (event) => {
    for (const box of findAll("#menu[open], .popup[open]")) if (event.target instanceof Node && !box.contains(event.target)) box.removeAttribute("open");
  });
  // The second half of a double tap must not answer the question that the first has asked.
  document.addEventListener("toggle", (event) => target(event, ".popup[open]") && guard(spots().filter(({ control }) => control.matches(".danger"))), true);
}

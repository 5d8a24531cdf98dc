// Going on with a game in which the computer guesses. That game is all in its address.

import { find, findAll, onView, stored } from "./page.js";

const KEY = "cowbell_crack";

export function startResume() {
  onView(() => {
    const address = stored(KEY, find("[data-resume]")?.dataset.resume);
    if (!address) return;
    for (const link of findAll('a[href$="/crack"]')) link.setAttribute("href", address);
    find("#resume-crack")?.removeAttribute("hidden");
  });
}

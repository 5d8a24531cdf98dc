// Keeping the newest reply in sight, above the keypad where that lies over the page.

import { find, findAll, onView } from "./page.js";

const MARGIN = 8;
/** The pixels kept free under the keypad, for a hint and an error. */
const ROOM_FOR_NOTES = 150;

/** @type {HTMLElement | null} */
let dock = null;
let [covered, rows] = [0, 0];

function follow() {
  const newest = findAll(".rows li.newest").map((row) => row.getBoundingClientRect());
  const hidden = Math.max(...newest.map((box) => box.bottom)) + MARGIN - (innerHeight - covered);
  const above = Math.min(...newest.map((box) => box.top)) - MARGIN;
  if (hidden > 0 || above < 0) scrollBy(0, Math.max(hidden, Math.min(above, 0)));
  if (dock?.matches(".loose") && rows) dock.scrollIntoView({ block: "nearest" });
}

/** Pads the page by the height of the dock, the keypad's panel, which grows with a hint or an error. */
function makeRoom() {
  const height = dock && getComputedStyle(dock).position === "fixed" ? dock.offsetHeight : 0;
  if (height === covered) return;
  covered = height;
  // Setting a custom property on the root instead would restyle the whole page, which is slow.
  document.documentElement.style.scrollPaddingBottom = document.body.style.paddingBottom = covered ? `${covered}px` : "";
  if (dock) follow();
}

/** On a wide screen, keeps the keypad near its first position while the board scrolls. */
function pinDock() {
  const play = find("#play");
  if (!dock || !play || covered) return;
  const top = Math.min(play.getBoundingClientRect().top + scrollY, innerHeight - dock.offsetHeight - ROOM_FOR_NOTES);
  document.documentElement.style.setProperty("--dock-top", `${Math.max(MARGIN, top)}px`);
}

export function startScrolling() {
  const sizes = new ResizeObserver(() => requestAnimationFrame(makeRoom));
  addEventListener("resize", pinDock);
  onView(() => {
    const [current, count] = [find("#dock"), findAll(".rows li").length];
    const hasChanged = current !== dock || count !== rows;
    rows = count;
    if (current !== dock) {
      sizes.disconnect();
      dock = current;
      if (dock) sizes.observe(dock);
      makeRoom();
      pinDock();
    }
    if (hasChanged && dock) follow();
  });
}

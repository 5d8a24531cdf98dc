// Showing a new view without losing the focus, typed text or open sections.

import { announce, find, findAll, tellWatchers } from "./page.js";
import { guardChanges, spots } from "./taps.js";

/** Attributes that hold what the player did, which a new view must not undo. */
const LOCAL_ATTRIBUTES = ["open", "aria-pressed", "aria-busy", "data-panel", "data-guarded", "data-shown"];
const PARTS = ["header", "main", "footer"];

/** Shows another page, as if it had been loaded. @param {Document} page */
export function replace(page) {
  const before = spots();
  for (const part of PARTS) find(part)?.replaceWith(find(part, page) ?? "");
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  scrollTo(0, 0);
  announce(page.title);
  tellWatchers();
  guardChanges(before);
}

/** Shows a new view of this page. @param {Document} page @param {() => void} [finish] Its last touches. */
export function show(page, finish) {
  const main = find("main");
  if (!main) return;
  const [said, before] = [main.dataset.announce, spots()];
  const wasOver = find("#result") !== null;
  for (const part of PARTS) {
    const [old, fresh] = [find(part), find(part, page)];
    if (old && fresh) morph(old, fresh);
  }
  // Setting the language or the title makes the browser lay the page out again, even if the value is the same.
  const [{ lang }, { title = document.title }] = [page.documentElement, main.dataset];
  if (lang && lang !== document.documentElement.lang) document.documentElement.lang = lang;
  if (title !== document.title) document.title = title;
  if (main.dataset.announce !== said) announce(main.dataset.announce ?? "");
  if (!wasOver && find("#result")) {
    closePopups();
    find("#outcome")?.focus();
  }
  finish?.();
  tellWatchers();
  guardChanges(before);
}

/** Closes the menu, and any box that is open over the page. */
export function closePopups() {
  for (const popup of findAll("#menu[open], .popup[open]")) popup.removeAttribute("open");
}

/** Makes `old` equal `fresh`, keeping every node that can stay. @param {Element} old @param {Element} fresh */
function morph(old, fresh) {
  if (old.hasAttribute("data-keep") || old.isEqualNode(fresh)) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (LOCAL_ATTRIBUTES.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  let next = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    const twin = findTwin(next, wanted);
    if (!twin) {
      old.insertBefore(wanted, next);
      continue;
    }
    removeBetween(next, twin);
    next = twin.nextSibling;
    if (twin instanceof Element && wanted instanceof Element) morph(twin, wanted);
    else if (twin.nodeValue !== wanted.nodeValue) twin.nodeValue = wanted.nodeValue;
  }
  removeBetween(next, null);
}

/** The old node that `wanted` should update: the next one or, if `wanted` has an id, any later one with that id. @param {ChildNode | null} from @param {Node} wanted */
function findTwin(from, wanted) {
  for (let node = from; node; node = node.nextSibling) {
    if (node.nodeName === wanted.nodeName && key(node) === key(wanted)) return node;
    if (!key(wanted)) break;
  }
  return null;
}

/** What identifies a node between views. It reads the attribute, as a field named `id` hides a form's `id` property. @param {Node} node */
function key(node) {
  return node instanceof Element ? (node.getAttribute("id") ?? node.getAttribute("data-keep")) : null;
}

/** @param {ChildNode | null} from @param {ChildNode | null} until */
function removeBetween(from, until) {
  for (let node = from; node && node !== until; ) {
    const gone = node;
    node = node.nextSibling;
    gone.remove();
  }
}

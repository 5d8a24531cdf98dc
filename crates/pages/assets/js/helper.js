// The helper's rows: keeping what is typed during a request, pasting, and taking the suggested guess.
// Also the way back to a game in which the computer guesses, which is all in its address.

import { find, findAll, onView, stored, target } from "./page.js";
import { transport } from "./transport.js";

const CRACK_KEY = "cowbell_crack";
const ROW_FIELDS = ["guess", "reply"];
/** Servers and proxies refuse addresses that are much longer. */
const LONGEST_QUERY = 7000;

/** @param {string} name */
function inputs(name) {
  return /** @type {HTMLInputElement[]} */ (findAll(`.sheet [name=${name}]`));
}

/** Sends the helper's form. @param {string} path @param {URLSearchParams} fields */
export async function requestRows(path, fields) {
  // Text that was folded away before it was accepted must not block the rows.
  if (!find("#paste[open]")) fields.set("add", inputs("add")[0]?.defaultValue ?? "");
  if (path.startsWith("#") || `${fields}`.length <= LONGEST_QUERY) return transport.request(`${path}?${fields}`);
  const answer = await transport.request(path, fields);
  // A reload then brings back the rows, although not the text.
  return answer && { ...answer, url: find("#sheet", answer.page)?.dataset.rowsAddress ?? answer.url };
}

/**
 * Notes what has been typed since `sent`, and returns a function that types it into the new rows.
 * @param {URLSearchParams} sent
 */
export function editsSince(sent) {
  const [guesses, replies] = ROW_FIELDS.map((name) => sent.getAll(name));
  const isKept = guesses.map((guess, row) => !!(guess + replies[row]).trim());
  const edits = [...ROW_FIELDS, "add"].flatMap((name) =>
    inputs(name)
      .map(({ value }, row) => ({ name, value, was: sent.getAll(name)[row], row: isKept.slice(0, row).filter(Boolean).length }))
      .filter(({ value, was }) => value !== was),
  );
  const [wasAsked, textBefore] = [!!find(".unclear") || sent.has("switch"), inputs("add")[0]?.defaultValue];
  return () => {
    for (const { name, value, row } of edits) Object.assign(inputs(name)[row] ?? {}, { value });
    const isNextAwaited = !edits.length && guesses[guesses.length - 1] && !sent.has("mend") && !sent.has("delete");
    const isRead = wasAsked || sent.get("add") !== textBefore;
    const next = find("#trouble > *, .unclear, #verdict > *") ?? find("[data-next]");
    if (next?.matches(".unclear")) next.focus({ preventScroll: true });
    else if (isNextAwaited && !isRead) find("[data-next] input")?.focus({ preventScroll: true });
    if (isNextAwaited || isRead || next?.matches(".unclear")) next?.scrollIntoView({ block: "nearest" });
  };
}

/** Sends several pasted lines to the paste box, as a one-line field would join them. @param {ClipboardEvent} event */
function catchPaste(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  if (!target(event, ".sheet input") || !/[\r\n]/.test(text.trim())) return;
  event.preventDefault();
  Object.assign(inputs("add")[0], { value: text });
  find("#paste")?.setAttribute("open", "");
  find("#add")?.click();
}

function offerToResume() {
  const address = stored(CRACK_KEY, find("[data-resume]")?.dataset.resume);
  if (!address) return;
  for (const link of findAll('a[href$="/crack"]')) link.setAttribute("href", address);
  find("#resume-crack")?.removeAttribute("hidden");
}

export function startHelper() {
  onView(offerToResume);
  document.addEventListener("paste", catchPaste);
  document.addEventListener("click", (event) => {
    // A delete or a fix is written into the fields too, so that a request queued after it includes it.
    const edit = target(event, ".sheet [name=delete], .sheet [name=mend]");
    const [guessField, replyField] = edit?.closest("li")?.querySelectorAll("input") ?? [];
    if (edit instanceof HTMLButtonElement) {
      if (edit.name === "delete") guessField.value = "";
      replyField.value = edit.value.split("=")[1] ?? "";
    }
    const guess = target(event, "[data-use]")?.dataset.use;
    if (!guess) return;
    Object.assign(find("[data-next] [name=guess]") ?? {}, { value: guess });
    find("[data-next] [name=reply]")?.focus();
  });
}

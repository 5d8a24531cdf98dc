// Rust draws every page and holds every rule. These modules send forms, update the page, and hold
// what the player is in the middle of: the row being typed, and the notes.

import { startBell } from "./bell.js";
import { startChooser } from "./chooser.js";
import { startDraft } from "./draft.js";
import { startExtras } from "./extras.js";
import { startForms } from "./forms.js";
import { startFrame } from "./frame.js";
import { startHelper } from "./helper.js";
import { startLessons } from "./lessons.js";
import { startMenu } from "./menu.js";
import { startNotes } from "./notes.js";
import { startSteps } from "./steps.js";
import { startTaps } from "./taps.js";
import { useTransport } from "./transport.js";

/** @param {import("./transport.js").Transport} transport */
export function start(transport) {
  useTransport(transport);
  startForms();
  startNotes();
  startDraft();
  startFrame();
  startMenu();
  startBell();
  startTaps();
  startHelper();
  startSteps();
  startLessons();
  startChooser();
  startExtras();
}

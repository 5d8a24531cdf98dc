// Rust draws every page and holds every rule. These modules only send forms and update the page.

import { startChooser } from "./chooser.js";
import { startExtras } from "./extras.js";
import { startForms } from "./forms.js";
import { startKeypad } from "./keypad.js";
import { startMarks } from "./marks.js";
import { startHelper } from "./helper.js";
import { startScrolling } from "./scrolling.js";
import { startSteps } from "./steps.js";
import { startTaps } from "./taps.js";
import { useTransport } from "./transport.js";

/** @param {import("./transport.js").Transport} transport */
export function start(transport) {
  useTransport(transport);
  startForms();
  startMarks();
  startKeypad();
  startScrolling();
  startTaps();
  startHelper();
  startSteps();
  startChooser();
  startExtras();
}

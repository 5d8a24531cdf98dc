// The bell that rings on a win, once the player has switched the sound on.

import { find, onView, stored, target } from "./page.js";

const KEY = "cowbell_sound";
/** A cowbell is two square waves that don't harmonise, and die away fast. */
const HERTZ = [562, 845];
const SECONDS = 0.5;

let isOn = stored(KEY) === "on";
/** @type {AudioContext | undefined} */
let audio;

function ring() {
  if (!audio) return;
  const [volume, now] = [audio.createGain(), audio.currentTime];
  volume.gain.setValueAtTime(0.12, now).exponentialRampToValueAtTime(0.0005, now + SECONDS);
  volume.connect(audio.destination);
  for (const frequency of HERTZ) {
    const wave = new OscillatorNode(audio, { type: "square", frequency });
    wave.connect(volume);
    wave.start();
    wave.stop(now + SECONDS);
  }
}

function drawSwitch() {
  find("#sound")?.setAttribute("aria-pressed", String(isOn));
}

/** @param {Event} event */
function listen(event) {
  const isSwitched = event.type === "click" && target(event, "#sound");
  if (isSwitched) isOn = stored(KEY, isOn ? "off" : "on") === "on";
  // Browsers let sound start only from a tap or a key.
  if (isOn) audio ??= new AudioContext();
  if (isSwitched && isOn) ring();
  drawSwitch();
}

export function startBell() {
  /** The frame that last had a game under way. @type {HTMLElement | null} */
  let playing = null;
  for (const name of ["click", "keydown"]) document.addEventListener(name, listen);
  onView(() => {
    if (isOn && playing?.isConnected && find(".result.won")) ring();
    playing = find("#result") ? null : find("#play");
    drawSwitch();
  });
}

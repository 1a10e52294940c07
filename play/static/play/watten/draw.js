/** Puts a scene on the page, whether of a live table or of a replay. */

import { alert } from "../table/alerts.js";
import { find } from "../table/elements.js";
import { Aids, explainsAt } from "./aids.js";
import { Controls } from "./controls.js";
import { drawFelt } from "./felt.js";
import { connectKeys } from "./keys.js";
import { drawLookups } from "./lookups.js";
import { drawScoreboard } from "./scoreboard.js";
import { drawSeats } from "./seats.js";
import { Signals } from "./signals.js";

/** @import { Word } from "../table/protocol.js" */
/** @import { Moment } from "../table/table.js" */
/** @import { Scene } from "./script.js" */

const aids = new Aids(redraw);
const controls = new Controls();
const signals = new Signals();
connectKeys();

/** @type {[Scene, Moment] | null} */
let shown = null;

/**
 * @param {Scene} scene
 * @param {Moment} moment
 */
export function draw(scene, moment) {
  if (scene.cue && scene !== shown?.[0]) alert(scene.cue);
  shown = [scene, moment];
  const { view } = scene;
  find("#game").classList.toggle("open-cards", Boolean(view.open_cards));
  drawScoreboard(scene);
  // A played card starts from where it was held, so the trick is drawn before any hand.
  drawFelt(scene);
  drawSeats(scene, moment);
  signals.draw(view, moment);
  aids.draw(scene, moment);
  controls.draw(scene, moment, aids.suggestion);
  drawLookups(view, explainsAt(moment.table));
}

/** @param {Word} word */
export function hear(word) {
  if (word.type === "signal") signals.hear(word);
  if (word.type === "hint") {
    aids.hear(word);
    redraw();
  }
}

function redraw() {
  if (shown) draw(...shown);
}

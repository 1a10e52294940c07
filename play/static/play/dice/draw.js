/** Draws a scene. It knows no socket, so a replay can use it as well. */

import { alert } from "../table/alerts.js";
import { Clock } from "../table/clock.js";
import { fill, find, write } from "../table/elements.js";
import { Controls } from "./controls.js";
import { hintFor, noteHint } from "./hints.js";
import { drawSeats } from "./seats.js";
import { drawShowing } from "./showing.js";
import { isPlayer, roundShown } from "./view.js";

/** @import { Word } from "../table/protocol.js" */
/** @import { Moment } from "../table/table.js" */
/** @import { Scene } from "./script.js" */

const controls = new Controls();
const clock = new Clock();
const countdown = new Clock(gettext("Time until the roll"));
find("#clock").append(clock.element);
find("#countdown").append(countdown.element);

/** @type {{scene: Scene, moment: Moment} | null} */
let shown = null;

/**
 * @param {Scene} scene
 * @param {Moment} moment
 */
export function draw(scene, moment) {
  const { view } = scene;
  const isCounting = view.phase === "roll";
  const was = shown?.scene.view;
  shown = { scene, moment };
  const game = find("#game");
  game.dataset.phase = view.phase;
  game.dataset.round = String(view.round);
  game.dataset.colour = String(view.seat);
  write(find("#round"), fill(gettext("Round %(number)s"), { number: roundShown(view).number }));

  const isDue = view.seat !== null && (view.phase === "build" || view.due.includes(view.seat));
  clock.show(isCounting ? null : moment.clock, { isMine: isDue });
  countdown.show(moment.clock, { isMine: isCounting && isPlayer(view) });
  find("#countdown").hidden = !isCounting || !moment.clock;
  find("#prize").hidden = view.winner === null;
  drawSeats(view, moment);
  drawShowing(view, hintFor(scene, moment));
  controls.draw(scene, moment);
  if (was?.phase === "build" && view.phase !== "build" && isPlayer(view)) alert("event");
}

/** @param {Word} word */
export function hear(word) {
  noteHint(word);
  if (shown) draw(shown.scene, shown.moment);
}

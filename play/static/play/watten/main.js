/** The live table for Watten. */

import { sitDown } from "../table/table.js";
import { Controls } from "./controls.js";
import { drawFelt } from "./felt.js";
import { drawLookups } from "./lookups.js";
import { drawScoreboard } from "./scoreboard.js";
import { script } from "./script.js";

const controls = new Controls();

sitDown({
  script,
  draw(scene, moment) {
    drawScoreboard(scene);
    // The felt comes before the hand, so that a played card can start from where it was held.
    drawFelt(scene, moment.present);
    controls.draw(scene, moment);
    drawLookups(scene.view);
  },
});

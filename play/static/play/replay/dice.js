/** The replay of a game of letter dice. */

import { draw } from "../dice/draw.js";
import { script } from "../dice/script.js";
import { fill } from "../table/elements.js";
import { nameOf } from "../table/seating.js";
import { Projector } from "./projector.js";

/** @import { View } from "../dice/view.js" */
/** @import { Event } from "./reels.js" */

new Projector({ script, draw, opens, worthSeeing: (scenes) => scenes, describe });

/**
 * @param {Event} event
 * @param {View} view
 */
function opens({ type }, { round }) {
  return type === "roll" ? fill(gettext("Round %(number)s"), { number: round }) : null;
}

/** @param {Event} event */
function describe({ type, seat, word, accept }) {
  if (type === "lookup") return gettext("The words are looked up.");
  if (seat === undefined) return gettext("The dice fall.");
  const name = nameOf(seat);
  if (type === "throw") return fill(gettext("%(name)s throws."), { name });
  if (type === "pass") return fill(gettext("%(name)s passes."), { name });
  const vote = accept
    ? gettext("%(name)s votes for %(word)s.")
    : gettext("%(name)s votes against %(word)s.");
  return fill(vote, { name, word });
}

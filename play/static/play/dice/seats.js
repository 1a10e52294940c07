/** The players, what each has won, and the trophy on its way between them. */

import { arrange, fill, find, make, write } from "../table/elements.js";
import { arriveFrom } from "../table/motion.js";
import { isNamedAsBot, nameOf } from "../table/seating.js";
import { trophySide } from "./pieces.js";
import { roundShown } from "./view.js";
import { speedName, trophyName } from "./wording.js";

/** @import { Moment } from "../table/table.js" */
/** @import { View } from "./view.js" */

const trophy = make(
  "span",
  "trophy",
  make("span", "faces", trophySide("silver"), trophySide("gold")),
);
trophy.id = "trophy";
trophy.setAttribute("role", "img");

/**
 * @param {View} view
 * @param {Moment} moment
 */
export function drawSeats(view, { present, table }) {
  const keys = view.score.map((_, seat) => String(seat));
  const chairs = arrange(find("#seats"), keys, chair);
  chairs.forEach((element, seat) => {
    const bot = table.bots[seat];
    const isAway = !bot && !view.open_faces && !present.includes(seat);
    const won = view.score[seat];
    const spoken = ngettext("%(won)s round won", "%(won)s rounds won", won);
    element.classList.toggle("mine", seat === view.seat);
    element.classList.toggle("away", isAway);
    element.classList.toggle("thrower", seat === roundShown(view).thrower);
    write(find(".name", element), seat === view.seat ? pgettext("seat", "You") : nameOf(seat));
    write(find(".won b", element), won);
    write(find(".won small", element), view.win === "trophy" ? "" : `/${view.win}`);
    write(find(".visually-hidden", element), fill(spoken, { won }));
    write(find(".bot", element), bot && !isNamedAsBot(seat) ? gettext("Bot") : "");
    const absence = isAway ? gettext("not here") : "";
    write(find(".doing", element), absence || doing(view, seat) || speedName(bot ?? ""));
  });
  drawTrophy(view, view.trophy ? find(".shelf", chairs[view.trophy.seat]) : find("#middle"));
}

/** @param {string} seat */
function chair(seat) {
  const won = make("span", "won figures", make("b", ""), make("small", ""));
  won.setAttribute("aria-hidden", "true");
  const parts = ["visually-hidden", "bot", "shelf", "doing"].map((part) => make("span", part));
  const element = make("li", "player", make("span", "name"), won, ...parts);
  element.dataset.colour = seat;
  return element;
}

/**
 * @param {View} view
 * @param {number} seat
 */
function doing({ phase, passed, due, thrower }, seat) {
  if (phase === "build") return passed.includes(seat) ? pgettext("dice", "passed") : "";
  if (seat === thrower) return pgettext("dice", "first");
  return due.includes(seat) && phase === "vote" ? pgettext("dice", "voting") : "";
}

/**
 * @param {View} view
 * @param {HTMLElement} place
 */
function drawTrophy(view, place) {
  find("#middle").hidden = view.win !== "trophy";
  const side = view.trophy?.side ?? "silver";
  const label = view.trophy ? trophyName(side) : gettext("The trophy lies in the middle.");
  trophy.setAttribute("aria-label", label);
  trophy.dataset.side = side;
  if (trophy.parentElement === place) return;
  const from = trophy.isConnected ? trophy.getBoundingClientRect() : null;
  place.append(trophy);
  if (from) arriveFrom(trophy, from);
}

/** The deal, as it is seen: three cards each from forehand on, and then two. */

import { find } from "../table/elements.js";
import { arriveFrom } from "../table/motion.js";

/** @import { View } from "./view.js" */

const FIRST_PACKET = 3;
const MS = { packet: 120, card: 30 };

/**
 * Let a seat's cards fly in from the pack, if the view is the one that follows the cut.
 * @param {View} view
 * @param {number} seat
 * @param {HTMLElement[]} cards
 */
export function deal({ phase, players, forehand }, seat, cards) {
  if (phase !== "schlag") return;
  const pack = find("#trick").getBoundingClientRect();
  const turn = (seat - forehand + players) % players;
  cards.forEach((card, index) => {
    const packet = index < FIRST_PACKET ? turn : players + turn;
    arriveFrom(card, pack, packet * MS.packet + (index % FIRST_PACKET) * MS.card);
  });
}

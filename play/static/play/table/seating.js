/** Who sits where, as the page was told. */

import { find } from "./elements.js";

/** @type {{seat: number | null, side: number | null, players: string[], games: number, socket: string}} */
export const seating = JSON.parse(find("#seating").textContent ?? "");

/** @param {number} seat */
export function nameOf(seat) {
  return seating.players[seat];
}

/** A seat's view of a game of Watten. Its fields are described in docs/socket.md. */

/** @typedef {{seat: number, card: string}} Play */
/** @typedef {{plays: Play[], taker: number, role: string}} Trick */

/**
 * @typedef {object} Question
 * @property {"raise" | "gespannt"} kind
 * @property {number} side
 * @property {number | null} seat
 * @property {number} to
 * @property {number} fold_costs
 * @property {number} loss_costs
 */

/**
 * @typedef {object} Ending
 * @property {number} side
 * @property {number} points
 * @property {"tricks" | "fold" | "maschine"} reason
 * @property {number | null} seat
 * @property {string} schlag
 * @property {string} trump
 * @property {number[]} takers
 * @property {Trick | null} last_trick
 */

/**
 * @typedef {object} View
 * @property {number} players
 * @property {number} target
 * @property {number[]} score
 * @property {boolean[]} gespannt
 * @property {number | null} winner
 * @property {number} hand
 * @property {"shuffle" | "cut" | "schlag" | "trump" | "answer" | "play" | "over"} phase
 * @property {number[]} due
 * @property {number} dealer
 * @property {number} forehand
 * @property {number} cutter
 * @property {string | null} seal
 * @property {number | null} kept
 * @property {number[]} held
 * @property {string | null} schlag
 * @property {string | null} trump
 * @property {string[]} order
 * @property {number} stake
 * @property {number[]} worth
 * @property {Question | null} question
 * @property {Play[]} trick
 * @property {number | null} taking
 * @property {boolean} trump_demanded
 * @property {Trick[]} tricks
 * @property {Ending | null} last_hand
 * @property {number | null} seat
 * @property {number | null} side
 * @property {boolean} blind
 * @property {string[]} cards
 * @property {string[]} roles
 * @property {Record<string, string>} barred
 * @property {string[]} cut_showed
 * @property {string[][]} [open_cards] Every hand, by seat. Only a replay has them.
 */

/** @param {number} seat */
export function sideOf(seat) {
  return seat % 2;
}

/** @param {View} view */
export function isDue({ seat, due }) {
  return seat !== null && due.includes(seat);
}

/**
 * The seat at the bottom of the screen. Whoever watches sits behind seat 0.
 * @param {View} view
 */
export function nearSeat({ seat }) {
  return seat ?? 0;
}

/**
 * Both sides, the one at the bottom first.
 * @param {View} view
 */
export function sidesOf(view) {
  const near = sideOf(nearSeat(view));
  return [near, 1 - near];
}

/**
 * Where a seat is drawn. Play runs clockwise.
 * @param {View} view
 * @param {number} seat
 */
export function placeOf(view, seat) {
  const places = view.players === 2 ? ["bottom", "top"] : ["bottom", "left", "top", "right"];
  return places[(seat - nearSeat(view) + view.players) % view.players];
}

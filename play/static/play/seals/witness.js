/** At a live table: shows the pack's hash, and notes what the server must answer for later. */

import { find, write } from "../table/elements.js";
import { note, sightingsAt } from "./notebook.js";

/** @import { Frame, Move } from "../table/protocol.js" */
/** @import { View } from "../watten/view.js" */

export class Witness {
  /** @type {string | null} */
  #hash = null;
  /** @type {{hash: string | null, at: number} | null} It counts once it is acknowledged. */
  #cut = null;

  /** @param {Move} move */
  sent(move) {
    this.#cut = move.type === "cut" ? { hash: this.#hash, at: move.at } : null;
  }

  /** @param {Frame<View>} frame */
  saw({ seq, view, table, ack }) {
    const hash = view.seal;
    this.#hash = hash;
    find("#sealed").hidden = !hash;
    write(find("#seal"), hash ?? "");
    if (!hash) return;

    const known = sightingsAt(table.key).find((sighting) => sighting.hash === hash);
    const cut = ack && this.#cut?.hash === hash ? this.#cut.at : null;
    const sighting = {
      table: table.key,
      seq: known?.seq ?? seq,
      hash,
      wasUncut: known?.wasUncut ?? view.phase === "cut",
      dealer: known?.dealer ?? view.dealer,
      cards: view.held.map((_, seat) => [
        ...new Set([...(known?.cards[seat] ?? []), ...cardsOf(view, seat)]),
      ]),
      cut: known?.cut ?? cut,
    };
    if (JSON.stringify(sighting) !== JSON.stringify(known)) note(sighting);
  }
}

/**
 * @param {View} view
 * @param {number} seat
 */
function cardsOf(view, seat) {
  const plays = [...view.tricks.flatMap((trick) => trick.plays), ...view.trick];
  const played = plays.filter((play) => play.seat === seat).map((play) => play.card);
  return seat === view.seat ? [...view.cards, ...played] : played;
}

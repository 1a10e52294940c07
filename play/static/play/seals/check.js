/** Holds the packs that the server reveals against what this browser saw at the table. */

import { RANKS, SUITS } from "../watten/cards.js";
import { handsFrom } from "./deal.js";
import { sha256 } from "./sha256.js";

/** @import { Sighting } from "./notebook.js" */

/**
 * @typedef {object} Pack
 * @property {number} seq Of its shuffle.
 * @property {string[]} deck
 * @property {string | null} salt
 * @property {string | null} hash
 * @property {number | null} cut
 * @property {boolean} keep_criticals
 */

/** @typedef {"other_pack" | "wrong_hash" | "other_cut" | "other_cards" | "withheld"} Fault */
/** @typedef {"confirmed" | "late" | "unseen" | "unsealed" | Fault} Verdict */

/**
 * @typedef {object} Finding
 * @property {Verdict} verdict
 * @property {Pack | null} pack None, if it is withheld.
 * @property {Sighting[]} seen More than one only if the hash changed during the hand.
 */

const DECK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => suit + rank));

/**
 * @param {Pack[]} packs All of one table's, in order.
 * @param {Sighting[]} sightings At that table.
 * @returns {Finding[]}
 */
export function check(packs, sightings) {
  /** @param {Sighting} sighting */
  const packOf = ({ seq }) => packs.filter((pack) => pack.seq <= seq).pop();
  const revealed = packs.map((pack) => {
    const seen = sightings.filter((sighting) => packOf(sighting) === pack);
    return { verdict: verdictOn(pack, seen), pack, seen };
  });
  /** @type {Finding[]} */
  const withheld = sightings
    .filter((sighting) => !packOf(sighting))
    .map((sighting) => ({ verdict: "withheld", pack: null, seen: [sighting] }));
  return [...withheld, ...revealed];
}

/**
 * @param {Pack} pack
 * @param {Sighting[]} seen
 * @returns {Verdict}
 */
function verdictOn(pack, seen) {
  const hash = hashOf(pack);
  if (seen.some((sighting) => sighting.hash !== hash)) return "other_pack";
  if (pack.hash !== hash) return "wrong_hash";
  if (hash === null) return "unsealed";
  const [sighting] = seen;
  if (!sighting) return "unseen";
  if (sighting.cut !== null && sighting.cut !== pack.cut) return "other_cut";
  if (!cardsFollow(pack, sighting)) return "other_cards";
  return sighting.wasUncut ? "confirmed" : "late";
}

/**
 * Only of a whole pack, or cards could pass for a part of the salt.
 * @param {Pack} pack
 */
function hashOf({ salt, deck }) {
  const isWhole = deck.length === DECK.length && DECK.every((card) => deck.includes(card));
  return salt !== null && isWhole ? sha256([salt, ...deck].join(" ")) : null;
}

/**
 * @param {Pack} pack
 * @param {Sighting} sighting
 */
function cardsFollow({ cut, ...pack }, { cards, dealer }) {
  const hands = cut === null ? [] : handsFrom({ ...pack, cut }, dealer, cards.length);
  return cards.every((seen, seat) => seen.every((card) => hands[seat]?.includes(card)));
}

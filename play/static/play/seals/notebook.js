/** What this browser has seen of each pack, kept until a replay can check it. */

import { thisDevice } from "../table/memory.js";

/**
 * @typedef {object} Sighting
 * @property {string} table The table's key.
 * @property {number} seq When the hash was first seen.
 * @property {string} hash
 * @property {boolean} wasUncut Whether that was before the cut.
 * @property {number} dealer
 * @property {string[][]} cards By seat, those that were seen in its hand or played by it.
 * @property {number | null} cut Where the pack was lifted, if from this browser.
 */

const KEY = "seals";
/** An evening has about 150 hands. */
const MOST = 400;

/** @param {string} table */
export function sightingsAt(table) {
  return all().filter((sighting) => sighting.table === table);
}

/**
 * Add a sighting, or replace the one of the same hash. The oldest make room.
 * @param {Sighting} sighting
 */
export function note(sighting) {
  const others = all().filter(
    ({ table, hash }) => table !== sighting.table || hash !== sighting.hash,
  );
  thisDevice.keep(KEY, [...others, sighting].slice(-MOST));
}

/** @returns {Sighting[]} Read anew each time, since another tab may be at a table too. */
function all() {
  const kept = thisDevice.recall(KEY);
  return Array.isArray(kept) ? kept.filter((sighting) => Array.isArray(sighting?.cards)) : [];
}

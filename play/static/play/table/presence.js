/** Who is at the table: a player, a bot, two devices or nobody. */

import { fill, find, findAll, write } from "./elements.js";
import { namesOf, seating } from "./seating.js";

/** @typedef {Pick<import("./protocol.js").Table, "present" | "doubled" | "bots">} Presence */

/** @param {Presence} table */
export function showPresence(table) {
  for (const tag of findAll("[data-presence]")) {
    const [tone, text] = describe(Number(tag.dataset.presence), table);
    tag.hidden = false;
    tag.className = `tag ${tone}`;
    write(tag, text);
  }
  showMissing(table);
  showDoubled(table.doubled);
}

/**
 * @param {number} seat
 * @param {Presence} table
 */
function describe(seat, { present, doubled, bots }) {
  if (bots[seat]) return ["live", gettext("a bot plays")];
  if (doubled.includes(seat)) return ["bad", gettext("two devices")];
  return present.includes(seat) ? ["good", gettext("at the table")] : ["warn", gettext("not here")];
}

/** @param {Presence} table */
function showMissing({ present, bots }) {
  const seats = [...seating.players.keys()];
  const missing = seats.filter((seat) => !present.includes(seat) && !bots[seat]);
  const waiting = ngettext("%(names)s is missing.", "%(names)s are missing.", missing.length);
  const names = namesOf(missing);
  write(find("#lobby-status"), names ? fill(waiting, { names }) : gettext("Everyone is here."));
}

/** @param {number[]} seats */
function showDoubled(seats) {
  const strip = find("#doubled");
  const text = gettext("Connected from two devices: %(names)s");
  strip.hidden = seats.length === 0;
  write(strip, seats.length ? fill(text, { names: namesOf(seats) }) : "");
}

/** Who sits where, as the page was told. */

import { find } from "./elements.js";

/**
 * @typedef {object} Seating
 * @property {number | null} seat `null` for a watcher, as is `side`.
 * @property {number | null} side
 * @property {string[]} players
 * @property {string[]} teams
 * @property {number} games
 * @property {string | null} socket `null` on a page that brings its own frames.
 */

/** @type {Seating} */
export const seating = JSON.parse(find("#seating").textContent ?? "");

/**
 * An initial stays on the line of the name before it.
 * @param {number} seat
 */
export function nameOf(seat) {
  return seating.players[seat].replace(/ (?=\p{L}\.)/gu, "\u00a0");
}

/**
 * Among friends, a bot that has a seat of its own is named as one, and needs no tag.
 * @param {number} seat
 */
export function isNamedAsBot(seat) {
  return seating.players[seat].startsWith("Bot ");
}

/** @param {number[]} seats */
export function namesOf(seats) {
  return new Intl.ListFormat(document.documentElement.lang).format(seats.map(nameOf));
}

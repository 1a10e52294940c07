/** What a seat sees of a dice game. The fields are described in docs/socket.md. */

/** @typedef {{die: number, x: number, y: number, letter: string, joker: boolean}} Tile */
/** @typedef {"unchecked" | "known" | "waiting" | "accepted" | "rejected"} Status */
/** @typedef {{seat: number, side: "silver" | "gold"}} Trophy */

/**
 * @typedef {object} Word
 * @property {string} word
 * @property {number[]} dice
 * @property {Status} status
 * @property {number[]} accepted_by
 * @property {number[]} rejected_by
 */

/** @typedef {{tiles: Tile[], joined: boolean, words: Word[]}} Figure */

/**
 * @typedef {{seat: number, outcome: "good" | "mistake", figure: Figure}
 *   | {seat: null, outcome: "passed", figure: null}} Ending
 */

/**
 * @typedef {object} View
 * @property {number} players
 * @property {"de" | "en"} language
 * @property {"trophy" | number} win
 * @property {number[]} score
 * @property {Trophy | null} trophy
 * @property {number | null} winner
 * @property {number} round
 * @property {"roll" | "build" | "lookup" | "vote" | "over"} phase
 * @property {number[]} due
 * @property {number[]} passed
 * @property {number | null} thrower
 * @property {Figure | null} figure
 * @property {Ending | null} last_round
 * @property {number | null} seat
 * @property {string} faces
 * @property {string} last_faces
 * @property {string[]} [open_faces] Everyone's dice, by seat. Only a replay has them.
 */

export const DICE = 8;
export const IN_A_FIGURE = 7;
export const JOKER = "*";
export const JOKER_LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß"];

/** @param {View} view */
export function isBetweenRounds({ phase }) {
  return phase === "roll" || phase === "over";
}

/**
 * The round that is on the felt: the one in play, or between two rounds the one that has ended.
 * @param {View} view
 * @returns {{number: number, thrower: number | null, figure: Figure | null}}
 */
export function roundShown(view) {
  const { round, phase, thrower, figure, last_round: ended } = view;
  if (!isBetweenRounds(view) || !ended) return { number: round, thrower, figure };
  const number = phase === "over" ? round : round - 1;
  return { number, thrower: ended.seat, figure: ended.figure };
}

/**
 * Whether the view is that of someone with dice to lay, and not a watcher's or a replay's.
 * @param {View} view
 */
export function isPlayer({ seat, open_faces }) {
  return seat !== null && !open_faces;
}

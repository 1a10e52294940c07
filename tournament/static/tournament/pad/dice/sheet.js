// Reads a pad's lines into the dice game's tally, as pad/dice/sheet.py does on the server.
// All that it knows of the rules is the table.

import { sinceCarry } from "../queue.js";

/** @typedef {import("../queue.js").Line} Line */
/** @typedef {{seat: number, side: "silver" | "gold"}} Trophy */
/** @typedef {{to: number, gain: number, wins: boolean}} Step */
/**
 * @typedef {object} Situation One place of the trophy.
 * @property {Trophy | null} trophy
 * @property {Step[]} good By seat.
 * @property {Step[]} mistake By seat.
 * @property {(number | null)[]} leaders For each of the table's orders.
 */
/**
 * @typedef {object} Table Made by pad/dice/table.py.
 * @property {number | null} goal The rounds that win a game without a trophy.
 * @property {string[]} orders
 * @property {Situation[]} situations
 */
/**
 * @typedef {object} Sheet
 * @property {number[]} won
 * @property {Trophy | null} trophy
 * @property {number | null} leader Who would take the table if the game were closed now.
 * @property {number | null} winner
 * @property {string | null} undoable
 */

const UNDOABLE = ["good", "mistake", "close"];

/**
 * @param {Line[]} written
 * @param {Table} table
 * @param {{absent: number[], timeCalled: boolean}} moment
 * @returns {Sheet}
 */
export function readSheet(written, { goal, orders, situations }, { absent, timeCalled }) {
  const lines = sinceCarry(written);
  let situation = situations[0];
  let won = situation.good.map(() => 0);
  /** @type {number | null} */
  let winner = null;
  for (const line of lines) {
    if (line.type === "carry") {
      situation = situations.find(({ trophy }) => isSame(trophy, line.trophy)) ?? situation;
      won = [...line.score];
      winner = line.winner;
    } else if ((line.type === "good" || line.type === "mistake") && winner === null) {
      const step = situation[line.type][line.seat];
      situation = situations[step.to];
      won[line.seat] += step.gain;
      if (step.wins || (step.gain && won[line.seat] === goal)) winner = line.seat;
    }
  }

  const present = won.map((rounds, seat) => (absent.includes(seat) ? -1 : rounds));
  const order = present.map((own) => present.filter((other) => other > own).length).join("");
  const leader = winner ?? situation.leaders[orders.indexOf(order)];
  const last = lines[lines.length - 1];
  return {
    won,
    trophy: situation.trophy,
    leader,
    winner: timeCalled && last?.type === "close" ? leader : winner,
    undoable: last && UNDOABLE.includes(last.type) ? last.id : null,
  };
}

/**
 * @param {Trophy | null} one
 * @param {Trophy | null} other
 */
function isSame(one, other) {
  return one?.seat === other?.seat && one?.side === other?.side;
}

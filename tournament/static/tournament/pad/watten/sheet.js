// Reads a pad's lines into Watten's score sheet, as pad/watten/sheet.py does on the server.
// All that it knows of the rules is the table.

import { sinceCarry } from "../queue.js";

/** @typedef {import("../queue.js").Line} Line */
/** @typedef {{points: number[][], gespannt: boolean[]}} Situation */
/**
 * @typedef {object} Table Made by pad/watten/table.py.
 * @property {number[][]} grid
 * @property {Situation[]} situations
 * @property {number[]} nextDealer
 * @property {number} games
 * @property {number[][]} endings
 * @property {number[][]} stops
 */
/** @typedef {"counts" | "struck" | "impossible" | "superfluous"} Status */
/** @typedef {{id: string, side: number, points: number, status: Status, before: number[]}} Hand */
/**
 * @typedef {object} Game
 * @property {number[]} start
 * @property {Hand[]} hands
 * @property {number[]} score
 * @property {number[] | null} final
 * @property {boolean} typed
 */
/**
 * @typedef {object} Sheet
 * @property {Game[]} games
 * @property {number[][]} scores
 * @property {number | null} current
 * @property {number | null} dealer
 * @property {string | null} undoable
 * @property {boolean} complete
 */

const UNDOABLE = ["hand", "fix", "strike", "close"];

/**
 * What can happen at a score; nothing once the game has ended.
 * @param {Table} table
 * @param {number[]} score
 * @returns {Situation | undefined}
 */
export function situationAt(table, [ours, theirs]) {
  return table.situations[table.grid[ours]?.[theirs]];
}

/** @param {Hand} hand */
export function scoreAfter({ before, side, points }) {
  return before.map((had, index) => (index === side ? had + points : had));
}

/**
 * @param {Line[]} written
 * @param {Table} table
 * @param {number | null} firstDealer
 * @param {boolean} timeCalled
 * @returns {Sheet}
 */
export function readSheet(written, table, firstDealer, timeCalled) {
  const lines = sinceCarry(written);

  const games = [];
  /** @type {number[][]} */
  const scores = [];
  for (let number = 0; number < table.games; number++) {
    const needed = !isAmong(table.endings, scores);
    const game = readGame(lines, number, table, { needed, timeCalled });
    games.push(game);
    if (game.final && scores.length === number && needed) scores.push(game.final);
  }

  const last = lines.filter((line) => line.type !== "dealer").pop();
  const current = isAmong(table.endings, scores) ? null : scores.length;
  const begun = games.slice(scores.length).some((game) => game.typed || game.score.some(Boolean));
  return {
    games,
    scores,
    current,
    dealer: nextDealer(lines, games, table, firstDealer),
    undoable: last && UNDOABLE.includes(last.type) ? last.id : null,
    complete: current === null || (timeCalled && !begun && isAmong(table.stops, scores)),
  };
}

/**
 * @param {number[][]} stands Each is the games won by either side.
 * @param {number[][]} scores
 */
function isAmong(stands, scores) {
  const won = scores.filter(([ours, theirs]) => ours > theirs).length;
  return stands.some(([ours, theirs]) => ours === won && theirs === scores.length - won);
}

/**
 * @param {Line[]} lines
 * @param {number} number
 * @param {Table} table
 * @param {{needed: boolean, timeCalled: boolean}} moment
 * @returns {Game}
 */
function readGame(lines, number, table, { needed, timeCalled }) {
  let start = [0, 0];
  let typed = null;
  let closed = false;
  /** @type {Map<string, {side: number, points: number, struck: boolean}>} */
  const written = new Map();
  for (const line of lines) {
    const { type, side, points } = line;
    const corrected = written.get(line.hand);
    if (type === "carry" && number < line.games.length) typed = line.games[number];
    if (type === "carry" && number === line.games.length) start = line.score;
    if (type === "score" && line.game === number) typed = line.score;
    if (type === "hand" && line.game === number) {
      written.set(line.id, { side, points, struck: false });
      closed = false;
    }
    if (type === "close" && line.game === number) closed = timeCalled;
    if (type === "fix" && corrected) Object.assign(corrected, { side, points, struck: false });
    if (type === "strike" && corrected) corrected.struck = true;
  }
  if (typed) return { start, hands: [], score: typed, final: booked(typed, table), typed: true };

  let score = start;
  const hands = [];
  for (const [id, { side, points, struck }] of written) {
    const possible = situationAt(table, score)?.points[side];
    /** @type {Hand} */
    const hand = { id, side, points, status: "counts", before: score };
    if (struck) hand.status = "struck";
    else if (!possible || !needed) hand.status = "superfluous";
    else if (!possible.includes(points)) hand.status = "impossible";
    else score = scoreAfter(hand);
    hands.push(hand);
  }
  const ended = !situationAt(table, score) || (closed && score[0] !== score[1]);
  const final = ended ? booked(score, table) : null;
  return { start, hands, score, final, typed: false };
}

/**
 * @param {number[]} score
 * @param {Table} table
 */
function booked(score, table) {
  return score.map((points) => Math.min(points, table.grid.length));
}

/**
 * @param {Line[]} lines
 * @param {Game[]} games
 * @param {Table} table
 * @param {number | null} firstDealer
 */
function nextDealer(lines, games, table, firstDealer) {
  const hands = games.flatMap((game) => game.hands);
  const dealt = new Set(hands.filter((hand) => hand.status !== "struck").map((hand) => hand.id));
  let dealer = firstDealer;
  let reached = 0;
  for (const line of lines) {
    if (line.type === "carry") {
      dealer = line.dealer;
      reached = line.games.length;
    } else if (line.type === "dealer") {
      dealer = line.seat;
    } else if (line.type === "hand" && dealt.has(line.id)) {
      dealer = dealer === null ? null : table.nextDealer[dealer];
      reached = Math.max(reached, line.game);
    } else if (line.type === "score" && line.game >= reached && games[line.game]?.typed) {
      dealer = null;
      reached = line.game + 1;
    }
  }
  return dealer;
}

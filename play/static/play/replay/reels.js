/** Unrolls the page's steps into stills, by the same script that the live table follows. */

import { find } from "../table/elements.js";
import { seating } from "../table/seating.js";

/** @import { Pack } from "../seals/check.js" */
/** @import { Frame, SeatView, Table } from "../table/protocol.js" */
/** @import { Game, Scene } from "../table/table.js" */

/** @typedef {{type: string, seat?: number, by?: "clock" | "bot", [field: string]: any}} Event */

/**
 * @typedef {object} Reel All that happened at one table. A match that went to paper and back has two.
 * @property {string} key
 * @property {{seq: number, event: Event, view: object, table: object}[]} steps Only what changed.
 * @property {boolean} is_whole
 * @property {Pack[]} packs
 */

/**
 * @template View
 * @template {Scene} S
 * @typedef {object} Telling What a replay needs of a game, beyond its table.
 * @property {(event: Event, view: View) => string | null} opens The title of the hand or round.
 * @property {(scenes: S[]) => S[]} worthSeeing Of the scenes that one event brings.
 * @property {(event: Event, view: View) => string} describe By the view before the event.
 */

/**
 * @template View
 * @template {Scene} S
 * @typedef {{frame: Frame<View>, scene: S, text: string, by?: Event["by"]}} Still
 */

/**
 * @template View
 * @template {Scene} S
 * @typedef {object} Chapter A hand or a round.
 * @property {string} table
 * @property {number} seq
 * @property {number} game
 * @property {string} title
 * @property {boolean} hasMoves
 * @property {Still<View, S>[]} stills
 */

/** @type {Reel[]} */
export const reels = JSON.parse(find("#reels").textContent ?? "");

/** @type {Table<never>} */
const DESERTED = {
  key: "",
  status: "playing",
  present: [],
  doubled: [],
  players: seating.players,
  teams: seating.teams,
  bots: [],
  friendly: false,
  clock: null,
  pause: null,
  calling: [],
  may: [],
  signals: [],
  time_called: false,
  winner: null,
  result: null,
  games: [],
  last_game: null,
  last_move: null,
};

/**
 * @template {SeatView} View
 * @template {Scene} S
 * @param {Reel} reel
 * @param {Game<View, S> & Telling<View, S>} game
 */
export function chaptersOf({ key, steps }, game) {
  /** @type {Chapter<View, S>[]} */
  const chapters = [];
  /** @type {Frame<View> | null} */
  let before = null;
  for (const step of steps) {
    const { seq, event } = step;
    /** @type {Frame<View>} */
    const frame = frameAfter(before, step);
    const title = game.opens(event, frame.view);
    if (title) {
      const number = frame.table.games.length + 1;
      chapters.push({ table: key, seq, game: number, title, hasMoves: false, stills: [] });
    }
    const chapter = chapters[chapters.length - 1];
    const text = game.describe(event, (before ?? frame).view);
    const scenes = game.worthSeeing(game.script(title ? null : before, frame));
    chapter.stills.push(...scenes.map((scene) => ({ frame, scene, text, by: event.by })));
    chapter.hasMoves ||= event.seat !== undefined;
    before = frame;
  }
  return chapters.filter((chapter) => chapter.hasMoves);
}

/**
 * @template View
 * @param {Frame<View> | null} before
 * @param {Reel["steps"][number]} step
 * @returns {Frame<View>}
 */
function frameAfter(before, { seq, event, view, table }) {
  const last_move = event.seat === undefined ? null : { seat: event.seat, type: event.type };
  return {
    seq,
    view: /** @type {View} */ ({ ...before?.view, ...view }),
    moves: [],
    over: false,
    table: { ...(before?.table ?? DESERTED), ...table, last_move },
  };
}

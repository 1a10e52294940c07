/** What could have been laid in a round that nobody solved. */

import { JOKER } from "./view.js";

/** @import { Word } from "../table/protocol.js" */
/** @import { Moment } from "../table/table.js" */
/** @import { Scene } from "./script.js" */
/** @import { Tile } from "./view.js" */

/** @type {Extract<Word, {type: "hint"}> | null} */
let latest = null;
/** @type {Moment["table"] | null} Each frame asks at most once, as a lost line drops a request. */
let askedAt = null;

/** @param {Word} word */
export function noteHint(word) {
  if (word.type === "hint") latest = word;
}

/**
 * The hint's tiles, which are none if there is no figure; `null` while there is no hint.
 * @param {Scene} scene
 * @param {Moment} moment
 * @returns {Tile[] | null}
 */
export function hintFor({ view, seq }, { table, ask }) {
  const isUnsolved = view.phase === "roll" && view.last_round?.outcome !== "good";
  if (!isUnsolved || !view.last_faces) return null;
  if (latest?.seq === seq) {
    /** @type {{die: number, x: number, y: number, letter?: string}[]} */
    const tiles = latest.move?.tiles ?? [];
    return tiles.map(({ die, x, y, letter }) => {
      const face = view.last_faces[die];
      return { die, x, y, letter: letter ?? face, joker: face === JOKER };
    });
  }
  if (table.may.includes("hint") && askedAt !== table) ask({ type: "hint" });
  askedAt = table;
  return null;
}

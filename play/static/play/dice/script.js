/** Turns frames into scenes. It is a race, so none is held back while the game goes on. */

import { fill } from "../table/elements.js";
import { nameOf } from "../table/seating.js";
import { isBetweenRounds } from "./view.js";
import { dieName, figureText, wordText } from "./wording.js";

/** @import { View } from "./view.js" */
/** @typedef {import("../table/protocol.js").Frame<View>} Frame */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {number} seq
 * @property {number[][]} games
 * @property {number} hold
 * @property {string} [news]
 */

const HOLD = { move: 1200, ending: 5000 };

/**
 * @param {Frame | null} before
 * @param {Frame} frame
 * @returns {Scene[]}
 */
export function script(before, frame) {
  const now = sceneOf(frame);
  const was = before?.view ?? null;
  const told = { ...now, news: newsOf(was, now.view).join(" ") };
  // The result takes the last scene's place, and would hide how the last round ended.
  const hasJustEnded = frame.over && was && !isBetweenRounds(was) && isBetweenRounds(now.view);
  return hasJustEnded ? [told, now] : [told];
}

/**
 * @param {Frame} frame
 * @returns {Scene}
 */
function sceneOf({ view, seq, table }) {
  return { view, seq, games: table.games, hold: isBetweenRounds(view) ? HOLD.ending : HOLD.move };
}

/**
 * Who threw and what came of it is left to the prompt, which is read out as well.
 * @param {View | null} was
 * @param {View} view
 * @returns {string[]}
 */
function newsOf(was, view) {
  const earlier = was?.round === view.round && was.phase === view.phase ? was : null;
  if (view.phase === "build") return earlier ? passes(earlier, view) : roll(view);
  if (view.figure) {
    if (!earlier) return [figureText(view.figure)];
    const decided = view.figure.words.filter(
      ({ status }, index) => status !== earlier.figure?.words[index]?.status,
    );
    return decided.map(wordText);
  }
  const figure = view.last_round?.figure;
  return figure && !earlier ? [figureText(figure)] : [];
}

/** @param {View} view */
function roll({ faces }) {
  const dice = [...faces].map((face) => dieName(face)).join(", ");
  return dice ? [fill(gettext("Your dice: %(dice)s."), { dice })] : [];
}

/**
 * @param {View} was
 * @param {View} view
 */
function passes(was, { passed, seat }) {
  return passed
    .filter((passer) => passer !== seat && !was.passed.includes(passer))
    .map((passer) => fill(gettext("%(name)s passes."), { name: nameOf(passer) }));
}

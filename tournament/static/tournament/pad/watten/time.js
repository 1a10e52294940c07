// What is left to do once time is called.

import { button, element, fill } from "../elements.js";

/** @typedef {import("./page.js").Scene} Scene */

/**
 * The pad cannot see whether a hand is in play, so it is the scribe who closes the game.
 * @param {Scene} scene
 */
export function timeAdvice({ state, sheet, open: current, writes, act }) {
  const { complete, games } = sheet;
  if (!state.timeCalled || current === null) return null;
  const [ours, theirs] = games[current].score;
  const facts = { game: current + 1, score: `${ours}:${theirs}` };
  const close = () => act.write({ type: "close", game: current });
  const label = fill(gettext("Close game %(game)s at %(score)s"), facts);
  return element(
    "div",
    { class: "notice warning stack tight", id: "time-advice" },
    element("p", {}, fill(complete ? lastChance() : advice(ours, theirs, current), facts)),
    writes && ours !== theirs && button("close", { class: "button" }, close, label),
  );
}

function lastChance() {
  return gettext("Game %(game)s counts only if its first hand was in play when time was called.");
}

/**
 * @param {number} ours
 * @param {number} theirs
 * @param {number} gamesPlayed
 */
function advice(ours, theirs, gamesPlayed) {
  if (ours !== theirs) return gettext("Finish the hand in play and book it. Then close the game.");
  if (ours || !gamesPlayed) return gettext("It is level at %(score)s: play one more hand.");
  return gettext("The match needs a winner: play one hand of game %(game)s.");
}

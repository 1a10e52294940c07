// The sheet in sentences.

import { fill } from "../elements.js";

/** @typedef {import("./sheet.js").Hand} Hand */
/** @typedef {import("./page.js").Scene} Scene */

/** @param {number} index */
export function gameName(index) {
  return fill(gettext("Game %(game)s"), { game: index + 1 });
}

/**
 * @param {Scene} scene
 * @param {{side: number, points: number}} hand
 */
export function pointsFor({ state }, { side, points }) {
  return fill(gettext("%(points)s for %(team)s"), { points, team: state.teams[side] });
}

/** @param {Hand} hand */
export function statusName({ status }) {
  return {
    counts: "",
    struck: gettext("struck out"),
    impossible: gettext("cannot be"),
    superfluous: gettext("one too many"),
  }[status];
}

/**
 * @param {Scene} scene
 * @param {Hand} hand
 */
export function handName(scene, hand) {
  const facts = { hand: pointsFor(scene, hand), score: hand.before.join(":") };
  return fill(gettext("%(hand)s, at %(score)s"), facts);
}

/**
 * @param {Scene} scene
 * @param {import("../queue.js").Line} line
 */
export function lineName(scene, line) {
  switch (line.type) {
    case "hand":
      return pointsFor(scene, { side: line.side, points: line.points });
    case "fix": {
      const hand = pointsFor(scene, { side: line.side, points: line.points });
      return fill(gettext("correction to %(hand)s"), { hand });
    }
    case "strike":
      return gettext("a line struck out");
    case "close":
      return fill(gettext("game %(game)s closed"), { game: line.game + 1 });
    case "undo":
      return gettext("a line undone");
    default:
      return dealerName(scene, line.seat);
  }
}

/**
 * @param {Scene} scene
 * @param {number | null} seat
 */
export function dealerName({ state }, seat) {
  if (seat === null) return gettext("Who deals?");
  return fill(gettext("%(player)s deals"), { player: state.players[seat] });
}

/**
 * Why a hand no longer counts.
 * @param {Scene} scene
 * @param {Hand} hand
 * @param {number} index Of its game.
 */
export function doubt(scene, hand, index) {
  const sentence =
    hand.status === "impossible"
      ? gettext("Game %(game)s: %(hand)s cannot be at %(score)s. Correct or strike that line.")
      : gettext("Game %(game)s: %(hand)s comes after the end, and does not count.");
  const score = hand.before.join(":");
  return fill(sentence, { game: index + 1, hand: pointsFor(scene, hand), score });
}

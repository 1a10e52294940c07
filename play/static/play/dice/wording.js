/** What the table says about a dice game. */

import { fill } from "../table/elements.js";
import { nameOf, namesOf } from "../table/seating.js";
import { isJoined } from "./shapes.js";
import { IN_A_FIGURE, JOKER } from "./view.js";

/** @import { Figure, Tile, Trophy, View, Word } from "./view.js" */

/** @param {string} letter */
export function dieName(letter, isJoker = false) {
  if (letter === JOKER) return gettext("Joker");
  return isJoker ? fill(gettext("Joker as %(letter)s"), { letter }) : letter;
}

/** @param {Trophy["side"]} side */
export function trophyName(side) {
  return side === "gold" ? gettext("Trophy, gold side up") : gettext("Trophy, silver side up");
}

/** @param {string} speed */
export function speedName(speed) {
  if (speed === "slow") return pgettext("bot", "slow");
  if (speed === "steady") return pgettext("bot", "steady");
  return speed === "quick" ? pgettext("bot", "quick") : "";
}

/** @param {Word} word */
export function statusText({ status, accepted_by }) {
  if (status === "known") return gettext("in the dictionary");
  if (status === "waiting") return gettext("put to the vote");
  if (status === "rejected") return pgettext("word", "rejected");
  if (status === "unchecked") return gettext("being looked up");
  return fill(gettext("accepted by %(name)s"), { name: nameOf(accepted_by[0]) });
}

/** @param {Word} word */
export function wordText(word) {
  return `${word.word}: ${statusText(word)}.`;
}

/** @param {Figure} figure */
export function figureText({ joined, words }) {
  return joined ? words.map(wordText).join(" ") : gettext("The dice are not joined.");
}

/**
 * How far the player's own figure is. It says nothing of the words.
 * @param {Tile[]} tiles
 * @param {boolean} hasPassed
 */
export function progressText(tiles, hasPassed) {
  const count = IN_A_FIGURE - tiles.length;
  if (count === 0) {
    return isJoined(tiles)
      ? gettext("All seven are joined. Throw the eighth into the bowl!")
      : gettext("The seven are not joined side to side.");
  }
  if (count < IN_A_FIGURE) {
    return fill(ngettext("%(count)s more die to lay.", "%(count)s more dice to lay.", count), {
      count,
    });
  }
  return hasPassed
    ? gettext("You have passed, and may still throw.")
    : gettext("Lay seven dice as a word or a crossword.");
}

/**
 * @param {View} view
 * @param {number} thrower
 */
export function throwText({ seat }, thrower) {
  if (thrower === seat) return gettext("You were first!");
  return fill(gettext("%(name)s was first."), { name: nameOf(thrower) });
}

/** @param {number | null} thrower `null` if the round's clock came first. */
export function lateText(thrower) {
  if (thrower === null) return gettext("Your throw came after the round had ended.");
  return fill(gettext("Just too late: %(name)s was first."), { name: nameOf(thrower) });
}

/**
 * Nothing at the end of a round, where a notice would cover what could have been laid.
 * @param {View} view
 */
export function timeOutText({ phase }) {
  return phase === "vote" ? gettext("You did not vote in time, which counts as a no.") : "";
}

/** @param {View} view */
export function waitingText({ due }) {
  const names = namesOf(due);
  if (!names) return "";
  const text = ngettext("%(names)s has yet to vote.", "%(names)s have yet to vote.", due.length);
  return fill(text, { names });
}

/**
 * How the last round ended, and what came of it.
 * @param {View} view
 */
export function endingText(view) {
  const ending = view.last_round;
  if (!ending) return gettext("Get ready!");
  if (ending.outcome === "passed") return gettext("Nobody found a figure.");
  const isMine = ending.seat === view.seat;
  const text = ending.outcome === "good" ? gainText(view, isMine) : mistakeText(view, isMine);
  return fill(text, { name: nameOf(ending.seat) });
}

/**
 * @param {View} view
 * @param {boolean} isMine
 */
function gainText({ winner, trophy }, isMine) {
  if (winner !== null) return isMine ? gettext("You win!") : gettext("%(name)s wins!");
  if (!trophy) return isMine ? gettext("The round is yours.") : gettext("%(name)s wins the round.");
  if (trophy.side === "gold") {
    return isMine
      ? gettext("You turn the trophy to gold.")
      : gettext("%(name)s turns the trophy to gold.");
  }
  return isMine
    ? gettext("You take the trophy, silver side up.")
    : gettext("%(name)s takes the trophy, silver side up.");
}

/**
 * @param {View} view
 * @param {boolean} isMine
 */
function mistakeText({ win, trophy }, isMine) {
  const text = isMine ? gettext("Your figure has a mistake.") : gettext("A mistake by %(name)s.");
  const isInMiddle = win === "trophy" && !trophy;
  return isInMiddle ? `${text} ${gettext("The trophy lies in the middle.")}` : text;
}

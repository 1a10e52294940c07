/** What the table says: whose turn it is, what has happened, and why a move is not allowed. */

import { fill } from "../table/elements.js";
import { nameOf } from "../table/seating.js";
import { cardName, rankName, roleName, SUITS } from "./cards.js";
import { isDue, sideOf, sidesOf } from "./view.js";

/** @import { Ending, Play, Question, Trick, View } from "./view.js" */

/** @param {View} view */
export function turnText(view) {
  const isMine = isDue(view);
  const name = view.due.map(nameOf).join(" / ");
  if (view.question) return questionText(view, view.question, name);
  switch (view.phase) {
    case "cut":
      if (isMine) return gettext("Your cut: choose where to lift the pack.");
      return fill(gettext("%(name)s is cutting."), { name });
    case "schlag":
      if (isMine) return gettext("Name the Schlag.");
      return fill(gettext("%(name)s is naming the Schlag."), { name });
    case "trump":
      if (!isMine) return fill(gettext("%(name)s is naming trump."), { name });
      return fill(gettext("The Schlag is %(rank)s. Name trump."), {
        rank: rankName(view.schlag ?? ""),
      });
    case "play":
      if (!isMine) return fill(gettext("It is the turn of %(name)s."), { name });
      if (view.trump_demanded) return gettext("Your turn: Trumpf oder Kritisch!");
      return view.trick.length ? gettext("Your turn: play a card.") : gettext("Your turn: lead.");
    default:
      return gettext("Shuffling …");
  }
}

/**
 * @param {View} view
 * @param {Question} question
 * @param {string} name Who must answer.
 */
function questionText(view, { side, seat, to }, name) {
  if (side !== view.side) {
    if (seat === null) return fill(gettext("Gespannt: will %(name)s accept or fold?"), { name });
    return fill(gettext("Raised to %(to)s: will %(name)s accept or fold?"), { name, to });
  }
  if (seat !== null) {
    return fill(gettext("%(name)s raises to %(to)s. Accept or fold?"), { name: nameOf(seat), to });
  }
  if (view.players === 2) return gettext("You are gespannt. Accept or fold?");
  return gettext("Your team is gespannt. Accept or fold?");
}

/** @param {Question} question */
export function raiseText({ to }) {
  return fill(gettext("Make it %(to)s!"), { to });
}

/**
 * @param {View} view
 * @param {number} side
 */
export function namesOf({ held }, side) {
  return [...held.keys()].filter((seat) => sideOf(seat) === side).map(nameOf);
}

/**
 * @param {View} view
 * @param {Trick} trick
 */
export function trickText(view, { plays, taker, role }) {
  const taken = plays.find((play) => play.seat === taker)?.card ?? "";
  const card = roleName(role) ? `${cardName(taken)} (${roleName(role)})` : cardName(taken);
  if (taker === view.seat) return fill(gettext("You take the trick with %(card)s."), { card });
  return fill(gettext("%(name)s takes the trick with %(card)s."), { name: nameOf(taker), card });
}

/** @param {View} view */
export function cutText({ cutter, seat, kept }) {
  const name = nameOf(cutter);
  if (!kept) return cutter === seat ? gettext("Your cut showed this card.") : "";
  const format =
    cutter === seat
      ? ngettext("You keep %(kept)s Kritischer.", "You keep %(kept)s Kritische.", kept)
      : ngettext("%(name)s keeps %(kept)s Kritischer.", "%(name)s keeps %(kept)s Kritische.", kept);
  return fill(format, { name, kept });
}

/**
 * @param {View} view
 * @param {Ending} ending
 */
export function pointsText(view, { side, points }) {
  if (side !== view.side) {
    if (view.players === 4 && view.seat !== null) {
      return fill(gettext("%(points)s points for the opponents"), { points });
    }
    const name = namesOf(view, side).join(" & ");
    return fill(gettext("%(points)s points for %(name)s"), { points, name });
  }
  if (view.players === 2) return fill(gettext("%(points)s points for you"), { points });
  return fill(gettext("%(points)s points for your team"), { points });
}

/**
 * @param {View} view
 * @param {Ending} ending
 */
export function reasonText(view, { reason, seat, side, takers }) {
  if (seat === null || reason === "tricks") {
    const won = takers.filter((taker) => sideOf(taker) === side).length;
    return fill(gettext("Tricks: %(won)s to %(lost)s."), { won, lost: takers.length - won });
  }
  const name = nameOf(seat);
  if (reason === "fold") {
    return seat === view.seat ? gettext("You fold.") : fill(gettext("%(name)s folds."), { name });
  }
  if (seat === view.seat) return gettext("Maschine! You hold all three Kritische.");
  return fill(gettext("Maschine! %(name)s holds all three Kritische."), { name });
}

/**
 * Why the viewer may not play a barred card: what they hold instead.
 * @param {View} view
 */
export function dutyText({ cards, barred, trump }) {
  if (trump && cards.some((card) => !(card in barred) && card[0] === trump)) {
    return fill(gettext("Trumpf oder Kritisch: you still hold %(suit)s."), { suit: SUITS[trump] });
  }
  return gettext("Trumpf oder Kritisch: you still hold a Kritischer.");
}

/**
 * @param {View} view
 * @param {string} code
 */
export function refusalText(view, code) {
  switch (code) {
    case "must_play_trump":
      return dutyText(view);
    case "stale":
    case "wrong_phase":
      return gettext("Someone else was quicker.");
    case "not_your_turn":
      return gettext("It is not your turn.");
    case "cannot_raise":
      return gettext("You cannot raise now.");
    case "card_not_held":
      return gettext("You no longer hold that card.");
    case "game_over":
      return gettext("This game has ended.");
    default:
      return gettext("That move did not count. Please make it again.");
  }
}

/**
 * @param {View} view
 * @param {string} type
 */
export function callText({ schlag, trump, question }, type) {
  if (type === "schlag" && schlag) return `${rankName(schlag)}!`;
  if (type === "trump" && trump) return `${SUITS[trump]}!`;
  if (type === "raise" && question) return raiseText(question);
  return type === "accept" ? gettext("I accept!") : "";
}

/** @param {View} view */
export function handText({ cards }) {
  if (cards.length === 0) return "";
  return fill(gettext("Your cards: %(cards)s."), { cards: cards.map(cardName).join(", ") });
}

/** @param {{by?: string}} move */
export function byText({ by }) {
  return by === "clock" ? gettext("Time ran out, so the bot moved.") : "";
}

/** @param {Play[]} plays */
export function playText(plays) {
  const { seat, card } = plays[plays.length - 1];
  return fill(gettext("%(name)s plays %(card)s."), { name: nameOf(seat), card: cardName(card) });
}

/**
 * @param {View} view
 * @param {number[]} score
 */
export function scoreText(view, score) {
  return sidesOf(view)
    .map((side) => score[side])
    .join(" : ");
}

/** Turns the step from one view to the next into scenes, since the server never pauses. */

import { fill } from "../table/elements.js";
import { nameOf } from "../table/seating.js";
import { CRITICALS, cardName, rankName, SUITS } from "./cards.js";
import { cutText, pointsText, reasonText, trickText } from "./wording.js";

/** @import { Ending, Play, Trick, View } from "./view.js" */
/** @typedef {import("../table/protocol.js").Frame<View>} Frame */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {number[][]} games
 * @property {number} hold
 * @property {number[]} takers Who took each trick of the hand so far.
 * @property {string} [news]
 * @property {string} [caption] Stands in for whose turn it is, while the table pauses.
 * @property {{title: string, text: string, isWon: boolean, cards: string[]}} [banner]
 * @property {{seat: number, text: string}} [call] What a player has just said.
 */

const HOLD = { move: 350, call: 900, cut: 2200, trick: 2000, hand: 2600, game: 4000 };

/**
 * @param {Frame | null} before
 * @param {Frame} frame
 * @returns {Scene[]}
 */
export function script(before, frame) {
  const now = sceneOf(frame);
  if (!before || JSON.stringify(before.view) === JSON.stringify(frame.view)) return [now];
  const gamesEnded = frame.table.games.length - before.table.games.length;
  if (gamesEnded === 0 && frame.view.hand === before.view.hand) {
    return withinHand(before.view, now, frame.table.last_move);
  }
  const closing = gamesEnded && !frame.over ? frame.table.last_game : frame.view;
  // After a long absence the hand that ended is not the one this player last saw.
  const handAfter = before.view.hand + (closing?.winner === null ? 1 : 0);
  const isSameHand = gamesEnded <= 1 && closing?.hand === handAfter;
  if (!isSameHand || !closing?.last_hand) return [now];
  return [...endOfHand(sceneOf(before), closing, closing.last_hand, now.games), now];
}

/**
 * @param {Frame} frame
 * @returns {Scene}
 */
function sceneOf({ view, table }) {
  const games = table.games.map((score) => score.map((points) => Math.min(points, view.target)));
  return { view, games, hold: HOLD.move, takers: view.tricks.map((trick) => trick.taker) };
}

/**
 * @param {View} before
 * @param {Scene} now
 * @param {Frame["table"]["last_move"]} move
 * @returns {Scene[]}
 */
function withinHand(before, now, move) {
  const { view } = now;
  if (view.tricks.length > before.tricks.length && view.trick.length === 0) {
    return [fullTrick(now, view.tricks[view.tricks.length - 1]), now];
  }
  if (move?.type === "cut" && cutText(view)) {
    const news = [cutText(view), ...view.cut_showed.map(cardName)].join(" ");
    return [{ ...now, caption: cutText(view), news, hold: HOLD.cut }, now];
  }
  if (move?.type === "play" && view.trick.length) return [{ ...now, news: playText(view.trick) }];
  const text = move && callText(view, move.type);
  if (!move || !text) return [now];
  const call = { seat: move.seat, text };
  return [{ ...now, call, news: `${nameOf(move.seat)}: ${text}`, hold: HOLD.call }];
}

/**
 * @param {View} view
 * @param {string} type
 */
function callText({ schlag, trump, question }, type) {
  if (type === "schlag" && schlag) return `${rankName(schlag)}!`;
  if (type === "trump" && trump) return `${SUITS[trump]}!`;
  if (type === "raise" && question) return fill(gettext("Make it %(to)s!"), { to: question.to });
  return type === "accept" ? gettext("I accept!") : "";
}

/** @param {Play[]} plays */
function playText(plays) {
  const { seat, card } = plays[plays.length - 1];
  return fill(gettext("%(name)s plays %(card)s."), { name: nameOf(seat), card: cardName(card) });
}

/**
 * @param {Scene} scene
 * @param {Trick} trick
 * @returns {Scene}
 */
function fullTrick(scene, trick) {
  return {
    ...scene,
    view: { ...scene.view, trick: trick.plays, taking: trick.taker, due: [], barred: {} },
    caption: trickText(scene.view, trick),
    news: playText(trick.plays),
    hold: HOLD.trick,
  };
}

/**
 * The new view is already of the next hand, so these scenes build on the one before it.
 * @param {Scene} before
 * @param {View} closing The table's view once the points are booked.
 * @param {Ending} ending
 * @param {number[][]} games
 * @returns {Scene[]}
 */
function endOfHand(before, closing, ending, games) {
  const trick = ending.reason === "tricks" ? ending.last_trick : null;
  const view = { ...without(before.view, trick?.plays ?? []), due: [], barred: {}, question: null };
  view.schlag = ending.schlag;
  view.trump = ending.trump;
  const last = { ...before, view, takers: ending.takers };
  const booked = { ...view, trick: [], score: closing.score, gespannt: closing.gespannt };
  const isWon = ending.side === view.side;
  const points = pointsText(view, ending);

  const scenes = trick ? [fullTrick(last, trick)] : [];
  const banner =
    ending.reason === "maschine"
      ? { title: "Maschine!", text: points, isWon, cards: Object.values(CRITICALS) }
      : { title: points, text: "", isWon, cards: [] };
  const caption = reasonText(view, ending);
  scenes.push({ ...last, view: booked, banner, caption, news: points, hold: HOLD.hand });
  if (games.length === before.games.length) return scenes;

  // Once time is called, the last hand's winner need not be the game's.
  const score = games[games.length - 1];
  const winner = score.indexOf(Math.max(...score));
  const title = winner === view.side ? gettext("Game won!") : gettext("Game lost");
  const text = `${score[view.side]} : ${score[1 - view.side]}`;
  scenes.push({
    ...last,
    view: { ...booked, score, winner },
    games,
    banner: { title, text, isWon: winner === view.side, cards: [] },
    caption: fill(gettext("Game %(game)s is over."), { game: games.length }),
    news: `${title} ${text}`,
    hold: HOLD.game,
  });
  return scenes;
}

/**
 * The view once these cards have left the players' hands.
 * @param {View} view
 * @param {Play[]} plays
 * @returns {View}
 */
function without(view, plays) {
  const fresh = plays.filter(({ card }) => !view.trick.some((play) => play.card === card));
  const stays = view.cards.map((card) => !fresh.some((play) => play.card === card));
  return {
    ...view,
    cards: view.cards.filter((_, index) => stays[index]),
    roles: view.roles.filter((_, index) => stays[index]),
    held: view.held.map((count, seat) => count - fresh.filter((play) => play.seat === seat).length),
  };
}

/** Turns the step from one view to the next into scenes, since the server never pauses. */

import { fill } from "../table/elements.js";
import { nameOf } from "../table/seating.js";
import { explainsAt } from "./aids.js";
import { cardName } from "./cards.js";
import { isDue } from "./view.js";
import {
  byText,
  callText,
  cutText,
  handText,
  namesOf,
  playText,
  pointsText,
  reasonText,
  scoreText,
  trickText,
} from "./wording.js";

/** @import { Ending, Play, Trick, View } from "./view.js" */
/** @typedef {import("../table/protocol.js").Frame<View>} Frame */

/**
 * @typedef {object} Scene
 * @property {number} seq
 * @property {View} view
 * @property {number[][]} games
 * @property {number} hold
 * @property {number[]} takers Who took each trick of the hand so far.
 * @property {string} [news]
 * @property {string} [caption] Stands in for whose turn it is, while the table pauses.
 * @property {{kind: "hand" | "maschine" | "game", title: string, text: string, isWon: boolean}} [banner]
 * @property {{seat: number, text: string}} [call] What a player has just said.
 * @property {Trick} [taken] The full trick that lies on the felt.
 * @property {boolean} [isCut] Whether the pack is being lifted.
 * @property {"event" | "win"} [cue] What is heard and felt.
 */

const HOLD = {
  move: 350,
  call: 900,
  cut: 900,
  deal: 1400,
  shown: 2600,
  trick: 2000,
  explained: 5000,
  hand: 2600,
  maschine: 4000,
  game: 4000,
};

/**
 * @param {Frame | null} before
 * @param {Frame} frame
 * @returns {Scene[]}
 */
export function script(before, frame) {
  const scenes = scenesBetween(before, frame);
  if (!explainsAt(frame.table)) return scenes;
  return scenes.map((scene) => (scene.taken ? { ...scene, hold: HOLD.explained } : scene));
}

/**
 * @param {Frame | null} before
 * @param {Frame} frame
 * @returns {Scene[]}
 */
function scenesBetween(before, frame) {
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
  const hand = endOfHand(sceneOf(before), closing, closing.last_hand);
  return gamesEnded ? [...hand, endOfGame(hand[hand.length - 1], now.games), now] : [...hand, now];
}

/**
 * @param {Frame} frame
 * @returns {Scene}
 */
function sceneOf({ seq, view, table }) {
  const games = table.games.map((score) => score.map((points) => Math.min(points, view.target)));
  return { seq, view, games, hold: HOLD.move, takers: view.tricks.map((trick) => trick.taker) };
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
  if (before.phase === "cut" && view.phase === "schlag") return cutAndDeal(before, now);
  if (move?.type === "play" && view.trick.length) {
    return [{ ...now, news: `${playText(view.trick)} ${byText(move)}`.trim() }];
  }
  const text = move && callText(view, move.type);
  if (!move || !text) return [now];
  const call = { seat: move.seat, text };
  const news = [`${nameOf(move.seat)}: ${text}`, byText(move), before.blind && handText(view)];
  // Whoever must answer is already alerted to their turn.
  const cue = move.type === "raise" && !isDue(view) ? "event" : undefined;
  return [{ ...now, call, cue, news: news.filter(Boolean).join(" "), hold: HOLD.call }];
}

/**
 * @param {View} before
 * @param {Scene} now
 * @returns {Scene[]}
 */
function cutAndDeal(before, now) {
  const { view } = now;
  const text = view.cutter === view.seat ? gettext("You have cut.") : gettext("%(name)s has cut.");
  const caption = fill(text, { name: nameOf(view.cutter) });
  const cut = { ...now, view: { ...before, due: [] }, isCut: true, caption, hold: HOLD.cut };
  const dealt = { ...now, news: handText(view), hold: HOLD.deal };
  if (!cutText(view)) return [cut, dealt];
  const news = view.cut_showed.map(cardName).join(", ");
  const shown = { ...now, caption: cutText(view), news, hold: HOLD.shown };
  return [cut, shown, { ...dealt, hold: HOLD.move }];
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
    taken: trick,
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
 * @returns {Scene[]}
 */
function endOfHand(before, closing, ending) {
  const trick = ending.reason === "tricks" ? ending.last_trick : null;
  const view = { ...without(before.view, trick?.plays ?? []), due: [], barred: {}, question: null };
  view.schlag = ending.schlag;
  view.trump = ending.trump;
  if (trick) view.tricks = [...view.tricks, trick];
  const last = { ...before, view, takers: ending.takers };
  const scenes = trick ? [fullTrick(last, trick)] : [];

  const { score, gespannt } = closing;
  const isWon = ending.side === view.side;
  const points = pointsText(view, ending);
  const standing = fill(gettext("Score: %(score)s"), { score: scoreText(view, score) });
  /** @type {Scene} */
  const booked = {
    ...last,
    view: { ...(scenes[0]?.view ?? view), score, gespannt },
    banner: { kind: "hand", title: points, text: standing, isWon },
    caption: reasonText(view, ending),
    news: `${points}. ${standing}`,
    hold: HOLD.hand,
  };
  if (ending.reason !== "maschine") return [...scenes, booked];
  return [
    {
      ...booked,
      banner: { kind: "maschine", title: "Maschine!", text: points, isWon },
      cue: "event",
      hold: HOLD.maschine,
    },
  ];
}

/**
 * @param {Scene} last The end of the game's last hand.
 * @param {number[][]} games
 * @returns {Scene}
 */
function endOfGame(last, games) {
  const { view } = last;
  // Once time is called, the last hand's winner need not be the game's.
  const score = games[games.length - 1];
  const winner = score.indexOf(Math.max(...score));
  const isWon = winner === view.side;
  const own = isWon ? gettext("Game won!") : gettext("Game lost");
  const names = namesOf(view, winner).join(" & ");
  const title = view.seat === null ? fill(gettext("The game goes to %(names)s"), { names }) : own;
  const text = scoreText(view, score);
  return {
    ...last,
    view: { ...view, trick: [], score, winner },
    games,
    banner: { kind: "game", title, text, isWon },
    caption: fill(gettext("Game %(game)s is over."), { game: games.length }),
    news: `${title} ${text}`,
    cue: isWon ? "win" : "event",
    hold: HOLD.game,
  };
}

/**
 * The view once these cards have left the players' hands.
 * @param {View} view
 * @param {Play[]} plays
 * @returns {View}
 */
function without(view, plays) {
  const fresh = plays.filter(({ card }) => !view.trick.some((play) => play.card === card));
  const stays = (/** @type {string} */ card) => !fresh.some((play) => play.card === card);
  return {
    ...view,
    cards: view.cards.filter(stays),
    open_cards: view.open_cards?.map((cards) => cards.filter(stays)),
    held: view.held.map((count, seat) => count - fresh.filter((play) => play.seat === seat).length),
  };
}

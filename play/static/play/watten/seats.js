/** The players round the felt: who they are, whether they are there, and what they hold. */

import { Clock } from "../table/clock.js";
import { arrange, fill, find, make, write } from "../table/elements.js";
import { isNamedAsBot, nameOf } from "../table/seating.js";
import { cardFace, cardImage } from "./cards.js";
import { deal } from "./dealing.js";
import { roleOf } from "./ranking.js";
import { isDue, placeOf } from "./view.js";
import { raiseText } from "./wording.js";

/** @import { Moment } from "../table/table.js" */
/** @import { Scene } from "./script.js" */
/** @import { View } from "./view.js" */

/** A name with more letters, in all or in one word, is set in smaller type. */
const LONG = { name: 18, word: 11 };

/** @type {Clock[]} By seat. The player's own is beside the prompt, where their eyes are. */
const clocks = [];
const ownClock = new Clock();
find("#turn").append(ownClock.element);

/**
 * @param {Scene} scene
 * @param {Moment} moment
 */
export function drawSeats({ view, call }, moment) {
  const clock = moment.isLatest ? moment.clock : null;
  const keys = view.held.map((_, seat) => String(seat));
  arrange(find("#seats"), keys, (_, seat) => newSeat(view, seat)).forEach((element, seat) => {
    const isOwn = seat === view.seat;
    element.classList.toggle("due", view.due.includes(seat));
    drawPlate(element, isOwn ? pgettext("at the table", "You") : nameOf(seat));
    const isHere = moment.present.includes(seat);
    find(".here", element).hidden = isOwn || !isHere || Boolean(view.open_cards);
    const tags = tagsOf(view, seat, moment);
    arrange(find(".tags", element), Object.keys(tags), (text) =>
      make("span", `tag ${tags[text]}`, text),
    );
    drawHeld(find(".held", element), view, seat);
    drawCall(find(".calls", element), view, seat, call);
    clocks[seat].show(view.due.includes(seat) && !isOwn ? clock : null);
  });
  ownClock.show(isDue(view) ? clock : null, { isMine: moment.moves.length > 0 });
}

/**
 * @param {View} view
 * @param {number} seat
 */
function newSeat(view, seat) {
  clocks[seat] = new Clock();
  const here = make("span", "here", make("span", "visually-hidden", gettext("at the table")));
  return make(
    "li",
    `seat ${placeOf(view, seat)}`,
    make("span", "plate", make("span", "name"), here),
    make("span", "held"),
    clocks[seat].element,
    make("span", "tags"),
    make("span", "signs"),
    make("span", "calls"),
  );
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 */
function drawPlate(element, name) {
  write(find(".name", element), name);
  const hasLongWord = name.split(/[\s-]/).some((word) => word.length > LONG.word);
  find(".plate", element).classList.toggle("long", hasLongWord || name.length > LONG.name);
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {Moment} moment
 * @returns {Record<string, string>} Each tag's text, and its class.
 */
function tagsOf(view, seat, { table, present }) {
  /** @type {Record<string, string>} */
  const tags = {};
  if (seat === view.dealer) tags[pgettext("at the table", "Dealer")] = "";
  if (seat === view.cutter && view.kept) {
    tags[fill(gettext("kept %(kept)s"), { kept: view.kept })] = "";
  }
  // Who is there now says nothing about a game that is shown afterwards.
  if (view.open_cards) return tags;
  const bot = table.bots[seat];
  if (bot && !isNamedAsBot(seat)) tags[gettext("Bot")] = "live";
  // Only a stand-in holds a seat for someone.
  const hasPlayer = !bot || bot === "plain";
  if (hasPlayer && !present.includes(seat)) tags[gettext("not here")] = "warn";
  if (table.doubled.includes(seat)) tags[gettext("2 devices")] = "warn";
  return tags;
}

/**
 * The cards of every seat but the nearest, whose hand is larger and lies below the felt.
 * @param {HTMLElement} held
 * @param {View} view
 * @param {number} seat
 */
function drawHeld(held, view, seat) {
  if (placeOf(view, seat) === "bottom") return;
  const open = view.open_cards?.[seat];
  const keys = open ?? Array.from({ length: view.held[seat] }, (_, n) => `back-${n}`);
  const wasEmpty = held.children.length === 0;
  const cards = arrange(held, keys, (key) =>
    open ? cardImage(key) : make("span", "", cardFace("back")),
  );
  open?.forEach((card, index) => {
    cards[index].classList.toggle("special", roleOf(view, card) !== "plain");
  });
  if (wasEmpty) deal(view, seat, cards);
}

/**
 * A raise stands beside the seat until it is answered, even after a reload.
 * @param {HTMLElement} calls
 * @param {View} view
 * @param {number} seat
 * @param {Scene["call"]} call
 */
function drawCall(calls, { question }, seat, call) {
  const raise = question?.seat === seat ? raiseText(question) : "";
  const text = raise || (call?.seat === seat ? call.text : "");
  arrange(calls, text ? [text] : [], () => make("span", raise ? "call raise" : "call", text));
}

/** What lies on the felt: the pack, the trick, and the end of a hand or a game. */

import { arrange, fill, find, findAll, make, write } from "../table/elements.js";
import { arriveFrom, leaveFor } from "../table/motion.js";
import { nameOf } from "../table/seating.js";
import { CRITICALS, cardFace, cardImage, cardName } from "./cards.js";
import { placeOf } from "./view.js";
import { cutText, pointsText } from "./wording.js";

/** @import { Scene } from "./script.js" */
/** @import { View } from "./view.js" */

/** @param {Scene} scene */
export function drawFelt(scene) {
  find("#felt").classList.toggle("raised", scene.view.question?.kind === "raise");
  drawTrick(scene.view);
  drawMiddle(scene);
  drawBanner(scene);
}

/**
 * Where a seat's cards come from, and its tricks go. Nowhere, before the seats are first drawn.
 * @param {string | number | undefined} seat
 */
function spotOf(seat) {
  return document.querySelector(`#seats [data-key="${seat}"] .plate`)?.getBoundingClientRect();
}

/** @param {View} view */
function drawTrick(view) {
  const lying = findAll("#trick .card:not(.leaving)");
  const goal = spotOf(lying.find((card) => card.classList.contains("taking"))?.dataset.seat);
  for (const element of lying) {
    if (view.trick.some(({ card }) => card === element.dataset.card)) continue;
    element.classList.add("leaving");
    if (goal) leaveFor(element, goal);
    else element.remove();
  }
  for (const { seat, card } of view.trick) {
    const element = lying.find((each) => each.dataset.card === card) ?? layDown(view, seat, card);
    element.classList.toggle("taking", seat === view.taking);
  }
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string} card
 */
function layDown(view, seat, card) {
  const element = cardImage(card, `${nameOf(seat)}: ${cardName(card)}`);
  element.classList.add(placeOf(view, seat));
  Object.assign(element.dataset, { seat, card });
  find("#trick").append(element);
  const held = document.querySelector(`#hand [data-key="${card}"], .held [data-key="${card}"]`);
  const origin = held?.getBoundingClientRect() ?? spotOf(seat);
  if (origin) arriveFrom(element, origin);
  return element;
}

/** @param {Scene} scene */
function drawMiddle({ view, banner, caption, isCut }) {
  const isNaming = !banner && (view.phase === "schlag" || view.phase === "trump");
  const hasPack = !banner && view.phase === "cut";
  const maschine = banner?.kind === "maschine" ? Object.values(CRITICALS) : [];
  const cards = hasPack ? ["pack"] : isNaming ? view.cut_showed : maschine;
  const middle = find("#middle");
  middle.hidden = !isNaming && cards.length === 0;
  middle.dataset.shows = maschine.length ? "maschine" : isCut ? "cut" : "";
  const shown = arrange(find(".spread", middle), cards, (card) =>
    card === "pack" ? make("span", "pack", halfPack(), halfPack()) : cardImage(card),
  );
  const kept = maschine.length || (view.kept ?? 0);
  for (const card of shown.slice(0, kept)) card.classList.add("kept");
  const lastHand = view.last_hand
    ? fill(gettext("Last hand: %(outcome)s"), { outcome: pointsText(view, view.last_hand) })
    : "";
  write(find("p", middle), caption ? "" : isNaming ? cutText(view) : lastHand);
}

function halfPack() {
  return make("span", "card", cardFace("back"));
}

/** @param {Scene} scene */
function drawBanner({ banner }) {
  find("#banner").dataset.kind = banner?.kind ?? "";
  arrange(find("#banner"), banner ? [banner.title] : [], (title) =>
    make(
      "div",
      banner?.isWon ? "banner won" : "banner",
      make("p", "headline", title),
      make("p", "detail figures", banner?.text ?? ""),
    ),
  );
}

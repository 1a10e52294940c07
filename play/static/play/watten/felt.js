/** The felt: the players round it, the trick on it, and what is announced in its middle. */

import { arrange, fill, find, findAll, make, write } from "../table/elements.js";
import { arriveFrom, leaveFor } from "../table/motion.js";
import { nameOf } from "../table/seating.js";
import { cardFace, cardImage, cardName } from "./cards.js";
import { placeOf } from "./view.js";
import { cutText, pointsText } from "./wording.js";

/** @import { Scene } from "./script.js" */
/** @import { View } from "./view.js" */

/**
 * @param {Scene} scene
 * @param {number[]} present
 */
export function drawFelt(scene, present) {
  drawSeats(scene, present);
  drawTrick(scene.view);
  drawMiddle(scene);
}

/**
 * @param {Scene} scene
 * @param {number[]} present
 */
function drawSeats({ view, call }, present) {
  const seats = view.held.map((_, seat) => String(seat));
  arrange(find("#seats"), seats, (_, seat) => newSeat(view, seat)).forEach((element, seat) => {
    const name = seat === view.seat ? pgettext("at the table", "You") : nameOf(seat);
    write(find(".name", element), name);
    element.classList.toggle("due", view.due.includes(seat));
    const tags = [
      seat === view.dealer && pgettext("at the table", "Dealer"),
      seat === view.cutter && view.kept && fill(gettext("kept %(kept)s"), { kept: view.kept }),
      !present.includes(seat) && gettext("not here"),
    ].filter((tag) => typeof tag === "string");
    arrange(find(".tags", element), tags, (tag) => make("span", "tag", tag));
    const backs = Array.from(
      { length: seat === view.seat ? 0 : view.held[seat] },
      (_, n) => `${n}`,
    );
    arrange(find(".backs", element), backs, () => make("span", "", cardFace("back")));
    const said = call?.seat === seat ? [call.text] : [];
    arrange(find(".calls", element), said, (text) =>
      make("span", view.question?.seat === seat ? "call raise" : "call", text),
    );
  });
}

/**
 * @param {View} view
 * @param {number} seat
 */
function newSeat(view, seat) {
  return make(
    "li",
    `seat ${placeOf(view, seat)}`,
    make("span", "backs"),
    make("span", "plate", make("span", "name")),
    make("span", "tags"),
    make("span", "calls"),
  );
}

/** @param {string} seat */
function plateOf(seat) {
  return find(`#seats [data-key="${seat}"] .plate`).getBoundingClientRect();
}

/** @param {View} view */
function drawTrick(view) {
  const lying = findAll("#trick .card:not(.leaving)");
  const taker = lying.find((card) => card.classList.contains("taking"))?.dataset.seat;
  for (const element of lying) {
    if (view.trick.some(({ card }) => card === element.dataset.card)) continue;
    element.classList.add("leaving");
    leaveFor(element, plateOf(taker ?? String(view.seat)));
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
  const held = document.querySelector(`#hand [data-key="${card}"]`);
  arriveFrom(element, held?.getBoundingClientRect() ?? plateOf(String(seat)));
  return element;
}

/** @param {Scene} scene */
function drawMiddle({ view, banner, caption }) {
  arrange(find("#banner"), banner ? [banner.title] : [], (title) =>
    make(
      "div",
      banner?.isWon ? "banner won" : "banner",
      make("div", "spread", ...(banner?.cards ?? []).map((card) => cardImage(card))),
      make("p", "headline", title),
      make("p", "detail figures", banner?.text ?? ""),
    ),
  );

  const isNaming = view.phase === "schlag" || view.phase === "trump";
  const cards = view.phase === "cut" ? ["back"] : isNaming ? view.cut_showed : [];
  find("#middle").hidden = Boolean(banner) || !(isNaming || view.phase === "cut");
  const shown = arrange(find("#middle .spread"), cards, (card) =>
    card === "back" ? make("span", "card pack", cardFace(card)) : cardImage(card),
  );
  for (const card of shown.slice(0, view.kept ?? 0)) card.classList.add("kept");
  const lastHand = view.last_hand
    ? fill(gettext("Last hand: %(outcome)s"), { outcome: pointsText(view, view.last_hand) })
    : "";
  write(find("#middle p"), caption ? "" : isNaming ? cutText(view) : lastHand);
}

/** What is one tap away: the cards' rank in this hand, and the last trick. */

import { arrange, find, make, write } from "../table/elements.js";
import { nameOf } from "../table/seating.js";
import { CRITICALS, cardImage, RANKS, roleName, SUITS } from "./cards.js";
import { trickText } from "./wording.js";

/** @import { View } from "./view.js" */

/** @param {View} view */
export function drawLookups(view) {
  arrange(find("#ranking-cards"), [`${view.schlag} ${view.trump}`], () =>
    make("ol", "plain groups", ...ranking(view).map(([title, cards]) => group(title, cards))),
  );

  const trick = view.tricks[view.tricks.length - 1] ?? view.last_hand?.last_trick;
  const plays = trick?.plays ?? [];
  arrange(find("#last-trick-cards"), [JSON.stringify(plays)], () =>
    make("ol", "plain plays", ...plays.map(({ seat, card }) => group(nameOf(seat), [card]))),
  );
  const text = trick ? trickText(view, trick) : gettext("No trick has been taken in this hand.");
  write(find("#last-trick-text"), text);
}

/**
 * The special cards from high to low. Each appears once, under its highest role.
 * @param {View} view
 * @returns {[string, string[]][]}
 */
function ranking({ order, schlag, trump }) {
  /** @type {Record<string, string[]>} */
  const candidates = {
    hauptschlag: [`${trump}${schlag}`],
    schlag: Object.keys(SUITS).map((suit) => `${suit}${schlag}`),
    trump: RANKS.map((rank) => `${trump}${rank}`),
  };
  const placed = new Set();
  return order.flatMap((role) => {
    const all = role in CRITICALS ? [CRITICALS[role]] : (candidates[role] ?? []);
    const cards = all.filter((card) => !placed.has(card));
    for (const card of cards) placed.add(card);
    const title = role === "schlag" ? gettext("Schläge: the earlier one wins") : roleName(role);
    return cards.length ? [[title, cards]] : [];
  });
}

/**
 * @param {string} title
 * @param {string[]} cards
 */
function group(title, cards) {
  const images = cards.map((card) => cardImage(card));
  return make("li", "", make("span", "small", title), make("div", "spread", ...images));
}

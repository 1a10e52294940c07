/** Which cards are special in a hand, worked out from the view's `order`. */

import { CRITICALS, RANKS, SUITS } from "./cards.js";

/** @import { View } from "./view.js" */

/**
 * The special cards by role, from high to low. Each appears once, under its highest role.
 * @param {View} view
 * @returns {[role: string, cards: string[]][]}
 */
export function ranking({ order, schlag, trump }) {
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
    return cards.length ? [[role, cards]] : [];
  });
}

/**
 * @param {View} view
 * @param {string} card
 */
export function roleOf(view, card) {
  return ranking(view).find(([, cards]) => cards.includes(card))?.[0] ?? "plain";
}

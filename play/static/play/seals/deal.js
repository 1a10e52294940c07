/** The cut and the deal, told once more: a check that asked the server would check nothing. */

import { CRITICALS } from "../watten/cards.js";

const CARDS_AFTER_EACH_PACKET = [3, 5];

/**
 * Each seat's cards.
 * @param {{deck: string[], cut: number, keep_criticals: boolean}} pack
 * @param {number} dealer
 * @param {number} players
 */
export function handsFrom({ deck, cut, keep_criticals }, dealer, players) {
  /** @type {string[][]} */
  const hands = Array.from({ length: players }, () => []);
  const lifted = deck.slice(0, cut);
  const isCritical = (/** @type {string} */ card) => Object.values(CRITICALS).includes(card);
  while (keep_criticals && isCritical(lifted[lifted.length - 1])) {
    hands[(dealer + players - 1) % players].push(...lifted.splice(-1));
  }
  const pack = [...deck.slice(cut), ...lifted];
  for (const full of CARDS_AFTER_EACH_PACKET) {
    for (let step = 1; step <= players; step++) {
      const hand = hands[(dealer + step) % players];
      hand.push(...pack.splice(0, full - hand.length));
    }
  }
  return hands;
}

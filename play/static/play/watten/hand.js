/** The nearest seat's cards: the player's own, or backs for someone who watches. */

import { arrange, find, make, write } from "../table/elements.js";
import { markSuggested } from "./aids.js";
import { cardFace, cardImage, cardName, roleName } from "./cards.js";
import { deal } from "./dealing.js";
import { roleOf } from "./ranking.js";
import { nearSeat } from "./view.js";

/** @import { View } from "./view.js" */

/**
 * @param {View} view
 * @param {{mayPlay: boolean, lifted?: string, suggested?: string}} choice
 */
export function drawHand(view, { mayPlay, lifted, suggested }) {
  const seat = nearSeat(view);
  const open = view.open_cards?.[seat];
  const known = open ?? (view.blind ? view.cut_showed.slice(0, view.kept ?? 0) : view.cards);
  const unseen = Array.from({ length: view.held[seat] - known.length }, (_, n) => `back-${n}`);
  const hand = find("#hand");
  const wasEmpty = hand.children.length === 0;
  find("#blind").hidden = !view.blind || view.trump !== null || Boolean(open);

  const elements = arrange(hand, [...known, ...unseen], (key, index) => {
    if (index >= known.length) return make("span", "card", cardFace("back"));
    const card = open ? cardImage(key) : make("button", "card", cardFace(key));
    card.append(make("span", "role"));
    return card;
  });
  known.forEach((card, index) => {
    const element = elements[index];
    const role = roleName(roleOf(view, card));
    const isBarred = card in view.barred;
    write(find(".role", element), role);
    element.classList.toggle("barred", isBarred);
    element.classList.toggle("playable", mayPlay && !isBarred);
    markSuggested(element, card === suggested);
    const label = [cardName(card), role, isBarred && gettext("barred"), element.dataset.tip];
    element.setAttribute("aria-label", label.filter(Boolean).join(", "));
    if (!open) element.setAttribute("aria-pressed", String(card === lifted));
  });
  if (wasEmpty) deal(view, seat, elements);
}

/** @param {(card: string) => void} tapped */
export function onCard(tapped) {
  find("#hand").addEventListener("click", ({ target }) => {
    const card = /** @type {Element} */ (target).closest("button")?.dataset.key;
    if (card) tapped(card);
  });
}

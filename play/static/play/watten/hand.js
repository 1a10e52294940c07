/** The player's own cards. */

import { arrange, find, make, write } from "../table/elements.js";
import { arriveFrom } from "../table/motion.js";
import { cardFace, cardName, roleName } from "./cards.js";

/** @import { View } from "./view.js" */

const DEAL_MS = 70;

/**
 * @param {View} view
 * @param {string | null} lifted
 * @param {boolean} mayPlay
 */
export function drawHand(view, lifted, mayPlay) {
  const known = view.blind ? view.cut_showed.slice(0, view.kept ?? 0) : view.cards;
  const unseen = view.blind ? view.held[view.seat] - known.length : 0;
  const keys = [...known, ...Array.from({ length: unseen }, (_, n) => `back-${n}`)];
  const hand = find("#hand");
  const isDealt = hand.children.length === 0;
  find("#blind").hidden = !view.blind || view.trump !== null;

  const elements = arrange(hand, keys, (key, index) =>
    index < known.length
      ? make("button", "card", cardFace(key), make("span", "role"))
      : make("span", "card", cardFace("back")),
  );
  known.forEach((card, index) => {
    const button = elements[index];
    const role = roleName(view.roles[index]);
    write(find(".role", button), role);
    button.classList.toggle("barred", card in view.barred);
    button.classList.toggle("playable", mayPlay && !(card in view.barred));
    const label = [cardName(card), role, card in view.barred && gettext("barred")];
    button.setAttribute("aria-label", label.filter(Boolean).join(", "));
    button.setAttribute("aria-pressed", String(card === lifted));
  });
  if (isDealt && keys.length) {
    const pack = find("#trick").getBoundingClientRect();
    for (const [index, card] of elements.entries()) arriveFrom(card, pack, index * DEAL_MS);
  }
}

/** @param {(card: string) => void} tapped */
export function onCard(tapped) {
  find("#hand").addEventListener("click", ({ target }) => {
    const card = /** @type {Element} */ (target).closest("button")?.dataset.key;
    if (card) tapped(card);
  });
}

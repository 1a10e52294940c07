/** What is one tap away: the cards' rank in this hand, and the last trick. */

import { arrange, find, make, write } from "../table/elements.js";
import { nameOf } from "../table/seating.js";
import { explanation } from "./aids.js";
import { cardImage, roleName } from "./cards.js";
import { ranking } from "./ranking.js";
import { trickText } from "./wording.js";

/** @import { View } from "./view.js" */

/**
 * @param {View} view
 * @param {boolean} explains
 */
export function drawLookups(view, explains) {
  arrange(find("#ranking-cards"), [`${view.schlag} ${view.trump} ${view.order}`], () =>
    make("ol", "plain groups", ...ranking(view).map(([role, cards]) => group(title(role), cards))),
  );
  find("#ranking-open").hidden = view.trump !== null;
  find("#ranking-rest").hidden = view.trump === null;

  const trick = view.tricks[view.tricks.length - 1] ?? view.last_hand?.last_trick;
  const plays = (trick?.plays ?? []).map((play) => ({
    ...play,
    name: play.seat === view.seat ? pgettext("at the table", "You") : nameOf(play.seat),
  }));
  arrange(find("#last-trick-cards"), [JSON.stringify(plays)], () => {
    const groups = plays.map(({ seat, name, card }) =>
      group(name, [card], seat === trick?.taker ? "taker" : ""),
    );
    return make("ol", "plain plays", ...groups);
  });
  const text = trick ? trickText(view, trick) : gettext("No trick has been taken in this hand.");
  const why = explains && view.tricks.length && trick ? explanation(view, trick) : "";
  write(find("#last-trick-text"), `${text} ${why}`.trim());
}

/** @param {string} role */
function title(role) {
  return role === "schlag" ? gettext("Schläge: the earlier one wins") : roleName(role);
}

/**
 * @param {string} heading
 * @param {string[]} cards
 */
function group(heading, cards, classes = "") {
  const images = cards.map((card) => cardImage(card));
  return make("li", classes, make("span", "small", heading), make("div", "spread", ...images));
}

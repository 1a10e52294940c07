// The sheet in sentences.

import { fill } from "../elements.js";

/** @typedef {import("./page.js").Scene} Scene */

/**
 * @param {Scene} scene
 * @param {{type: string, seat?: number}} line
 */
export function lineName({ state }, { type, seat = 0 }) {
  const facts = { player: state.teams[seat] };
  switch (type) {
    case "good":
      return fill(gettext("Good for %(player)s"), facts);
    case "mistake":
      return fill(gettext("Mistake by %(player)s"), facts);
    case "close":
      return gettext("Game closed");
    default:
      return gettext("a line undone");
  }
}

/**
 * Where the game stands.
 * @param {Scene} scene
 */
export function headline({ state, table, sheet: { trophy, winner } }) {
  if (winner !== null) {
    return fill(gettext("%(player)s takes the table."), { player: state.teams[winner] });
  }
  if (table.goal) {
    const sentence = ngettext(
      "The first to win %(count)s round takes the table.",
      "The first to win %(count)s rounds takes the table.",
      table.goal,
    );
    return fill(sentence, { count: table.goal });
  }
  if (!trophy) return gettext("The trophy is in the middle.");
  const sentence =
    trophy.side === "gold"
      ? gettext("%(player)s has the trophy, gold side up.")
      : gettext("%(player)s has the trophy, silver side up.");
  return fill(sentence, { player: state.teams[trophy.seat] });
}

/** @param {Scene} scene */
export function spoken(scene) {
  const won = scene.sheet.won.map((rounds, seat) => `${scene.state.teams[seat]}: ${rounds}`);
  const last = scene.lines.find(({ id }) => id === scene.sheet.undoable);
  return `${last ? `${lineName(scene, last)}. ` : ""}${headline(scene)} ${won.join(", ")}`;
}

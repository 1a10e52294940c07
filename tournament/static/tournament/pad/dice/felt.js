// The table: each player's place with their two keys, and the middle between them.

import { button, element } from "../elements.js";
import { headline, lineName } from "./words.js";

/** @typedef {import("./page.js").Scene} Scene */

/** @param {Scene} scene */
export function felt(scene) {
  const places = scene.state.teams.map((_, seat) => place(scene, seat));
  const half = Math.ceil(places.length / 2);
  const middle = element(
    "p",
    { class: "middle" },
    stand(scene, null),
    element("span", {}, headline(scene)),
  );
  const attributes = { class: "felt places", tabindex: "-1", "data-key": "mat" };
  return element("div", attributes, ...places.slice(0, half), middle, ...places.slice(half));
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function place(scene, seat) {
  const { state, sheet, writes } = scene;
  const isAbsent = state.absent.includes(seat);
  const rounds = ngettext("round won", "rounds won", sheet.won[seat]);
  return element(
    "div",
    { class: isAbsent ? "place absent" : "place" },
    element("h2", {}, state.teams[seat]),
    element(
      "p",
      { class: "haul" },
      element("b", { class: "total figures" }, `${sheet.won[seat]}`),
      element("span", { class: "visually-hidden" }, ` ${rounds} `),
      stand(scene, seat),
    ),
    isAbsent && element("p", { class: "verdicts" }, gettext("absent")),
    !isAbsent && writes && sheet.winner === null && verdicts(scene, seat),
  );
}

/**
 * Where the trophy can stand.
 * @param {Scene} scene
 * @param {number | null} seat None for the middle.
 */
function stand({ table }, seat) {
  return !table.goal && element("span", { class: "stand", "data-stand": `${seat ?? "middle"}` });
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function verdicts(scene, seat) {
  const keys = [
    ["good", "button primary", gettext("Good")],
    ["mistake", "button danger", gettext("Mistake")],
  ].map(([type, classes, text]) => {
    const attributes = { class: classes, "aria-label": lineName(scene, { type, seat }) };
    return button(`${type}-${seat}`, attributes, () => scene.act.write({ type, seat }), text);
  });
  return element("div", { class: "verdicts" }, ...keys);
}

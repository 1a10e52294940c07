// The beer mat: one game in two columns, and the row of games above it.

import { button, element, fill } from "../elements.js";
import { scoreAfter, situationAt } from "./sheet.js";
import { dealerName, gameName, handName, statusName } from "./words.js";

/** @typedef {import("./page.js").Scene} Scene */

/** @param {Scene} scene */
export function gameRow({ sheet, open, shown, act }) {
  const buttons = sheet.games.map((game, index) => {
    const begun = game.typed || game.hands.length > 0 || index === open;
    return button(
      `game-${index}`,
      { "aria-current": index === shown && "true", disabled: !begun },
      () => act.show(index),
      element("span", {}, gameName(index)),
      " ",
      element("b", { class: "figures" }, begun ? (game.final ?? game.score).join(":") : "–"),
    );
  });
  return sheet.games.length > 1 && element("div", { class: "games" }, ...buttons);
}

/** @param {Scene} scene */
export function mat(scene) {
  const { sheet, shown, state } = scene;
  const game = sheet.games[shown];
  const carried = !game.typed && game.start.some(Boolean);
  return element(
    "section",
    { class: "mat", "aria-label": gameName(shown), tabindex: "-1", "data-key": "mat" },
    element(
      "div",
      { class: "mat-face" },
      element(
        "h2",
        {},
        shown === sheet.current ? dealerName(scene, sheet.dealer) : gameName(shown),
      ),
      element("div", { class: "sides" }, ...state.teams.map((_, side) => head(scene, side))),
      element(
        "ol",
        { class: "hands plain" },
        ...(carried ? game.start.map((_, side) => carriedPoints(scene, side)) : []),
        ...game.hands.map((hand) => handItem(scene, hand)),
      ),
      remark(scene),
    ),
  );
}

/**
 * Why the mat is empty, if that is news.
 * @param {Scene} scene
 */
function remark({ sheet, shown, state }) {
  const game = sheet.games[shown];
  const before = sheet.scores[shown - 1];
  if (game.typed) return element("p", { class: "remark" }, gettext("Entered as two numbers."));
  if (!before || game.hands.length) return null;
  const team = state.teams[before[0] > before[1] ? 0 : 1];
  const facts = { game: shown, score: before.join(":"), team };
  const text = fill(gettext("Game %(game)s has ended %(score)s. It goes to %(team)s."), facts);
  return element("p", { class: "remark" }, text);
}

/**
 * @param {Scene} scene
 * @param {number} side
 */
function head(scene, side) {
  const game = scene.sheet.games[scene.shown];
  const won = game.final && game.final[side] > game.final[1 - side];
  return element(
    "p",
    {},
    element("span", { class: "team" }, scene.state.teams[side]),
    element("b", { class: won ? "total won" : "total" }, `${(game.final ?? game.score)[side]}`),
  );
}

/**
 * @param {Scene} scene
 * @param {number} side
 */
function carriedPoints(scene, side) {
  const { start } = scene.sheet.games[scene.shown];
  return element(
    "li",
    { class: `column-${side}` },
    element(
      "p",
      { class: "hand" },
      element("span", { class: "visually-hidden" }, scene.state.teams[side]),
      element("b", {}, `${start[side]}`),
      element("small", {}, gettext("played live")),
    ),
    stroke(scene, start, side),
  );
}

/**
 * @param {Scene} scene
 * @param {import("./sheet.js").Hand} hand
 */
function handItem(scene, hand) {
  const unsent = scene.unsent.has(hand.id);
  const notes = [statusName(hand), unsent && gettext("not sent")].filter(Boolean);
  const classes = `hand ${hand.status} ${unsent ? "unsent" : ""}`;
  const label = [handName(scene, hand), ...notes].join(", ");
  const content = [element("b", {}, `${hand.points}`), element("small", {}, notes.join(", "))];
  const mending = hand.id === scene.mending?.id;
  return element(
    "li",
    { class: `column-${hand.side}` },
    scene.writes
      ? button(
          `hand-${hand.id}`,
          { class: classes, "aria-label": label, "aria-expanded": `${mending}` },
          () => scene.act.mend(mending ? null : hand.id),
          ...content,
        )
      : element("p", { class: classes, role: "img", "aria-label": label }, ...content),
    hand.status === "counts" && stroke(scene, scoreAfter(hand), hand.side),
  );
}

/**
 * @param {Scene} scene
 * @param {number[]} score
 * @param {number} side
 */
function stroke({ table }, score, side) {
  const gespannt = situationAt(table, score)?.gespannt[side];
  return gespannt && element("p", { class: "stroke" }, gettext("gespannt"));
}

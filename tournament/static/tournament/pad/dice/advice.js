// Around the table: what to do once time is called, the result, and the rounds so far.

import { button, element, fill } from "../elements.js";
import { sinceCarry } from "../queue.js";
import { resultCheck, undoButton } from "../tapping.js";
import { lineName } from "./words.js";

/** @typedef {import("./page.js").Scene} Scene */

/** @param {Scene} scene */
export function undo(scene) {
  const line = scene.lines.find(({ id }) => id === scene.sheet.undoable);
  const write = () => scene.act.write({ type: "undo", line: line?.id });
  return undoButton(line && lineName(scene, line), write);
}

/**
 * The pad cannot see whether a round is in play, so it is the scribe who closes the game.
 * @param {Scene} scene
 */
export function timeAdvice({ state, sheet: { leader }, writes, act }) {
  if (!state.timeCalled) return null;
  const attributes = { class: "notice warning stack tight", id: "time-advice" };
  if (leader === null) {
    return element("p", attributes, gettext("It is a tie, so play goes on until someone leads."));
  }
  const label = fill(gettext("Close the game: %(player)s wins"), { player: state.teams[leader] });
  return element(
    "div",
    attributes,
    element("p", {}, gettext("Finish the round in play and book it. Then close the game.")),
    writes && button("close", {}, () => act.write({ type: "close" }), label),
  );
}

/** @param {Scene} scene */
export function finish(scene) {
  const { sheet, state, writes, act } = scene;
  const rows = sheet.won.map((rounds, seat) =>
    element(
      "tr",
      { class: seat === sheet.winner && "won" },
      element(
        "th",
        { scope: "row" },
        `${state.teams[seat]} `,
        seat === sheet.winner && element("span", { class: "tag good" }, gettext("wins the table")),
      ),
      element("td", {}, `${rounds}`),
    ),
  );
  const heading = element("th", { scope: "col" }, gettext("Rounds won"));
  const result = element(
    "table",
    { class: "rounds-won" },
    element("thead", {}, element("tr", {}, element("td", {}), heading)),
    element("tbody", {}, ...rows),
  );
  return resultCheck(result, writes && { send: act.send, undo: undo(scene) });
}

/**
 * The latest comes first.
 * @param {Scene} scene
 */
export function rounds(scene) {
  const lines = sinceCarry(scene.lines);
  const items = lines
    .filter(({ type }) => type === "good" || type === "mistake")
    .map((line) =>
      element(
        "li",
        {},
        lineName(scene, line),
        " ",
        scene.unsent.has(line.id) && element("span", { class: "tag warn" }, gettext("not sent")),
      ),
    );
  const carried = lines[0]?.type === "carry";
  return [
    (items.length > 0 || carried) && element("h2", {}, gettext("So far")),
    items.length > 0 && element("ol", { class: "rounds", reversed: true }, ...items.reverse()),
    carried && element("p", { class: "quiet small" }, gettext("The game began at a live table.")),
  ];
}

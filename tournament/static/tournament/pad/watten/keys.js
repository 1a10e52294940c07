// What the scribe can do next: book a hand, mend a line, say who deals, or send the result.

import { button, element, fill } from "../elements.js";
import { resultCheck, undoButton } from "../tapping.js";
import { situationAt } from "./sheet.js";
import { doubt, gameName, handName, lineName, pointsFor } from "./words.js";

/** @typedef {import("./page.js").Scene} Scene */
/** @typedef {import("../elements.js").Child} Child */

const KEYS_IN_A_ROW = 3;

/**
 * The panel under the thumb.
 * @param {Scene} scene
 */
export function panel(scene) {
  const content = scene.writes ? panelContent(scene).filter(Boolean) : [];
  const attributes = { class: "panel stack tight", tabindex: "-1", "data-key": "panel" };
  return content.length > 0 && element("div", attributes, ...content);
}

/** Holds the panel at the foot of the screen, unless large text would make it hide the mat. */
export function pinPanel() {
  const found = document.querySelector(".panel");
  // Nor may it cover a result that waits to be sent.
  const isFinished = document.querySelector("[data-key=finish]") !== null;
  found?.classList.toggle("pinned", !isFinished && found.clientHeight < innerHeight * 0.45);
}

/**
 * Scrolls a part of the mat out from under the panel.
 * @param {Element | null} part
 */
export function uncover(part) {
  const top = document.querySelector(".panel.pinned")?.getBoundingClientRect().top;
  if (top === undefined || !part?.closest(".mat")) return;
  scrollBy(0, Math.max(part.getBoundingClientRect().bottom - top, 0));
}

/**
 * @param {Scene} scene
 * @returns {Child[]}
 */
function panelContent(scene) {
  const { sheet, shown, open: current, mending, act } = scene;
  if (mending) return mendingKeys(scene, mending);
  const impossible = doubts(scene, "impossible");
  if (impossible.length) return [impossible[0], undo(scene)];
  if (current === null) return [];
  if (shown !== current) {
    const label = fill(gettext("Go on with game %(game)s"), { game: current + 1 });
    return [button("go-on", { class: "button primary large" }, () => act.show(current), label)];
  }
  const reopened = sheet.games.slice(current + 1).some((game) => game.typed || game.hands.length);
  const warning = gettext("Game %(game)s is open again. Add what is missing, or correct a line.");
  return [
    reopened && element("p", { class: "notice warning" }, fill(warning, { game: current + 1 })),
    keys(scene, sheet.games[current].score, { type: "hand", game: current }),
    !sheet.complete && undo(scene),
  ];
}

/**
 * @param {Scene} scene
 * @param {import("./sheet.js").Hand} hand
 */
function mendingKeys(scene, hand) {
  const { act } = scene;
  const strike = () => act.write({ type: "strike", hand: hand.id });
  const title = fill(gettext("Correct: %(hand)s"), { hand: handName(scene, hand) });
  return [
    element("p", { class: "notice warning" }, title),
    keys(scene, hand.before, { type: "fix", hand: hand.id }),
    element(
      "div",
      { class: "sides" },
      hand.status !== "struck" &&
        button("strike", { class: "button danger" }, strike, gettext("Strike out")),
      button("leave", {}, () => act.mend(null), gettext("Leave as it is")),
    ),
  ];
}

/**
 * For each side, the points that it can win at this score.
 * @param {Scene} scene
 * @param {number[]} score
 * @param {{type: string, [field: string]: unknown}} line What a key writes, but for the outcome.
 */
function keys(scene, score, line) {
  const { table, state, allStakes, act } = scene;
  const possible = situationAt(table, score)?.points;
  if (!possible) return null;
  const columns = possible.map((stakes, side) =>
    element(
      "div",
      { class: "keys" },
      element("p", { class: "team" }, state.teams[side]),
      ...stakes.slice(0, allStakes ? undefined : KEYS_IN_A_ROW).map((points) => {
        const label = pointsFor(scene, { side, points });
        const write = () => act.write({ ...line, side, points });
        const attributes = { class: "button primary", "aria-label": label };
        return button(`${line.type}-key-${side}-${points}`, attributes, write, `${points}`);
      }),
    ),
  );
  const more = !allStakes && possible.some((stakes) => stakes.length > KEYS_IN_A_ROW);
  return element(
    "div",
    { class: "sides" },
    ...columns,
    more && button("more", { class: "button more" }, act.offerAll, gettext("More points")),
  );
}

/** @param {Scene} scene */
function undo(scene) {
  const line = scene.lines.find(({ id }) => id === scene.sheet.undoable);
  const write = () => scene.act.write({ type: "undo", line: line?.id });
  return undoButton(line && lineName(scene, line), write);
}

/**
 * A notice for each line that a correction has left in this state.
 * @param {Scene} scene
 * @param {"impossible" | "superfluous"} status
 */
export function doubts(scene, status) {
  return scene.sheet.games.flatMap((game, index) =>
    game.hands
      .filter((hand) => hand.status === status)
      .map((hand) =>
        element(
          "div",
          { class: `notice stack tight ${status === "impossible" ? "error" : "warning"}` },
          element("p", {}, doubt(scene, hand, index)),
          scene.writes &&
            button(`doubt-${hand.id}`, {}, () => scene.act.mend(hand.id), gettext("To that line")),
        ),
      ),
  );
}

/** @param {Scene} scene */
export function dealerRow({ state, sheet, act }) {
  const buttons = state.players.map((name, seat) => {
    const pressed = { "aria-pressed": `${seat === sheet.dealer}` };
    return button(`dealer-${seat}`, pressed, () => seat === sheet.dealer || act.deal(seat), name);
  });
  return element(
    "fieldset",
    { class: "dealers" },
    element("legend", {}, gettext("Who deals next?")),
    element("div", { class: "sides" }, ...buttons),
  );
}

/**
 * The last game has ended, or time stops the match: the result, to be checked and sent.
 * @param {Scene} scene
 */
export function finish(scene) {
  const { sheet, state, writes, act } = scene;
  const rows = sheet.scores.map((score, index) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, gameName(index)),
      ...score.map((points, side) =>
        element("td", { class: points > score[1 - side] && "won" }, `${points}`),
      ),
    ),
  );
  const teams = state.teams.map((team) => element("th", { scope: "col" }, team));
  const result = element(
    "table",
    { class: "scores large" },
    element("thead", {}, element("tr", {}, element("td", {}), ...teams)),
    element("tbody", {}, ...rows),
  );
  return resultCheck(result, writes && { send: act.send, undo: undo(scene) });
}

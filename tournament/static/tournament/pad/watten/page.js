// The pad, hand by hand.

import { element, embedded, focus } from "../elements.js";
import { standing } from "../queue.js";
import { TapPage } from "../tapping.js";
import { dealerRow, doubts, finish, panel, pinPanel, uncover } from "./keys.js";
import { gameRow, mat } from "./mat.js";
import { readSheet, situationAt } from "./sheet.js";
import { timeAdvice } from "./time.js";
import { dealerName, gameName, lineName } from "./words.js";

/**
 * @typedef {object} Scene All that the page is drawn from.
 * @property {import("../courier.js").State} state
 * @property {import("./sheet.js").Table} table
 * @property {import("../queue.js").Line[]} lines
 * @property {import("./sheet.js").Sheet} sheet
 * @property {Set<string>} unsent The hands of which the server lacks the latest.
 * @property {boolean} writes
 * @property {number | null} open The game that can take a hand. None follows one that time ended.
 * @property {number} shown The index of the game on the mat.
 * @property {import("./sheet.js").Hand | undefined} mending
 * @property {boolean} allStakes
 * @property {typeof act} act
 */

/** @type {TapPage<{game: number, hand: string, allStakes: boolean}>} */
const page = new TapPage(picture);
const { courier } = page;
const table = embedded("pad-table");

const act = {
  /** @param {{type: string, [field: string]: unknown}} line */
  write(line) {
    const { shown, sheet, state } = currentScene();
    page.write(line, { game: page.chosen.hand ? shown : undefined });
    const ended = !sheet.complete && focus("finish");
    if (ended || state.timeCalled || currentScene().shown !== shown) scrollTo(0, 0);
    else uncover(document.querySelector(".mat"));
  },

  /** @param {number} game */
  show(game) {
    page.choose({ game: game === currentScene().open ? undefined : game });
  },

  /** @param {string | null} hand */
  mend(hand) {
    const before = page.chosen.hand;
    page.choose(hand ? { hand } : { game: currentScene().shown });
    focus(hand ? "panel" : `hand-${before}`)?.scrollIntoView({ block: "nearest" });
    uncover(document.querySelector(".hand[aria-expanded=true]"));
  },

  offerAll() {
    page.choose({ ...page.chosen, allStakes: true });
  },

  /** @param {number} seat */
  async deal(seat) {
    if (courier.refusal) return;
    // The first deal is a role in the match, which the players' own pages show too.
    if (!standing(courier.lines).length) {
      const refusal = await courier.call("dealer/", { seat });
      if (courier.connection === "up") return page.choose({}, refusal?.message);
    }
    courier.write({ type: "dealer", seat });
  },

  send: () => page.send(),
};

/** @returns {Scene} */
function currentScene() {
  const { state, lines } = courier;
  const sheet = readSheet(lines, table, state.firstDealer, state.timeCalled);
  const { chosen, writes } = page;
  /** @param {import("./sheet.js").Hand} hand */
  const isChosen = (hand) => writes && hand.id === chosen.hand;
  const mended = sheet.games.findIndex((game) => game.hands.some(isChosen));
  const wasClosed = sheet.complete && situationAt(table, sheet.scores[sheet.scores.length - 1]);
  const open = wasClosed ? null : sheet.current;
  return {
    state,
    table,
    lines,
    sheet,
    writes,
    unsent: new Set(courier.unsent.map((line) => line.hand ?? line.id)),
    open,
    shown: mended >= 0 ? mended : (chosen.game ?? open ?? sheet.scores.length - 1),
    mending: sheet.games[mended]?.hands.find(isChosen),
    allStakes: chosen.allStakes ?? false,
    act,
  };
}

/** @returns {import("../tapping.js").Picture} */
function picture() {
  const scene = currentScene();
  const ended = scene.sheet.complete && !doubts(scene, "impossible").length;
  const parts = [
    ...(scene.writes ? [] : doubts(scene, "impossible")),
    ...doubts(scene, "superfluous"),
    ended && !scene.mending && finish(scene),
    !scene.mending && timeAdvice(scene),
    gameRow(scene),
    mat(scene),
    panel(scene),
    scene.writes &&
      scene.sheet.games[scene.shown].hands.length > 0 &&
      element(
        "p",
        { class: "quiet small hint" },
        gettext("Tap a number on the mat to correct it."),
      ),
    scene.open !== null && !courier.refusal && dealerRow(scene),
  ];
  return {
    parts,
    spoken: spoken(scene),
    lineName: (line) => lineName(scene, line),
    placed: pinPanel,
  };
}

/** @param {Scene} scene */
function spoken(scene) {
  const { games, scores, dealer } = scene.sheet;
  const current = scene.open;
  const sentences = [];
  if (current === null || (current > 0 && !games[current].hands.length)) {
    sentences.push(`${gameName(scores.length - 1)}: ${scores[scores.length - 1].join(":")}`);
  }
  if (current !== null) {
    const { score } = games[current];
    const gespannt = scene.state.teams.filter(
      (_, side) => situationAt(table, score)?.gespannt[side],
    );
    sentences.push(
      `${gameName(current)}: ${score.join(":")}`,
      ...gespannt.map((team) => `${team}: ${gettext("gespannt")}`),
      dealerName(scene, dealer),
    );
  }
  const inDoubt = [...doubts(scene, "impossible"), ...doubts(scene, "superfluous")];
  return [...sentences, ...inDoubt.map((notice) => notice.firstChild?.textContent)].join(". ");
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && page.chosen.hand) act.mend(null);
});
addEventListener("keyup", (event) => event.key === "Tab" && uncover(document.activeElement));
addEventListener("resize", pinPanel);
page.start();

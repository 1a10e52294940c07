// The pad, hand by hand.

import { Courier } from "../courier.js";
import { refusedLines, showConnection } from "../delivery.js";
import { byId, element, embedded, fill, focus, redraw } from "../elements.js";
import { standing } from "../queue.js";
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

const courier = new Courier(byId("pad"), embedded("pad-state"));
const table = embedded("pad-table");
const resultAtLoad = courier.state.result;

/** @type {{game?: number, hand?: string, allStakes?: boolean, error?: string}} */
let chosen = {};
let drawn = "";
let leaving = false;
let pressed = false;
let knewOfTime = courier.state.timeCalled;

const act = {
  /** @param {{type: string, [field: string]: unknown}} line */
  write(line) {
    const { shown, sheet, state } = currentScene();
    chosen = { game: chosen.hand ? shown : undefined };
    courier.write(line);
    const ended = !sheet.complete && focus("finish");
    if (ended || state.timeCalled || currentScene().shown !== shown) scrollTo(0, 0);
    else uncover(document.querySelector(".mat"));
  },

  /** @param {number} game */
  show(game) {
    choose({ game: game === currentScene().open ? undefined : game });
  },

  /** @param {string | null} hand */
  mend(hand) {
    const before = chosen.hand;
    choose(hand ? { hand } : { game: currentScene().shown });
    focus(hand ? "panel" : `hand-${before}`)?.scrollIntoView({ block: "nearest" });
    uncover(document.querySelector(".hand[aria-expanded=true]"));
  },

  offerAll() {
    choose({ ...chosen, allStakes: true });
  },

  /** @param {number} seat */
  async deal(seat) {
    if (courier.refusal) return;
    // The first deal is a role in the match, which the players' own pages show too.
    if (!standing(courier.lines).length) {
      const refusal = await courier.call("dealer/", { seat });
      if (courier.connection === "up") return choose({ error: refusal?.message });
    }
    courier.write({ type: "dealer", seat });
  },

  async send() {
    const refusal = await courier.call("result/", { after: courier.lastId });
    if (courier.connection !== "up") {
      choose({ error: gettext("The result has not been sent. Try again in a moment.") });
    } else if (refusal) {
      choose({ error: refusal.message });
    } else {
      leave();
    }
  },
};

/** @param {typeof chosen} choice */
function choose(choice) {
  chosen = choice;
  draw();
  if (choice.error) scrollTo(0, 0);
}

function leave() {
  if (!leaving) location.replace(courier.base);
  leaving = true;
}

/** @returns {Scene} */
function currentScene() {
  const { state, lines } = courier;
  const sheet = readSheet(lines, table, state.firstDealer, state.timeCalled);
  const writes = state.writes && !courier.refusal;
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

function draw() {
  const { state, refusal, unsent } = courier;
  if (state.live || (state.result !== resultAtLoad && !unsent.length)) return leave();
  showConnection(courier);
  // Most polls bring nothing, and redrawing would make a screen reader lose its place.
  const signature = JSON.stringify([{ ...state, stamp: "" }, refusal, unsent, chosen]);
  if (signature === drawn || pressed) return;
  drawn = signature;

  const scene = currentScene();
  const ended = scene.sheet.complete && !doubts(scene, "impossible").length;
  byId("time").hidden = !state.timeCalled;
  byId("take").hidden = state.writes;
  byId("to-scores").hidden = !state.writes;
  const following = gettext("%(scribe)s writes. You are following along.");
  byId("scribe").textContent = fill(following, { scribe: state.scribe });
  const parts = [
    refusedLines(courier, (line) => lineName(scene, line)),
    chosen.error && element("p", { class: "notice error", role: "alert" }, chosen.error),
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
    scene.open !== null && !refusal && dealerRow(scene),
  ];
  redraw(byId("sheet"), parts, "mat");
  pinPanel();
  if (state.timeCalled && !knewOfTime) scrollTo(0, 0);
  knewOfTime = state.timeCalled;
  announce(scene);
}

/**
 * Tells a screen reader what the eye sees at a glance.
 * @param {Scene} scene
 */
function announce(scene) {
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
  const text = [...sentences, ...inDoubt.map((notice) => notice.firstChild?.textContent)].join(
    ". ",
  );
  if (byId("spoken").textContent !== text) byId("spoken").textContent = text;
}

addEventListener("keydown", (event) => event.key === "Escape" && chosen.hand && act.mend(null));
addEventListener("keyup", (event) => event.key === "Tab" && uncover(document.activeElement));
// A button that was redrawn between press and release would lose its tap.
addEventListener("pointerdown", (event) => {
  pressed = event.button === 0;
});
for (const release of ["pointerup", "pointercancel", "contextmenu"]) {
  addEventListener(release, () => {
    pressed = false;
    setTimeout(draw);
  });
}
addEventListener("resize", pinPanel);
courier.start(draw);

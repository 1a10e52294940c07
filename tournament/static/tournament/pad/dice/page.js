// The pad of a dice table, round by round.

import { byId, embedded, focus, redraw } from "../elements.js";
import { TapPage } from "../tapping.js";
import { finish, rounds, timeAdvice, undo } from "./advice.js";
import { felt } from "./felt.js";
import { offerLookUp } from "./look_up.js";
import { readSheet } from "./sheet.js";
import { placeTrophy } from "./trophy.js";
import { lineName, spoken } from "./words.js";

/**
 * @typedef {object} Scene All that the page is drawn from.
 * @property {import("../courier.js").State} state
 * @property {import("./sheet.js").Table} table
 * @property {import("../queue.js").Line[]} lines
 * @property {import("./sheet.js").Sheet} sheet
 * @property {Set<string>} unsent
 * @property {boolean} writes
 * @property {typeof act} act
 */

const page = new TapPage(picture);
const { courier } = page;
const table = embedded("pad-table");

const act = {
  /** @param {{type: string, [field: string]: unknown}} line */
  write(line) {
    page.write(line);
    if (focus("finish")) scrollTo(0, 0);
  },

  send: () => page.send(),
};

/** @returns {import("../tapping.js").Picture} */
function picture() {
  const { state, lines, unsent } = courier;
  const sheet = readSheet(lines, table, state);
  const { writes } = page;
  const waiting = new Set(unsent.map((line) => line.id));
  const scene = { state, table, lines, sheet, unsent: waiting, writes, act };
  const parts =
    sheet.winner === null
      ? [timeAdvice(scene), felt(scene), writes && undo(scene)]
      : [finish(scene), felt(scene)];
  return {
    parts,
    spoken: spoken(scene),
    lineName: (line) => lineName(scene, line),
    placed() {
      placeTrophy(sheet.trophy);
      redraw(byId("rounds"), rounds(scene), "mat");
    },
  };
}

offerLookUp();
page.start();

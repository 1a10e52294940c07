/** For those who are learning, at a friendly table: why a trick was taken, and what to do. */

import { announce } from "../table/announcer.js";
import { fill, find, findAll, write } from "../table/elements.js";
import { thisDevice } from "../table/memory.js";
import { SUITS } from "./cards.js";
import { roleOf } from "./ranking.js";
import { isDue } from "./view.js";

/** @import { Move } from "../table/protocol.js" */
/** @import { Moment } from "../table/table.js" */
/** @import { Scene } from "./script.js" */
/** @import { Trick, View } from "./view.js" */

const KEY = "watten-aids";

/** @type {Record<string, boolean>} */
const wanted = { explain: false, suggest: false, ...thisDevice.recall(KEY) };

/** @param {{friendly: boolean}} table */
export function explainsAt({ friendly }) {
  return friendly && wanted.explain;
}

export class Aids {
  /** @type {{scene: Scene, moment: Moment} | null} */
  #shown = null;
  /** @type {number | null} The `seq` for which a move was last asked for. */
  #asked = null;
  /** @type {{seq: number, move: Move | null} | null} */
  #answer = null;

  /** @param {() => void} changed Called when the player has switched an aid on or off. */
  constructor(changed) {
    for (const box of /** @type {HTMLInputElement[]} */ (findAll("[data-aid]"))) {
      const aid = box.dataset.aid ?? "";
      box.checked = wanted[aid];
      box.addEventListener("change", () => {
        wanted[aid] = box.checked;
        thisDevice.keep(KEY, wanted);
        changed();
      });
    }
  }

  /** The move to suggest, as long as the table has not moved on. */
  get suggestion() {
    if (!this.#wantsMove || this.#answer?.seq !== this.#shown?.scene.seq) return null;
    return this.#answer?.move ?? null;
  }

  get #wantsMove() {
    if (!this.#shown || !wanted.suggest) return false;
    const { view } = this.#shown.scene;
    const { moves, table } = this.#shown.moment;
    return table.may.includes("hint") && moves.length > 0 && isDue(view) && view.phase !== "cut";
  }

  /**
   * @param {Scene} scene
   * @param {Moment} moment
   */
  draw(scene, moment) {
    const { view, taken, seq } = scene;
    const why = taken && explainsAt(moment.table) ? explanation(view, taken) : "";
    if (why && scene !== this.#shown?.scene) announce(why);
    this.#shown = { scene, moment };
    write(find("#explanation"), why);
    find("[data-opens=aids]").hidden = !moment.table.friendly || view.seat === null;
    if (this.#wantsMove && this.#asked !== seq) {
      this.#asked = seq;
      moment.ask({ type: "hint" });
    }
  }

  /** @param {{seq: number, move: Move | null}} answer */
  hear(answer) {
    this.#answer = answer;
  }
}

/**
 * @param {HTMLElement} button
 * @param {boolean} isSuggested
 */
export function markSuggested(button, isSuggested) {
  if (isSuggested) button.dataset.tip = pgettext("suggested move", "Tip");
  else delete button.dataset.tip;
}

/**
 * Why the trick went to its taker.
 * @param {View} view
 * @param {Trick} trick
 */
export function explanation(view, { plays, role }) {
  const hasRival = plays.filter(({ card }) => roleOf(view, card) === role).length > 1;
  switch (role) {
    case "max":
      return gettext("Max, the Herz König, is always the highest card.");
    case "belle":
      return gettext("Belle, the Schellen 7, loses only to Max.");
    case "bisi":
      return gettext("Bisi, the Eichel 7, loses only to Max and Belle.");
    case "hauptschlag":
      return gettext("The Hauptschlag is Schlag and trump at once. Only the Kritische beat it.");
    case "schlag":
      if (hasRival) return gettext("The Schläge are equal, so the one played first wins.");
      return gettext("A Schlag beats every plain trump, and every other suit.");
    case "trump":
      if (hasRival) return gettext("Among trumps, the highest wins.");
      return gettext("Even a low trump beats the other suits.");
    default:
      return fill(
        gettext("%(suit)s was led and nobody played a trump or better: the highest %(suit)s wins."),
        { suit: SUITS[plays[0].card[0]] },
      );
  }
}

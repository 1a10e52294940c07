/** Shows one still at a time on the table, and goes wherever buttons, keys or the list say. */

import { announce } from "../table/announcer.js";
import { fill, find, findAll, make, write } from "../table/elements.js";
import { showStage } from "../table/room.js";
import { seating } from "../table/seating.js";
import { sitDown } from "../table/table.js";
import { chaptersOf, reels } from "./reels.js";

/** @import { SeatView } from "../table/protocol.js" */
/** @import { Game, Scene } from "../table/table.js" */
/** @import { Chapter, Telling } from "./reels.js" */

/** @typedef {"first" | "earlier" | "back" | "forward" | "later" | "last"} Way */

/** @type {Record<string, Way>} */
const KEYS = {
  Home: "first",
  PageUp: "earlier",
  ArrowLeft: "back",
  ArrowRight: "forward",
  PageDown: "later",
  End: "last",
};
const MADE_BY = { clock: gettext("Time ran out"), bot: gettext("Bot") };

/**
 * @template {SeatView} View
 * @template {Scene} S
 */
export class Projector {
  /** @type {Chapter<View, S>[]} */
  chapters;
  #stills;
  /** The index of each chapter's first still. */
  #starts;
  #presenter;
  #at = 0;
  #list = /** @type {HTMLSelectElement} */ (find("#chapters"));

  /** @param {Game<View, S> & Telling<View, S>} game */
  constructor(game) {
    this.chapters = reels.flatMap((reel) => chaptersOf(reel, game));
    this.#stills = this.chapters.flatMap((chapter) => chapter.stills);
    this.#starts = this.chapters.map(({ stills }) => this.#stills.indexOf(stills[0]));
    this.#presenter = sitDown({ script: () => [this.#stills[this.#at].scene], draw: game.draw });
    find("#altered").hidden = reels.every((reel) => reel.is_whole);
    find("#start").hidden = this.#stills.length === 0;
    this.#fillList();
    this.#connect();
  }

  /** @param {Chapter<View, S>} chapter */
  titleOf({ game, title }) {
    return seating.games > 1 ? `${gameTitle(game)}, ${title}` : title;
  }

  #fillList() {
    /** @type {HTMLElement} */
    let group = this.#list;
    this.chapters.forEach(({ game, title }, index) => {
      if (seating.games > 1 && game !== this.chapters[index - 1]?.game) {
        group = this.#list.appendChild(make("optgroup", ""));
        group.setAttribute("label", gameTitle(game));
      }
      group.append(new Option(title));
    });
  }

  #connect() {
    find("#start").addEventListener("click", () => this.#show(this.#at));
    find("#overview").addEventListener("click", () => showStage("lobby"));
    this.#list.addEventListener("change", () => this.#show(this.#starts[this.#list.selectedIndex]));
    for (const button of findAll("[data-goes]")) {
      button.addEventListener("click", () => this.#go(/** @type {Way} */ (button.dataset.goes)));
    }
    document.addEventListener("keydown", (event) => {
      const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
      const isCovered = find("#game").hidden || findAll(".panel:not([hidden])").length > 0;
      if (!KEYS[event.key] || isShortcut || isCovered || event.target === this.#list) return;
      event.preventDefault();
      this.#go(KEYS[event.key]);
    });
  }

  /** @param {Way} way */
  #go(way) {
    const goal = this.#goals[way];
    if (goal !== this.#at) this.#show(goal);
  }

  /** @returns {Record<Way, number>} */
  get #goals() {
    const at = this.#at;
    const last = this.#stills.length - 1;
    return {
      first: 0,
      earlier: this.#starts.filter((start) => start < at).pop() ?? 0,
      back: Math.max(at - 1, 0),
      forward: Math.min(at + 1, last),
      later: this.#starts.find((start) => start > at) ?? last,
      last,
    };
  }

  /** @param {number} at */
  #show(at) {
    this.#at = at;
    const { frame, text, by } = this.#stills[at];
    const chapter = this.#starts.filter((start) => start <= at).length - 1;
    const madeBy = by ? MADE_BY[by] : "";
    this.#presenter.forget();
    this.#presenter.show(frame);
    const title = this.#starts[chapter] === at ? `${this.titleOf(this.chapters[chapter])}.` : "";
    announce(`${title} ${text} ${madeBy}`.trim());
    write(find("#move"), text);
    write(find("#made-by"), madeBy);
    find("#made-by").hidden = !by;
    this.#list.selectedIndex = chapter;
    // Not `disabled`, which would take the focus from whoever steps to the end.
    for (const button of findAll("[data-goes]")) {
      const goal = this.#goals[/** @type {Way} */ (button.dataset.goes)];
      button.setAttribute("aria-disabled", String(goal === at));
    }
  }
}

/** @param {number} game */
function gameTitle(game) {
  return fill(gettext("Game %(game)s"), { game });
}

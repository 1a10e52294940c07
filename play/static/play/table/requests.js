/** The buttons that ask something of the table. The server says which of them a seat may use. */

import { fill, find, findAll, keepingFocus, write } from "./elements.js";
import { notify } from "./notices.js";
import { closePanels } from "./panels.js";
import { landing } from "./room.js";
import { namesOf, seating } from "./seating.js";

/** @import { Asking, Request, Table } from "./protocol.js" */

export class Requests {
  #ask;
  #pauseButton = findAll("#pause")[0];
  /** @type {Asking[]} */
  #may = [];
  #isPaused = false;
  /** Dice allow a pause only in the seconds between two rounds, so it can be ordered ahead. */
  #pause = { isLeft: false, isOrdered: false };

  /** @param {(request: Request) => void} ask */
  constructor(ask) {
    this.#ask = ask;
    for (const button of findAll("[data-asks]")) {
      button.addEventListener("click", () => {
        closePanels();
        ask({ type: /** @type {Asking} */ (button.dataset.asks) });
      });
    }
    this.#pauseButton?.addEventListener("click", () => {
      this.#pause.isOrdered = !this.#pause.isOrdered;
      closePanels();
      if (this.#pause.isOrdered && !this.#may.includes("pause")) {
        notify("said", gettext("Your pause begins at the next chance."));
      }
      this.#offerPause();
    });
  }

  /** @param {Table} table */
  show({ may, calling, pause }) {
    this.#may = may;
    this.#isPaused = pause !== null;
    if (may.includes("pause")) this.#pause.isLeft = true;
    if (pause && pause.side === seating.side) this.#pause = { isLeft: false, isOrdered: false };
    keepingFocus(landing(), () => {
      for (const button of findAll("[data-asks]")) {
        button.hidden = !may.includes(/** @type {Asking} */ (button.dataset.asks));
      }
      showCalling(calling);
      this.#offerPause();
    });
  }

  #offerPause() {
    if (!this.#pauseButton) return;
    if (this.#pause.isOrdered && this.#may.includes("pause")) {
      this.#pause.isOrdered = false;
      this.#ask({ type: "pause" });
    }
    this.#pauseButton.hidden = this.#isPaused || !this.#pause.isLeft;
    write(
      this.#pauseButton,
      this.#pause.isOrdered ? gettext("No pause after all") : gettext("Take a pause (once a game)"),
    );
  }
}

/** @param {string} code Why a request was refused. */
export function showDeclined(code) {
  /** @type {Record<string, string>} */
  const reasons = {
    disk_full: gettext("Not saved yet: the site's disk is full. Tell the organizers."),
    too_fast: gettext("Not so fast! Try again in a moment."),
    unavailable: gettext("That did not get through. Try again once the connection is back."),
  };
  notify("warning", reasons[code] ?? gettext("That is not possible just now."));
}

/** @param {number[]} seats */
function showCalling(seats) {
  find("#calling").hidden = seats.length === 0;
  const others = ngettext(
    "%(names)s has called the organizers.",
    "%(names)s have called the organizers.",
    seats.length,
  );
  const isOwn = seating.seat !== null && seats.includes(seating.seat);
  const text = isOwn ? gettext("You have called the organizers.") : others;
  write(find("#calling p"), seats.length ? fill(text, { names: namesOf(seats) }) : "");
}

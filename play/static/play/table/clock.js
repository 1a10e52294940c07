/**
 * A ring that runs down round the seconds left. A game puts `element` where it likes, sizes it by
 * `--clock-size`, and calls `show(moment.clock)` whenever it draws.
 */

import { alert } from "./alerts.js";
import { announce } from "./announcer.js";
import { fill, make, write } from "./elements.js";

/** @typedef {{endsAt: number, of: number}} Deadline In the time of `performance.now()`. */

const URGENT = { ms: 10_000, share: 1 / 3 };
const TICKING_SECONDS = 5;

export class Clock {
  #figure = make("span", "figures");
  element = make("span", "clock", this.#figure);
  /** @type {Deadline | null} */
  #deadline = null;
  #isMine = false;
  #seconds = 0;
  #hasWarned = false;
  #timer = 0;

  constructor(label = gettext("Time left")) {
    // A timer is read out only when asked for.
    this.element.setAttribute("role", "timer");
    this.element.setAttribute("aria-label", label);
    this.element.hidden = true;
  }

  /**
   * @param {Deadline | null} deadline `null` hides the clock.
   * @param {{isMine?: boolean}} options This player's own clock warns once, and ticks at the end.
   */
  show(deadline, { isMine = false } = {}) {
    this.#deadline = deadline;
    this.#isMine = isMine;
    this.element.hidden = !deadline;
    this.#tick();
  }

  #tick() {
    clearTimeout(this.#timer);
    if (!this.#deadline) return;
    const { endsAt, of } = this.#deadline;
    const left = Math.max(0, endsAt - performance.now());
    const seconds = Math.ceil(left / 1000);
    const isUrgent = left <= Math.min(URGENT.ms, of * URGENT.share);
    write(this.#figure, seconds < 100 ? seconds : inMinutes(seconds));
    this.element.style.setProperty("--left", `${(100 * left) / of}%`);
    this.element.classList.toggle("long", seconds >= 100);
    this.element.classList.toggle("urgent", isUrgent);
    if (!isUrgent) this.#hasWarned = false;
    else if (this.#isMine && seconds > 0 && seconds !== this.#seconds) this.#warn(seconds);
    this.#seconds = seconds;
    if (left > 0) this.#timer = setTimeout(() => this.#tick(), left % 250 || 250);
  }

  /** @param {number} seconds */
  #warn(seconds) {
    // The game may have left the screen with its clock still running.
    if (this.element.getClientRects().length === 0) return;
    if (!this.#hasWarned) {
      const text = ngettext("%(seconds)s second left.", "%(seconds)s seconds left.", seconds);
      announce(fill(text, { seconds }));
    }
    if (!this.#hasWarned || seconds <= TICKING_SECONDS) alert("tick");
    this.#hasWarned = true;
  }
}

/** @param {number} seconds */
function inMinutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

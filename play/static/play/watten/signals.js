/** Deuten: the signs that a player can give, and those that the partner has given. */

import { announce } from "../table/announcer.js";
import { arrange, fill, find, findAll, make, write } from "../table/elements.js";
import { nameOf } from "../table/seating.js";
import { picture } from "./cards.js";

/** @import { Moment } from "../table/table.js" */
/** @import { View } from "./view.js" */
/** @typedef {{seat: number, signal: string}} Given */

const GESTURES = new URL("gestures.svg", import.meta.url).pathname;
const SHOWN_LARGE_MS = 2500;
/** With more signs than this, a phone has room only for their words. */
const MOST_WITH_PICTURES = 2;

/** @type {Record<string, {meaning: string, gesture: string}>} */
const SIGNALS = {
  max: { meaning: "Max", gesture: gettext("pursed lips") },
  belle: { meaning: "Belle", gesture: gettext("a wink of the right eye") },
  bisi: { meaning: "Bisi", gesture: gettext("a wink of the left eye") },
  schlag: { meaning: "Schlag", gesture: gettext("a raised shoulder") },
  nothing: { meaning: pgettext("signal", "Nothing"), gesture: gettext("eyes up") },
};
for (const count of [1, 2, 3, 4, 5]) {
  SIGNALS[`trumps_${count}`] = {
    meaning: fill(ngettext("%(count)s trump", "%(count)s trumps", count), { count }),
    gesture: fill(ngettext("%(count)s finger", "%(count)s fingers", count), { count }),
  };
}

export class Signals {
  #opener = find("#signalling");
  #tray = find("#signals");
  /** @type {{view: View, moment: Moment} | null} */
  #shown = null;
  /** @type {Given[]} Those of the latest frame, and any heard since. */
  #given = [];
  #timer = 0;

  constructor() {
    this.#opener.addEventListener("click", () => this.#open(Boolean(this.#tray.hidden)));
    find("#game").addEventListener("keydown", ({ key }) => key === "Escape" && this.#open(false));
    find("#game").addEventListener("click", ({ target }) => {
      if (!(/** @type {Element} */ (target).closest("#signals, #signalling"))) this.#open(false);
    });
  }

  /**
   * @param {View} view
   * @param {Moment} moment
   */
  draw(view, moment) {
    const { may, signals } = moment.table;
    if (signals !== this.#shown?.moment.table.signals) this.#given = signals;
    this.#shown = { view, moment };
    const maySignal = may.includes("signal") && view.trump !== null;
    if (!maySignal) {
      this.#open(false);
      if (document.activeElement === this.#opener) find("#prompt").focus();
    }
    this.#opener.hidden = !maySignal;
    this.#drawGiven(view);
  }

  /** @param {Given} given */
  hear({ seat, signal }) {
    if (!this.#shown || !(signal in SIGNALS)) return;
    const { view } = this.#shown;
    this.#given = [...this.#given, { seat, signal }];
    this.#drawGiven(view);
    const values = { name: nameOf(seat), meaning: SIGNALS[signal].meaning };
    if (seat === view.seat) return announce(fill(gettext("You signal: %(meaning)s."), values));
    announce(fill(gettext("%(name)s signals: %(meaning)s."), values));
    const large = find("#gesture");
    large.replaceChildren(make("p", "call", gesture(signal), values.meaning));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => large.replaceChildren(), SHOWN_LARGE_MS);
  }

  /** @param {boolean} isOpen */
  #open(isOpen) {
    if (!isOpen && this.#tray.contains(document.activeElement)) this.#opener.focus();
    if (isOpen) arrange(this.#tray, Object.keys(SIGNALS), (signal) => this.#newButton(signal));
    this.#tray.hidden = !isOpen;
    this.#opener.setAttribute("aria-expanded", String(isOpen));
    if (isOpen && this.#shown) this.#drawGiven(this.#shown.view);
  }

  /** @param {string} signal */
  #newButton(signal) {
    const { meaning, gesture: title } = SIGNALS[signal];
    const button = make("button", "button", gesture(signal), meaning, make("b", "given"));
    button.title = title;
    button.addEventListener("click", () => this.#shown?.moment.ask({ type: "signal", signal }));
    return button;
  }

  /** @param {View} view */
  #drawGiven(view) {
    const own = standing(this.#given.filter(({ seat }) => seat === view.seat));
    for (const button of findAll("#signals button")) {
      write(find(".given", button), own.includes(button.dataset.key ?? "") ? "✓" : "");
    }
    const partners = standing(this.#given.filter(({ seat }) => seat !== view.seat));
    const partner = find(".seat.top");
    partner.classList.toggle("has-signs", partners.length > 0);
    partner.classList.toggle("crowded", partners.length > MOST_WITH_PICTURES);
    arrange(find(".signs", partner), partners, (signal) => {
      const lead = make("span", "visually-hidden", `${gettext("signalled:")} `);
      return make("span", "tag", lead, gesture(signal), SIGNALS[signal].meaning);
    });
  }
}

/**
 * Each signal once. A new number of trumps replaces the old.
 * @param {Given[]} given
 */
function standing(given) {
  const signals = given.map(({ signal }) => signal);
  const counts = signals.filter((signal) => signal.startsWith("trumps"));
  return [...new Set(signals.filter((signal) => !counts.includes(signal))), ...counts.slice(-1)];
}

/** @param {string} signal */
function gesture(signal) {
  return picture(`${GESTURES}#${signal}`, "0 0 48 48", "gesture");
}

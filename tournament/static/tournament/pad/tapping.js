// The page on which a pad is kept by taps, whatever the game: when to redraw, send and leave.

import { Courier } from "./courier.js";
import { refusedLines, showConnection } from "./delivery.js";
import { button, byId, element, embedded, fill, redraw } from "./elements.js";

/** @typedef {import("./elements.js").Child} Child */
/**
 * @typedef {object} Picture A game's pad at one moment.
 * @property {Child[]} parts
 * @property {string} spoken Tells a screen reader what the eye sees at a glance.
 * @property {(line: import("./queue.js").Line) => string} lineName
 * @property {() => void} [placed] Called once the parts are on the page.
 */

/** @template {object} Choice What the holder has picked on the page, without writing a line. */
export class TapPage {
  /** @param {() => Picture} picture */
  constructor(picture) {
    this.picture = picture;
    this.courier = new Courier(byId("pad"), embedded("pad-state"));
    this.resultAtLoad = this.courier.state.result;
    this.knewOfTime = this.courier.state.timeCalled;
    /** @type {Partial<Choice>} */
    this.chosen = {};
    this.error = "";
    /** @type {string | null} The last line of a result that waits for the network. */
    this.waitsAfter = null;
    this.resends = false;
    this.drawn = "";
    this.leaving = false;
    this.pressed = false;
  }

  /** Refused lines must be added or thrown away before any other is written. */
  get writes() {
    return this.courier.state.writes && !this.courier.refusal;
  }

  start() {
    // A button that was redrawn between press and release would lose its tap.
    addEventListener("pointerdown", (event) => {
      this.pressed = event.button === 0;
    });
    for (const release of ["pointerup", "pointercancel", "contextmenu"]) {
      addEventListener(release, () => {
        this.pressed = false;
        setTimeout(() => this.draw());
      });
    }
    this.courier.start(() => {
      this.sendWaiting();
      this.draw();
    });
  }

  /**
   * @param {{type: string, [field: string]: unknown}} line
   * @param {Partial<Choice>} choice
   */
  write(line, choice = {}) {
    this.chosen = choice;
    this.error = "";
    this.waitsAfter = null;
    this.courier.write(line);
  }

  /** @param {Partial<Choice>} choice */
  choose(choice, error = "") {
    const isNews = error && (error !== this.error || !this.resends);
    this.chosen = choice;
    this.error = error;
    this.waitsAfter = null;
    this.draw();
    if (isNews) scrollTo(0, 0);
  }

  async send() {
    const after = this.courier.lastId;
    const refusal = await this.courier.call("result/", { after });
    if (this.courier.connection === "shut") {
      this.choose({}, gettext("The result has not been sent."));
    } else if (this.courier.connection !== "up") {
      this.choose(
        {},
        gettext("Not sent yet. Leave this page open, and the result goes out by itself."),
      );
      this.waitsAfter = after;
    } else if (refusal) {
      this.choose({}, refusal.message);
    } else {
      this.leave();
    }
  }

  /** Only the very result that was checked goes out by itself. */
  async sendWaiting() {
    const { connection, lastId, state } = this.courier;
    if (this.waitsAfter === null || connection !== "up") return;
    const isUnchanged = this.waitsAfter === lastId && state.result === this.resultAtLoad;
    if (!this.writes || !isUnchanged) return this.choose({});
    this.waitsAfter = null;
    this.resends = true;
    await this.send();
    this.resends = false;
  }

  leave(path = "") {
    if (!this.leaving) location.replace(this.courier.base + path);
    this.leaving = true;
  }

  draw() {
    const { courier, chosen, error } = this;
    const { state, refusal, unsent } = courier;
    if (state.live || (state.result !== this.resultAtLoad && !unsent.length)) return this.leave();
    if (state.writes && courier.lostScores.length) return this.leave("scores/");
    showConnection(courier);
    // Most polls bring nothing, and redrawing would make a screen reader lose its place.
    const signature = JSON.stringify([{ ...state, stamp: "" }, refusal, unsent, chosen, error]);
    if (signature === this.drawn || this.pressed) return;
    this.drawn = signature;

    byId("time").hidden = !state.timeCalled;
    byId("take").hidden = state.writes;
    byId("to-scores").hidden = !state.writes;
    const following = gettext("%(scribe)s writes. You are following along.");
    byId("scribe").textContent = fill(following, { scribe: state.scribe });

    const { parts, spoken, lineName, placed } = this.picture();
    const alert = error && element("p", { class: "notice error", role: "alert" }, error);
    redraw(byId("sheet"), [refusedLines(courier, lineName), alert, ...parts], "mat");
    placed?.();
    if (state.timeCalled && !this.knewOfTime) scrollTo(0, 0);
    this.knewOfTime = state.timeCalled;
    if (byId("spoken").textContent !== spoken) byId("spoken").textContent = spoken;
  }
}

/**
 * @param {string | undefined} name Of the line that it takes back, if there is one.
 * @param {() => void} undo
 */
export function undoButton(name, undo) {
  const label = name ? fill(gettext("Undo: %(line)s"), { line: name }) : gettext("Undo");
  const attributes = { class: "button undo", disabled: !name };
  return button("undo", attributes, undo, element("span", {}, label));
}

/**
 * The result, to be checked and sent.
 * @param {HTMLElement} result
 * @param {false | {send: () => void, undo: HTMLElement}} keys Only for whoever writes.
 */
export function resultCheck(result, keys) {
  const primary = { class: "button primary large" };
  return element(
    "div",
    { class: "sheet stack tight", tabindex: "-1", "data-key": "finish" },
    element("h2", {}, gettext("Is this right?")),
    result,
    ...(keys ? [button("send", primary, keys.send, gettext("Send the result")), keys.undo] : []),
  );
}

/** The player's side of the table: what they have chosen, and what the table tells them. */

import { find, keepingFocus, write } from "../table/elements.js";
import { actionsFor, betTexts, drawActions, isBet } from "./actions.js";
import { drawChoosers, isSame } from "./choosers.js";
import { drawHand, onCard } from "./hand.js";
import { dutyText, refusalText, turnText } from "./wording.js";

/** @import { Move } from "../table/protocol.js" */
/** @import { Moment } from "../table/table.js" */
/** @import { Scene } from "./script.js" */

export class Controls {
  /** @type {{scene: Scene, moment: Moment} | null} */
  #shown = null;
  /** @type {Move | null} */
  #chosen = null;
  /** Why the card last tapped cannot be played. */
  #objection = "";

  constructor() {
    onCard((card) => this.#tap(card));
    find("#felt").addEventListener("click", ({ target }) => {
      if (!(/** @type {Element} */ (target).closest("button"))) this.#shown?.moment.skip();
    });
    find("#game").addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.#choose(null);
      this.#shown?.moment.skip();
    });
  }

  /**
   * @param {Scene} scene
   * @param {Moment} moment
   */
  draw(scene, moment) {
    const before = this.#shown?.scene;
    if (scene !== before) this.#objection = "";
    // The same bet means something else once another question is on the table.
    const isSameQuestion = before?.view.question?.to === scene.view.question?.to;
    const stands = isSameQuestion && moment.moves.some((move) => isSame(move, this.#chosen));
    const wasRefused = moment.refusal && this.#shown?.moment.isSending;
    if ((!stands && !moment.isSending) || wasRefused) this.#chosen = null;
    if (moment.moves[0]?.type === "cut") {
      this.#chosen ??= moment.moves[Math.floor(moment.moves.length / 2)];
    }
    this.#shown = { scene, moment };
    keepingFocus(find("#prompt"), () => this.#drawParts(scene, moment));
  }

  /**
   * @param {Scene} scene
   * @param {Moment} moment
   */
  #drawParts(scene, moment) {
    const { view } = scene;
    const { moves, send, skip } = moment;
    const chosen = this.#chosen;
    const choose = (/** @type {Move | null} */ move) => this.#choose(move);
    const mayPlay = moves.some((move) => move.type === "play");
    drawHand(view, chosen?.type === "play" ? String(chosen.card) : null, mayPlay);
    drawChoosers(moves, chosen, choose);
    if (scene.caption) drawActions([{ key: "skip", label: gettext("Go on"), run: skip }]);
    else drawActions(actionsFor(view, moves, moves.length ? chosen : null, { choose, send }));
    this.#drawPrompt(scene, moment);
  }

  /**
   * @param {Scene} scene
   * @param {Moment} moment
   */
  #drawPrompt({ view, caption }, { moves, refusal, isSending }) {
    const bet = this.#chosen && isBet(this.#chosen) && betTexts(view, this.#chosen.type).question;
    const refused = refusal && !this.#chosen && `${refusalText(view, refusal)} ${turnText(view)}`;
    const warning = !caption && (this.#objection || refused);
    const prompt = find("#prompt");
    // A move that is on its way changes nothing yet, and so nothing is read out again.
    if (!isSending) write(prompt, caption || warning || bet || turnText(view));
    prompt.classList.toggle("warning", Boolean(warning));
    prompt.classList.toggle("mine", moves.length > 0 && view.due.includes(view.seat));
  }

  /** @param {string} card */
  #tap(card) {
    if (!this.#shown || this.#shown.moment.isSending) return;
    const { scene, moment } = this.#shown;
    const { view } = scene;
    const move = { type: "play", card };
    if (!moment.isLatest) moment.skip();
    else if (isSame(move, this.#chosen)) moment.send(move);
    else if (moment.moves.some((legal) => isSame(legal, move))) this.#choose(move);
    else if (card in view.barred) this.#choose(null, dutyText(view));
    else this.#choose(null, `${gettext("Not yet.")} ${turnText(view)}`);
  }

  /** @param {Move | null} move */
  #choose(move, objection = "") {
    if (!this.#shown || this.#shown.moment.isSending) return;
    this.#chosen = move;
    this.#objection = objection;
    this.draw(this.#shown.scene, this.#shown.moment);
  }
}

/** The player's side of the table: what they have chosen, and what the table tells them. */

import { announce } from "../table/announcer.js";
import { fill, find, keepingFocus, write } from "../table/elements.js";
import { actionsFor, betTexts, drawActions, isBet, moveText } from "./actions.js";
import { drawChoosers, isSame } from "./choosers.js";
import { drawHand, onCard } from "./hand.js";
import { isDue } from "./view.js";
import { dutyText, refusalText, turnText } from "./wording.js";

/** @import { Move } from "../table/protocol.js" */
/** @import { Moment } from "../table/table.js" */
/** @import { Scene } from "./script.js" */

/** A second tap that comes sooner is a slip, and not a confirmation. */
const SETTLE_MS = 300;

export class Controls {
  /** @type {{scene: Scene, moment: Moment, suggested: Move | null} | null} */
  #shown = null;
  /** @type {Move | null} */
  #chosen = null;
  /** Whether the choice was made only this instant. */
  #isFresh = false;
  #timer = 0;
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
   * @param {Move | null} suggested
   */
  draw(scene, moment, suggested) {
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
    if (suggested && suggested !== this.#shown?.suggested) {
      announce(fill(gettext("Tip: %(move)s."), { move: moveText(scene.view, suggested) }));
    }
    this.#shown = { scene, moment, suggested };
    keepingFocus(find("#prompt"), () => this.#drawParts(scene, moment, suggested));
  }

  /**
   * @param {Scene} scene
   * @param {Moment} moment
   * @param {Move | null} suggested
   */
  #drawParts(scene, moment, suggested) {
    const { view } = scene;
    const { moves, send, skip } = moment;
    const chosen = this.#chosen;
    const choose = (/** @type {Move | null} */ move) => this.#choose(move);
    const mayPlay = moves.some((move) => move.type === "play");
    drawHand(view, { mayPlay, lifted: chosen?.card, suggested: suggested?.card });
    drawChoosers(moves, { chosen, suggested }, { choose, pick: (move) => this.#pick(move) });
    const choice = { chosen: moves.length ? chosen : null, suggested, isFresh: this.#isFresh };
    if (scene.caption) drawActions([{ key: "skip", label: gettext("Go on"), run: skip }]);
    else drawActions(actionsFor(view, moves, choice, { choose, send }));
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
    find("#game").classList.toggle("my-turn", moves.length > 0 && isDue(view));
  }

  /** @param {string} card */
  #tap(card) {
    if (!this.#shown || this.#shown.moment.isSending) return;
    const { scene, moment } = this.#shown;
    const { view } = scene;
    const move = { type: "play", card };
    if (!moment.isLatest) moment.skip();
    else if (moment.moves.some((legal) => isSame(legal, move))) this.#pick(move);
    else if (card in view.barred) this.#choose(null, dutyText(view));
    else this.#choose(null, `${gettext("Not yet.")} ${turnText(view)}`);
  }

  /**
   * The first tap chooses a move, and a second one makes it.
   * @param {Move} move
   */
  #pick(move) {
    if (!isSame(move, this.#chosen)) this.#choose(move);
    else if (!this.#isFresh) this.#shown?.moment.send(move);
  }

  /** @param {Move | null} move */
  #choose(move, objection = "") {
    if (!this.#shown || this.#shown.moment.isSending) return;
    this.#chosen = move;
    this.#objection = objection;
    this.#isFresh = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#isFresh = false;
      this.#redraw();
    }, SETTLE_MS);
    this.#redraw();
  }

  #redraw() {
    if (this.#shown) this.draw(this.#shown.scene, this.#shown.moment, this.#shown.suggested);
  }
}

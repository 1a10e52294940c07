/** The player's side of the table: laying, throwing, passing and voting, and what they are told. */

import { find, findAll, write } from "../table/elements.js";
import { closePanels } from "../table/panels.js";
import { drawBallot, wordToVoteOn } from "./ballot.js";
import { focusCursor } from "./board.js";
import { drawBowl } from "./bowl.js";
import { Builder } from "./builder.js";
import { connectKeys } from "./keys.js";
import { connectPointers } from "./pointing.js";
import { isJoined } from "./shapes.js";
import { isBetweenRounds, isPlayer, roundShown } from "./view.js";
import { endingText, lateText, progressText, throwText, waitingText } from "./wording.js";

/** @import { Moment } from "../table/table.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Scene } from "./script.js" */
/** @import { View } from "./view.js" */

/** @typedef {[text: string, tone?: "mine" | "warning"]} Prompt */

/** The refusals that mean that the round had ended. A frame tells how. */
const LATE = ["stale", "wrong_phase", "game_over"];

export class Controls {
  /** @type {{scene: Scene, moment: Moment} | null} */
  #shown = null;
  /** @type {{round: number, from?: DOMRect} | null} This player's throw, unless it was refused. */
  #thrown = null;
  #builder = new Builder({ changed: () => this.#redraw(), thrown: (draft) => this.#throw(draft) });

  constructor() {
    const builder = this.#builder;
    connectKeys(builder);
    connectPointers(builder);
    find("#turn").addEventListener("click", () => builder.isLaying && builder.turn());
    find("#clear").addEventListener("click", () => builder.isLaying && builder.clear());
    find("#pass").addEventListener("click", () => this.#pass());
    find("#skip").addEventListener("click", () => this.#shown?.moment.skip());
  }

  /**
   * @param {Scene} scene
   * @param {Moment} moment
   */
  draw(scene, moment) {
    this.#shown = { scene, moment };
    const { view } = scene;
    const builder = this.#builder;
    const round = roundShown(view);
    const isRefused = view.phase === "build" && !moment.isSending && !LATE.includes(moment.refusal);
    if (isRefused || this.#thrown?.round !== round.number) this.#thrown = null;

    const isActive = isPlayer(view) && !moment.table.pause && !this.#isBot(view, moment);
    // During a pause the dice are covered, or it would be time to think.
    const hasDice = isActive && view.phase === "build";
    const hadDice = !find("#board").hidden;
    const focused = document.activeElement;
    if (hasDice) builder.takeUp(view.round, view.faces);
    builder.allow(hasDice && !this.#thrown);
    for (const part of findAll("#board, #tray, #actions")) part.hidden = !hasDice;
    find("#showing").hidden = hasDice;
    find("#between").hidden = !isBetweenRounds(view);
    find("#explain").hidden = view.phase !== "roll" || !isPlayer(view);
    find("#skip").hidden = moment.isLatest || !isPlayer(view);
    if (hasDice && !find("#help").hidden) closePanels();
    find("#game").classList.toggle("thrown", hasDice && Boolean(this.#thrown));

    drawBallot(isActive ? wordToVoteOn(view) : undefined, moment);
    drawBowl({
      thrower: round.thrower ?? (hasDice && this.#thrown ? view.seat : null),
      from: round.thrower === null ? this.#thrown?.from : undefined,
      isOpen: builder.isLaying,
      isInviting: builder.isLaying && builder.draft.isFull && isJoined(builder.draft.tiles),
    });
    write(find("#clear"), builder.canRestore ? gettext("Put back") : gettext("Clear"));
    find("#pass").toggleAttribute("disabled", !moment.moves.some(({ type }) => type === "pass"));

    const [text, tone] = hasDice ? this.#layingPrompt(view, moment) : this.#prompt(view);
    write(find("#prompt"), text);
    find("#prompt").className = `prompt ${tone ?? ""}`;
    moveFocus(focused, hasDice, hadDice);
  }

  #redraw() {
    if (this.#shown) this.draw(this.#shown.scene, this.#shown.moment);
  }

  /**
   * @param {View} view
   * @param {Moment} moment
   */
  #isBot({ seat }, { table }) {
    return seat !== null && Boolean(table.bots[seat]);
  }

  /** @param {Draft} draft */
  #throw(draft) {
    const moment = this.#shown?.moment;
    if (!moment || moment.isSending) return;
    const from = find("#tray [data-die]").getBoundingClientRect();
    this.#thrown = { round: draft.round, from };
    moment.send({ type: "throw", tiles: draft.toThrow() });
  }

  #pass() {
    this.#shown?.moment.send({ type: "pass" });
  }

  /**
   * @param {View} view
   * @param {Moment} moment
   * @returns {Prompt}
   */
  #layingPrompt({ seat, passed }, { refusal }) {
    const { draft, objection, advice } = this.#builder;
    if (this.#thrown) return [gettext("Thrown …")];
    if (objection) return [objection, "warning"];
    if (advice) return [advice];
    if (refusal && !LATE.includes(refusal)) {
      return [gettext("The table did not take that. Try again."), "warning"];
    }
    const hasPassed = passed.some((passer) => passer === seat);
    const text = progressText(draft.tiles, hasPassed);
    return draft.isFull ? [text, isJoined(draft.tiles) ? "mine" : "warning"] : [text];
  }

  /**
   * @param {View} view
   * @returns {Prompt}
   */
  #prompt(view) {
    const { thrower } = roundShown(view);
    if (view.phase === "build") return [gettext("Everyone is laying.")];
    const late = this.#thrown && thrower !== view.seat ? lateText(thrower) : "";
    const lines = isBetweenRounds(view)
      ? [late, endingText(view)]
      : [late || (thrower === null ? "" : throwText(view, thrower)), waitingText(view)];
    if (wordToVoteOn(view)) lines[1] = gettext("Your vote, please.");
    const isGain = view.last_round?.outcome === "good" && thrower === view.seat;
    const isMine = isBetweenRounds(view) ? isGain : Boolean(wordToVoteOn(view));
    return [lines.join(" ").trim(), isMine ? "mine" : undefined];
  }
}

/**
 * The grid takes the focus as the dice fall, and the prompt takes it from whatever has gone.
 * @param {Element | null} focused
 * @param {boolean} hasDice
 * @param {boolean} hadDice
 */
function moveFocus(focused, hasDice, hadDice) {
  if (document.querySelector(":is(.panel, .curtain):not([hidden])")) return;
  const isGone = !focused?.getClientRects().length || focused.matches(":disabled");
  if (hasDice && (isGone || !hadDice)) focusCursor();
  else if (isGone) find("#prompt").focus({ preventScroll: true });
}

/** Turns frames into scenes, paces them and has the game draw them. It knows of no socket. */

import { alert } from "./alerts.js";
import { announce } from "./announcer.js";
import { find } from "./elements.js";
import { Pacer } from "./pacer.js";
import { showResult } from "./result.js";
import { showGames, showStage } from "./room.js";

/** @import { Deadline } from "./clock.js" */
/** @import { Frame, Move, Request, SeatView } from "./protocol.js" */
/** @import { Game, Scene } from "./table.js" */

/**
 * @typedef {object} Player The way from the page back to the table.
 * @property {boolean} isSending
 * @property {(move: Move) => void} move
 * @property {(request: Request) => void} ask
 */

/** @type {Player} */
const ONLOOKER = { isSending: false, move() {}, ask() {} };

/**
 * @template {SeatView} View
 * @template {Scene} S
 */
export class Presenter {
  #game;
  #player;
  /** @type {Pacer<S>} */
  #pacer = new Pacer((scene, isLatest) => this.#enter(scene, isLatest));
  /** @type {{scene: S, isLatest: boolean} | null} */
  #shown = null;
  /** @type {Deadline | null} */
  #clock = null;
  #refusal = "";
  #wasDue = false;
  /** @type {Frame<View> | null} */
  latest = null;

  /**
   * @param {Game<View, S>} game
   * @param {Player} player
   */
  constructor(game, player = ONLOOKER) {
    this.#game = game;
    this.#player = player;
  }

  /**
   * @param {Frame<View>} frame
   * @param {Deadline | null} clock
   */
  show(frame, clock = null) {
    const before = this.latest;
    this.latest = frame;
    this.#clock = clock;
    document.body.dataset.seq = String(frame.seq);
    if (before?.seq === frame.seq && before.over === frame.over) return this.redraw();
    this.#refusal = "";
    this.#pacer.add(this.#game.script(before, frame));
  }

  /** Drop what is still to be shown. The next frame appears as it is, with nothing leading to it. */
  forget() {
    this.#pacer.clear();
    this.latest = this.#shown = null;
  }

  /** @param {string} code */
  refuse(code) {
    this.#refusal = code;
    this.redraw();
  }

  redraw() {
    if (!this.#shown || !this.latest) return;
    const { scene, isLatest } = this.#shown;
    const { over, moves, table } = this.latest;
    if (isLatest && over) return showResult(table, scene.games);
    const { isSending } = this.#player;
    showStage("game");
    find("#game").dataset.state = isSending ? "sending" : isLatest ? "latest" : "behind";
    this.#game.draw(scene, {
      isLatest,
      isSending,
      moves: isLatest && !isSending ? moves : [],
      present: table.present,
      refusal: this.#refusal,
      send: (move) => {
        this.#game.witness?.sent(move);
        this.#player.move(move);
        this.refuse("");
      },
      skip: () => this.#pacer.skip(),
      table,
      clock: this.#clock,
      ask: (request) => this.#player.ask(request),
    });
    this.#alertIfDue(this.latest, isLatest);
  }

  /**
   * @param {S} scene
   * @param {boolean} isLatest
   */
  #enter(scene, isLatest) {
    this.#shown = { scene, isLatest };
    if (!(isLatest && this.latest?.over)) {
      showGames(scene.games);
      showStage("game");
      if (scene.news) announce(scene.news);
    }
    this.redraw();
  }

  /**
   * @param {Frame<View>} frame
   * @param {boolean} isShown
   */
  #alertIfDue({ view, moves }, isShown) {
    const isDue = moves.length > 0 && view.seat !== null && view.due.includes(view.seat);
    if (isDue && isShown && !this.#wasDue) alert("turn");
    this.#wasDue = isDue && isShown;
  }
}

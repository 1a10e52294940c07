/** Seats a player or a watcher at a table of any game, and connects the parts of the page. */

import { alert, connectAlerts } from "./alerts.js";
import { Connection } from "./connection.js";
import { showCurtain } from "./curtain.js";
import { fill, find } from "./elements.js";
import { notify } from "./notices.js";
import { connectPanels } from "./panels.js";
import { showPresence } from "./presence.js";
import { Presenter } from "./presenter.js";
import { TABLE_STOPPED, TAKEN_OVER } from "./protocol.js";
import { Requests, showDeclined } from "./requests.js";
import * as room from "./room.js";
import { nameOf, seating } from "./seating.js";
import { connectTalk, showSaid } from "./talk.js";

/** @import { Frame, Move, News, Request, SeatView, Table, Word } from "./protocol.js" */
/** @import { Deadline } from "./clock.js" */

/**
 * @typedef {object} Scene
 * @property {number} hold How many milliseconds it stays, if another follows.
 * @property {number[][]} games The finished games, as the tournament books them.
 * @property {string} [news] What has just happened, for screen readers.
 */

/**
 * @typedef {object} Moment What holds while a scene is shown.
 * @property {boolean} isLatest Whether the scene is the table's present state.
 * @property {boolean} isSending Whether a move is on its way.
 * @property {Move[]} moves None, unless the scene is the latest and no move is on its way.
 * @property {number[]} present
 * @property {string} refusal The error code of the move just refused, or "".
 * @property {(move: Move) => void} send
 * @property {() => void} skip
 * @property {Table} table The latest frame's, even while an earlier scene is shown.
 * @property {Deadline | null} clock The latest frame's; `null` during a pause.
 * @property {(request: Request) => void} ask
 */

/**
 * @template View
 * @template {Scene} S
 * @typedef {object} Game
 * @property {(before: Frame<View> | null, frame: Frame<View>) => S[]} script
 *   The scenes that lead from one frame to the next. The last shows the new frame as it is.
 * @property {(scene: S, moment: Moment) => void} draw
 * @property {(view: View) => string} [timeOutText]
 *   What to tell a player whose clock ran out on this view. "" if the next scene says it.
 * @property {(word: Word) => void} [hear]
 * @property {{saw(frame: Frame<View>): void, sent(move: Move): void}} [witness]
 *   Is told of every frame and move at once, however far the scenes lag behind.
 */

/**
 * @template {SeatView} View
 * @template {Scene} S
 * @param {Game<View, S>} game
 * @returns {Presenter<View, S>} A page without a socket shows its own frames on it.
 */
export function sitDown(game) {
  connectPanels();
  connectAlerts();
  return seating.socket ? new Sitting(game, seating.socket).presenter : new Presenter(game);
}

/**
 * @template {SeatView} View
 * @template {Scene} S
 */
class Sitting {
  #game;
  #connection;
  #requests;
  /** @type {Frame<View> | null} Also while the table is waiting, unlike the presenter's. */
  #frame = null;
  #hasLookedAgain = false;

  /**
   * @param {Game<View, S>} game
   * @param {string} socket
   */
  constructor(game, socket) {
    this.#game = game;
    /** @type {Connection<View>} */
    const connection = new Connection(socket, seating.seat !== null, {
      view: (frame) => this.#view(frame),
      news: (news) => this.#hear(news),
      refused: (code) => this.presenter.refuse(code),
      declined: showDeclined,
      line: room.showLine,
      dismissed: (code) => this.#leave(code),
    });
    this.#connection = connection;
    this.#requests = new Requests((request) => connection.ask(request));
    this.presenter = new Presenter(game, connection);
    connectTalk((request) => connection.ask(request));
    find("#take-seat").addEventListener("click", () => {
      room.showTakingSeat();
      connection.open({ take: true });
    });
    if (seating.seat === null) connection.open();
    else room.whenReady(() => connection.open());
  }

  /** @param {Frame<View>} frame */
  #view(frame) {
    const { table } = frame;
    if (table.status === "stopped") return this.#leave(TABLE_STOPPED);
    const before = this.#frame;
    // The seats were swapped, or the match has a new table, so all that this page was told is old.
    const isAnotherTable = before && (frame.seq < before.seq || (before.over && !frame.over));
    if (frame.view.seat !== seating.seat || isAnotherTable) return location.reload();
    this.#frame = frame;
    this.#game.witness?.saw(frame);
    if (table.status !== before?.table.status) room.rememberPlaying(table.status === "playing");

    const clock = table.clock && { endsAt: performance.now() + table.clock.ms, of: table.clock.of };
    room.showNames(table);
    room.showTime(table.time_called);
    showPresence(table);
    if (table.status === "waiting") room.showStage("lobby");
    else this.presenter.show(frame, table.pause ? null : clock);
    showCurtain(table, clock);
    this.#requests.show(table);
    if (before && hasClockMoved(before, frame)) {
      const usual = gettext("Your time ran out, so the table moved for you.");
      const text = this.#game.timeOutText?.(before.view) ?? usual;
      if (text) notify("warning", text);
      alert("event");
    }
  }

  /** @param {News} news */
  #hear(news) {
    switch (news.type) {
      case "presence":
        if (!this.#frame) return;
        Object.assign(this.#frame.table, { present: news.present, doubled: news.doubled });
        showPresence(this.#frame.table);
        return this.presenter.redraw();
      case "device": {
        const text = gettext("%(name)s now plays on another device.");
        if (news.seat !== seating.seat) notify("warning", fill(text, { name: nameOf(news.seat) }));
        return;
      }
      case "said":
        return showSaid(news);
      case "hint":
      case "signal":
        return this.#game.hear?.(news);
    }
  }

  /** @param {number} code */
  #leave(code) {
    const last = this.#frame;
    this.#connection.end();
    // A result that is taken back stops its table, but the match may have a new one.
    if (code === TABLE_STOPPED && last?.over && !this.#hasLookedAgain) {
      this.#hasLookedAgain = true;
      return this.#connection.open();
    }
    this.#frame = null;
    this.presenter.forget();
    if (code === TAKEN_OVER) room.showOtherDevice({ wasSeated: last !== null });
    else room.showDismissal(code, { wasOver: Boolean(last?.over) });
  }
}

/**
 * Not by the move's seat: the clock can move for several seats at once, or for a whole side.
 * @param {Frame<SeatView>} before
 * @param {Frame<SeatView>} frame
 */
function hasClockMoved(before, { view, table }) {
  const wasDue = view.seat !== null && before.moves.length && before.view.due.includes(view.seat);
  const hasMoved = JSON.stringify(before.view) !== JSON.stringify(view);
  return wasDue && hasMoved && table.last_move?.by === "clock";
}

/** A page's talk with its table: a move is sent until it is answered, also after a reload. */

import { Line } from "./line.js";
import { thisDevice, thisTab } from "./memory.js";
import { NOT_SEATED, TABLE_STOPPED, TAKEN_OVER, TOO_MANY } from "./protocol.js";

/** @import { Frame, Move, News, Request } from "./protocol.js" */

/** @typedef {{type: "move", id: string, seq: number, move: Move}} Sending */

/**
 * @template View
 * @typedef {object} Listener
 * @property {(frame: Frame<View>) => void} view
 * @property {(news: News) => void} news
 * @property {(code: string) => void} refused A move was refused.
 * @property {(code: string) => void} declined A request was refused.
 * @property {(online: boolean) => void} line
 * @property {(code: number) => void} dismissed The server does not want this browser back.
 */

/** @template View */
export class Connection {
  #line;
  #listener;
  #moveKey;
  /** @type {Sending | null} */
  #unanswered;
  #seq = -1;
  #isOver = false;
  #isOpen = false;
  #isTaking = false;

  /**
   * @param {string} path
   * @param {boolean} isSeated
   * @param {Listener<View>} listener
   */
  constructor(path, isSeated, listener) {
    const seatPath = isSeated ? `${path}?device=${deviceId()}` : path;
    this.#listener = listener;
    this.#moveKey = `move:${path}`;
    this.#unanswered = thisTab.recall(this.#moveKey);
    this.#line = new Line({
      path: () => (this.#isTaking ? `${seatPath}&take=1` : seatPath),
      isPressing: () => isSeated && !this.#isOver,
      heartbeat: () => this.#heartbeat(),
      receive: (frame, isFirst) => this.#receive(frame, isFirst),
      closed: (code) => this.#closed(code),
      show: listener.line,
    });
    // A view, since the page's clock may have stood still as well.
    const wake = () => this.#isOpen && !document.hidden && this.#line.wake({ type: "sync" });
    addEventListener("online", wake);
    addEventListener("offline", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    document.addEventListener("visibilitychange", wake);
  }

  /** @param {{take?: boolean}} options Whether to displace another device on the seat. */
  open({ take = false } = {}) {
    this.#isOpen = true;
    this.#isTaking = take;
    this.#line.dial();
  }

  end() {
    this.#isOpen = false;
    this.#hold(null);
    this.#line.end();
  }

  get isSending() {
    return this.#unanswered !== null;
  }

  /** @param {Move} move A move from the latest view. */
  move(move) {
    if (this.#unanswered) return;
    /** @type {Sending} */
    const frame = { type: "move", id: newId(), seq: this.#seq, move };
    this.#hold(frame);
    this.#line.ask(frame);
  }

  /** @param {Request} request Is not sent again: it would come at another moment than was meant. */
  ask(request) {
    if (!this.#line.send(request)) this.#listener.declined("unavailable");
  }

  #heartbeat() {
    // The desk changes or undoes a result with no event at the table. A new socket learns of it.
    if (this.#isOver && !this.#unanswered) this.#line.dial();
    else this.#line.ask(this.#unanswered ?? { type: "ping" });
  }

  /** @param {Sending | null} frame */
  #hold(frame) {
    this.#unanswered = frame;
    thisTab.keep(this.#moveKey, frame);
  }

  /** @param {number} code */
  #closed(code) {
    if (![TABLE_STOPPED, TAKEN_OVER, NOT_SEATED, TOO_MANY].includes(code)) return;
    this.end();
    this.#listener.dismissed(code);
  }

  /**
   * @param {any} frame
   * @param {boolean} isFirst Whether it is the first of a new socket.
   */
  #receive(frame, isFirst) {
    if (isFirst) this.#isTaking = false;
    if (isFirst && this.#unanswered) this.#line.ask(this.#unanswered);
    switch (frame.type) {
      case "view":
        if (frame.ack && frame.ack === this.#unanswered?.id) this.#hold(null);
        this.#seq = frame.seq;
        this.#isOver = frame.over;
        return this.#listener.view(frame);
      case "refused":
        if (frame.id === null) return this.#listener.declined(frame.error);
        return frame.id === this.#unanswered?.id && this.#refused(frame.error);
      case "pong":
        return frame.seq !== this.#seq && this.#line.ask({ type: "sync" });
      default:
        this.#listener.news(frame);
    }
  }

  /** @param {string} error */
  #refused(error) {
    // The server's database is away. To the player that is a lost line, and the heartbeat mends it.
    if (error === "unavailable") return this.#listener.line(false);
    // The heartbeat sends this move again too, but someone has to make room first.
    if (error === "disk_full") return this.#listener.declined(error);
    this.#hold(null);
    if (error === "stopped") return this.#closed(TABLE_STOPPED);
    if (error === "not_seated") return this.#closed(NOT_SEATED);
    // The table is not where this browser took it to be, and no view is on its way to say so.
    if (error === "unknown_seq" || error === "not_begun") this.#line.ask({ type: "sync" });
    this.#listener.refused(error);
  }
}

function deviceId() {
  const id = thisDevice.recall("device") ?? thisTab.recall("device") ?? newId();
  thisDevice.keep("device", id);
  thisTab.keep("device", id);
  return id;
}

/** Browsers offer `crypto.randomUUID` only over HTTPS, which a hall's own network lacks. */
function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");
}

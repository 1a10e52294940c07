/** A socket that mends itself, and sends a move until the server has answered it. */

import { NOT_SEATED, TABLE_STOPPED } from "./protocol.js";

/** @import { Frame, Move, Request, Word } from "./protocol.js" */

const RETRY_MS = { first: 250, longest: 3000 };
const QUIET_MS = 8000;
const ANSWER_MS = 4000;

/**
 * @template View
 * @typedef {object} Listener
 * @property {(frame: Frame<View>) => void} view
 * @property {(seats: number[]) => void} presence
 * @property {(word: Word) => void} word
 * @property {(code: string) => void} refused
 * @property {(online: boolean) => void} line
 * @property {(code: number) => void} dismissed The server does not want this browser back.
 */

/** @template View */
export class Connection {
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{type: "move", id: string, seq: number, move: Move} | null} */
  #unanswered = null;
  #seq = -1;
  #failures = 0;
  #ended = false;
  /** One timer serves for whatever comes next: a retry, a ping, or giving up on an answer. */
  #timer = 0;

  /**
   * @param {string} path
   * @param {Listener<View>} listener
   */
  constructor(path, listener) {
    this.#url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    this.#listener = listener;
  }

  open() {
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#connect();
  }

  end() {
    this.#ended = true;
    this.#hangUp();
  }

  get isSending() {
    return this.#unanswered !== null;
  }

  /** @param {Move} move A move from the latest view. */
  move(move) {
    if (this.#unanswered) return;
    this.#unanswered = { type: "move", id: newId(), seq: this.#seq, move };
    this.#ask(this.#unanswered);
  }

  /** @param {Request} request */
  ask(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    socket.onopen = () => this.#unanswered && this.#ask(this.#unanswered);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#closed(event.code);
    this.#socket = socket;
    // A network that is only slow gets more time with each attempt.
    this.#after(ANSWER_MS + 1000 * Math.min(this.#failures, 6), () => this.#retry());
  }

  /** A dead line can take a minute to report its closing, so nobody waits for that. */
  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} code */
  #closed(code) {
    if (code === TABLE_STOPPED || code === NOT_SEATED) {
      this.end();
      this.#listener.dismissed(code);
    } else {
      this.#retry();
    }
  }

  #retry() {
    this.#hangUp();
    this.#listener.line(false);
    const wait = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
    // By chance, so that a hall full of phones does not knock in step.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
  }

  #wake() {
    if (this.#ended) return;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#ask({ type: "ping" }, ANSWER_MS / 2);
    else this.#connect();
  }

  /**
   * Send a frame, and take the line for dead if nothing comes back.
   * @param {object} frame
   */
  #ask(frame, patience = ANSWER_MS) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(frame));
    this.#after(patience, () => this.#retry());
  }

  /** @param {any} frame */
  #receive(frame) {
    this.#failures = 0;
    this.#listener.line(true);
    this.#after(QUIET_MS, () => this.#ask(this.#unanswered ?? { type: "ping" }));
    switch (frame.type) {
      case "view":
        if (frame.ack === this.#unanswered?.id) this.#unanswered = null;
        this.#seq = frame.seq;
        return this.#listener.view(frame);
      case "refused":
        return frame.id === this.#unanswered?.id && this.#refused(frame.error);
      case "presence":
        return this.#listener.presence(frame.present);
      case "hint":
      case "signal":
      case "said":
        return this.#listener.word(frame);
      case "pong":
        if (frame.seq !== this.#seq) this.#ask({ type: "sync" });
    }
  }

  /** @param {string} error */
  #refused(error) {
    if (error === "unavailable") return this.#resendLater();
    this.#unanswered = null;
    if (error === "stopped") return this.#closed(TABLE_STOPPED);
    if (error === "not_seated") return this.#closed(NOT_SEATED);
    // The table is not where this browser took it to be, and no view is on its way to say so.
    if (error === "unknown_seq" || error === "not_begun") this.#ask({ type: "sync" });
    this.#listener.refused(error);
  }

  /** The server's database is away. To the player that is a lost line, and mends like one. */
  #resendLater() {
    this.#listener.line(false);
    this.#after(RETRY_MS.longest, () => this.#ask(this.#unanswered ?? { type: "ping" }));
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}

/** Browsers offer `crypto.randomUUID` only over HTTPS, which a hall's own network lacks. */
function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
}

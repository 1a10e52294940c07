/**
 * A socket that mends itself. One that falls silent is kept while a second is dialed, and the
 * first of the two to speak carries on. So a hasty doubt on a slow network breaks nothing.
 */

import { Dialer, hangUp } from "./dialer.js";

/** How much quiet passes before the line is tested. Only a player is in a hurry. */
const QUIET_MS = { pressing: 800, idle: 5000 };
const ANSWER = { leastMs: 500, mostMs: 4000, roundTrips: 4 };
/** A line that mends sooner is not worth telling of. */
const ALARM_MS = 700;

/**
 * @typedef {object} Owner
 * @property {() => string} path
 * @property {() => boolean} isPressing
 * @property {() => void} heartbeat Has the line `ask` or `dial`, once it has been quiet.
 * @property {(frame: any, isFirst: boolean) => void} receive
 * @property {(code: number) => void} closed The line dials on, unless this ends it.
 * @property {(online: boolean) => void} show
 */

export class Line {
  #owner;
  #dialer;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number | null} */
  #askedAt = null;
  #roundTrip = 0;
  /** One timer serves for whatever comes next: a heartbeat, a doubt or the alarm. */
  #timer = 0;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    this.#dialer = new Dialer({
      address: () => location.origin.replace(/^http/, "ws") + owner.path(),
      answered: (socket, first) => this.#adopt(socket, first),
      closed: owner.closed,
    });
  }

  /** Get a new socket, and keep the present one until then. */
  dial(alarmMs = ANSWER.mostMs) {
    this.#after(alarmMs, () => this.#owner.show(false));
    this.#dialer.start();
  }

  end() {
    clearTimeout(this.#timer);
    this.#dialer.stop();
    hangUp(this.#socket);
    this.#socket = null;
  }

  /**
   * @param {object} frame
   * @returns {boolean} Whether there was a socket to send it on.
   */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(frame));
    return true;
  }

  /**
   * Send a frame, and doubt the line if nothing comes back.
   * @param {object} frame
   */
  ask(frame) {
    if (!this.send(frame) || this.#askedAt !== null) return;
    this.#askedAt = performance.now();
    const patience = Math.max(ANSWER.leastMs, ANSWER.roundTrips * this.#roundTrip);
    this.#after(Math.min(patience, ANSWER.mostMs), () => this.dial(ALARM_MS));
  }

  /**
   * After a sleep or a change of network, waste no time on what was tried before.
   * @param {object} frame
   */
  wake(frame) {
    this.#dialer.stop();
    this.#askedAt = null;
    if (this.#socket?.readyState === WebSocket.OPEN) this.ask(frame);
    else this.dial(ALARM_MS);
  }

  /**
   * @param {WebSocket} socket
   * @param {MessageEvent} first
   */
  #adopt(socket, first) {
    hangUp(this.#socket);
    this.#socket = socket;
    this.#askedAt = null;
    socket.onmessage = (event) => this.#receive(event, false);
    socket.onclose = ({ code }) => {
      this.#socket = null;
      this.dial(ALARM_MS);
      this.#owner.closed(code);
    };
    this.#receive(first, true);
  }

  /**
   * @param {MessageEvent} event
   * @param {boolean} isFirst
   */
  #receive(event, isFirst) {
    if (this.#askedAt !== null) {
      const took = Math.min(performance.now() - this.#askedAt, ANSWER.leastMs);
      this.#roundTrip += (took - this.#roundTrip) / 8;
    }
    this.#askedAt = null;
    this.#dialer.stop();
    this.#owner.show(true);
    this.#owner.receive(JSON.parse(event.data), isFirst);
    if (this.#socket && this.#askedAt === null) this.#rest();
  }

  #rest() {
    const quiet = this.#owner.isPressing() && !document.hidden ? QUIET_MS.pressing : QUIET_MS.idle;
    this.#after(quiet, this.#owner.heartbeat);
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

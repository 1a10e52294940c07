// Carries lines to the server and the pad's state back. It knows nothing of any game.

import { isSendable, newId, Queue, seenLines } from "./queue.js";

/** @typedef {import("./queue.js").Line} Line */
/** @typedef {{error: string, message: string}} Refusal */
/**
 * @typedef {object} State
 * @property {string} stamp Changes whenever anything else here may have.
 * @property {Line[]} lines
 * @property {string[]} teams
 * @property {number[]} absent The sides without which a dice table plays on.
 * @property {string[]} players By seat.
 * @property {number | null} firstDealer
 * @property {string} scribe
 * @property {boolean} writes
 * @property {boolean} live
 * @property {boolean} timeCalled
 * @property {string} result Changes with the result and its status.
 */

const POLL_MS = 3000;
const PATIENCE_MS = 8000;
const LINES_PER_REQUEST = 25;

export class Courier {
  /**
   * @param {HTMLElement} pad The element that carries the pad's address, queue name and token.
   * @param {State} state
   */
  constructor(pad, state) {
    this.base = pad.dataset.base ?? "";
    this.token = pad.dataset.token ?? "";
    this.queue = new Queue(pad.dataset.queue ?? "");
    this.seen = seenLines(pad.dataset.queue ?? "");
    this.state = state;
    /**
     * Shut: the server is there, but no longer lets us in. Full: its disk is.
     * @type {"up" | "down" | "shut" | "full"}
     */
    this.connection = "up";
    /** @type {Refusal | null} */
    this.refused = null;
    this.onChange = () => {};
    /** @type {Promise<unknown>} */
    this.lastRequest = Promise.resolve();
  }

  get unsent() {
    const arrived = new Set(this.state.lines.map((line) => line.id));
    return this.queue.read().filter((line) => !arrived.has(line.id));
  }

  /**
   * Why the queue is not sent, and waits for the scribe to decide.
   * @returns {Refusal | null}
   */
  get refusal() {
    if (!this.unsent.some((line) => line.lost)) return this.refused;
    return { error: "pad_set_back", message: setBackText() };
  }

  /** Games that were typed as two numbers and then lost. Only the form can send them again. */
  get lostScores() {
    return this.unsent.filter((line) => line.type === "score");
  }

  /** The pad as it will be once all has arrived. */
  get lines() {
    return this.refusal ? this.state.lines : [...this.state.lines, ...this.unsent];
  }

  get lastId() {
    return this.lines.slice(-1)[0]?.id ?? "";
  }

  /** @param {() => void} onChange */
  start(onChange) {
    this.onChange = onChange;
    const poll = async () => {
      if (!document.hidden || this.unsent.length) await this.sync();
      setTimeout(poll, POLL_MS);
    };
    addEventListener("online", () => this.sync());
    document.addEventListener("visibilitychange", () => document.hidden || this.sync());
    onChange();
    poll();
  }

  /** @param {{type: string, [field: string]: unknown}} content */
  write(content) {
    this.queue.write([...this.unsent, { ...content, id: newId(), after: this.lastId }]);
    this.onChange();
    this.sync();
  }

  /** Send the refused lines again, to follow whatever the pad holds now. */
  insist() {
    let after = this.lastId;
    const lines = this.unsent.filter(isSendable).map(({ lost: _, ...line }) => {
      const chained = { ...line, after };
      after = line.id;
      return chained;
    });
    this.queue.write(lines);
    this.refused = null;
    this.sync();
  }

  discard() {
    this.queue.write([]);
    this.refused = null;
    this.onChange();
  }

  /** Send what waits, or else ask for news. */
  sync() {
    return this.inTurn(async () => {
      do {
        const lines = this.refusal ? [] : this.unsent.slice(0, LINES_PER_REQUEST);
        const refusal = lines.length ? await this.request("lines/", { lines }) : null;
        if (refusal) this.refused = refusal;
        if (refusal || !lines.length) await this.request(`state/?since=${this.state.stamp}`);
      } while (this.connection === "up" && !this.refusal && this.unsent.length);
    });
  }

  /**
   * Ask for something that cannot wait in the queue. `connection` tells whether it arrived.
   * @param {string} path
   * @param {object} body
   */
  async call(path, body) {
    await this.sync();
    return this.inTurn(async () => (this.connection === "up" ? this.request(path, body) : null));
  }

  /**
   * One request at a time, so that an old answer never replaces a newer one.
   * @template T
   * @param {() => Promise<T>} job
   */
  inTurn(job) {
    const done = this.lastRequest.then(job, job).finally(() => this.onChange());
    this.lastRequest = done;
    return done;
  }

  /**
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<Refusal | null>}
   */
  async request(path, body) {
    const headers = { "Content-Type": "application/json", "X-CSRFToken": this.token };
    const post = body && { method: "POST", headers, body: JSON.stringify(body) };
    // Read first: by the time of the answer, another tab may have heard of later lines.
    const seen = this.seen.read();
    try {
      const response = await fetchInTime(this.base + path, post);
      const isJson = response.headers.get("Content-Type") === "application/json";
      const answer = isJson ? await response.json() : null;
      if (answer || response.status === 204) this.connection = "up";
      else if (response.status === 507) this.connection = "full";
      else this.connection = [403, 404].includes(response.status) ? "shut" : "down";
      if (!response.ok) return answer;
      if (answer) this.state = answer;
      if (this.connection === "up") this.reconcile(seen);
    } catch {
      this.connection = "down";
    }
    return null;
  }

  /**
   * What has arrived leaves the queue, and what the server has lost goes back to its head.
   * @param {Line[]} seen
   */
  reconcile(seen) {
    const { unsent, state } = this;
    const kept = new Set([...state.lines, ...unsent].map((line) => line.id));
    /** @type {Line[]} */
    const lost = seen.filter((line) => !kept.has(line.id)).map((line) => ({ ...line, lost: true }));
    if (lost.length || unsent.length < this.queue.read().length) {
      this.queue.write([...lost, ...unsent]);
    }
    if (lost.length || seen.length !== state.lines.length) this.seen.write(state.lines);
  }
}

export function setBackText() {
  return gettext("The site was set back to an earlier state.");
}

/**
 * On a pub's network a request may hang for minutes. This one fails instead, body and all.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export function fetchInTime(url, options) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE_MS);
  return fetch(url, { ...options, signal: abort.signal });
}

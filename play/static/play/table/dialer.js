/**
 * Opens a socket as soon as the network allows.
 *
 * Browsers delay a page's sockets by seconds once a dozen have failed, and open only one at a
 * time. So an outage is sounded out with plain requests, and a socket follows the first answer.
 */

const PROBE_PATH = "/probe";
const PROBE_MS = { every: 400, patience: 2000 };
/** A handshake that is older than this when a later probe returns was lost in the outage. */
const HANDSHAKE = { ms: 400, probes: 4 };
/** Between attempts that fail though the site answers. */
const RETRY_MS = { first: 250, longest: 3000 };
/** Between attempts while it does not: a network may be too slow for the probes. */
const BLIND_MS = { first: 2500, longest: 20_000 };
const FIRST_FRAME_MS = 5000;
/** How long a server that has just started may take over a hall full of phones. */
const QUEUE_MS = 8000;

/**
 * @typedef {object} Caller
 * @property {() => string} address
 * @property {(socket: WebSocket, first: MessageEvent) => void} answered
 * @property {(code: number) => void} closed The socket was closed before it said anything.
 */

export class Dialer {
  #caller;
  /** @type {WebSocket | null} */
  #attempt = null;
  #dialedAt = -Infinity;
  #tries = { blind: 0, probed: 0 };
  #ticker = 0;
  #probes = 0;
  /** Then the network loses nothing, and asking twice would only lengthen the server's queue. */
  #wasRefused = false;

  /** @param {Caller} caller */
  constructor(caller) {
    this.#caller = caller;
  }

  start() {
    if (this.#ticker) return;
    this.#tries = { blind: 0, probed: 0 };
    this.#wasRefused = false;
    this.#ticker = setInterval(() => this.#tick(), PROBE_MS.every);
    if (performance.now() - this.#dialedAt > RETRY_MS.first) this.#dial();
  }

  stop() {
    clearInterval(this.#ticker);
    this.#ticker = 0;
    hangUp(this.#attempt);
    this.#attempt = null;
  }

  #dial() {
    hangUp(this.#attempt);
    const socket = new WebSocket(this.#caller.address());
    this.#attempt = socket;
    this.#dialedAt = performance.now();
    socket.onmessage = (event) => {
      this.#attempt = null;
      this.stop();
      this.#caller.answered(socket, event);
    };
    socket.onclose = (event) => {
      this.#attempt = null;
      this.#caller.closed(event.code);
    };
  }

  #tick() {
    const age = performance.now() - this.#dialedAt;
    // The network is there, and the server is busy: asking it more would not help.
    if (this.#attempt?.readyState === WebSocket.OPEN && age < FIRST_FRAME_MS) return;
    if (age >= backOff(BLIND_MS, this.#tries.blind) * (this.#attempt ? 2 : 1)) {
      this.#tries.blind++;
      this.#dial();
    } else if (!this.#wasRefused || !(this.#probes || (this.#attempt && age < QUEUE_MS))) {
      this.#probe();
    }
  }

  async #probe() {
    const sentAt = performance.now();
    this.#probes++;
    const outcome = await sound(this.#wasRefused ? QUEUE_MS : PROBE_MS.patience);
    this.#probes--;
    this.#wasRefused ||= outcome === "refused";
    if (outcome !== "answered" || !this.#ticker) return;
    if (this.#attempt?.readyState === WebSocket.OPEN) return;
    const now = performance.now();
    const handshake = this.#attempt ? Math.max(HANDSHAKE.ms, HANDSHAKE.probes * (now - sentAt)) : 0;
    if (now - this.#dialedAt < handshake + backOff(RETRY_MS, this.#tries.probed)) return;
    this.#tries.probed++;
    this.#dial();
  }
}

/**
 * A dead line can take a minute to report its closing, so nobody listens for that.
 * @param {WebSocket | null} socket
 */
export function hangUp(socket) {
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
}

/**
 * @param {{first: number, longest: number}} wait
 * @param {number} tries
 */
function backOff({ first, longest }, tries) {
  return Math.min(first * 2 ** tries, longest);
}

/** @param {number} patience */
async function sound(patience) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), patience);
  const { signal } = control;
  try {
    // Without credentials it avoids the page's idle connections, which the outage may have killed.
    const options = { method: "HEAD", cache: "no-store", credentials: "omit", signal };
    const response = await fetch(PROBE_PATH, /** @type {RequestInit} */ (options));
    return response.ok ? "answered" : "refused";
  } catch {
    return signal.aborted || !navigator.onLine ? "lost" : "refused";
  } finally {
    clearTimeout(timer);
  }
}

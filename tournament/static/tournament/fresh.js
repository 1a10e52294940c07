/**
 * Keeps the `#fresh` part of a page up to date. A socket says which version the tournament has
 * reached; when that is newer than the one shown, htmx fetches the part again.
 *
 * A page with `data-own-socket` fetches nothing: that socket brings what has changed on it. One
 * with `data-patient` may be open on any number of phones, and takes turns with them.
 */

/** The server sends a sign of life every 15 s. */
const SILENCE_MS = 30_000;
const RETRY_MS = 2000;
/** A hall full of phones should not all ask in the same instant. */
const SPREAD_MS = 600;
/** A page costs the server by its length. One that is n times this long asks n times less often. */
const USUAL_LENGTH = 40_000;
const CHECK_MS = 1000;
const NOT_ADMITTED = 4003;
const TOO_MANY = 4029;

const part = () => /** @type {HTMLElement} */ (document.getElementById("fresh"));
const banner = /** @type {HTMLElement} */ (document.getElementById("offline"));

let ownSocket = part().dataset.ownSocket;
let latest = 0;
/** The least time from one fetch to the next. */
let restMs = 0;
/** When the page is to be fetched, while it is behind. */
let dueAt = Infinity;
let fetchedAt = 0;
let heardAt = Date.now();
let triedAt = 0;
/** @type {Map<string, string>} What the own socket has brought, by the id of its element. */
const arrived = new Map();
/** @type {WebSocket | undefined} */
let socket;

/** A swap would take away what the person is in the middle of. */
function isInUse() {
  return part().querySelector("details[open], [data-in-use], :is(input, select):focus") !== null;
}

function refreshIfStale() {
  if (latest <= Number(part().dataset.version)) {
    dueAt = Infinity;
  } else if (Date.now() >= dueAt && !document.hidden && !isInUse()) {
    fetchedAt = Date.now();
    dueAt = fetchedAt + Math.max(restMs, SPREAD_MS);
    part().dispatchEvent(new Event("stale"));
  }
}

/** @param {{version: number, spread?: number}} frame `spread` is in seconds. */
function awaitTurn({ version, spread }) {
  const takesTurns = spread !== undefined && "patient" in part().dataset;
  latest = version;
  if (takesTurns && dueAt !== Infinity) return;
  const weight = Math.max(1, part().innerHTML.length / USUAL_LENGTH);
  const spreadMs = takesTurns ? 1000 * spread * weight : SPREAD_MS;
  // In a large hall the players are told their tables first.
  const lagMs = 1000 * (weight - 1);
  restMs = takesTurns ? spreadMs : lagMs;
  const now = Date.now();
  const turn = Math.max(now + lagMs + Math.random() * spreadMs, fetchedAt + restMs);
  dueAt = Math.min(dueAt, turn);
  setTimeout(refreshIfStale, dueAt - now + 1);
}

function showWhatArrived() {
  if (isInUse()) return;
  const { htmx } = /** @type {any} */ (window);
  for (const [id, html] of arrived) {
    htmx.swap(`#${id}`, html, { swapStyle: "outerHTML" });
    const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
    for (const field of document.querySelectorAll(`#${id} [name="csrfmiddlewaretoken"]`)) {
      field.setAttribute("value", token);
    }
  }
  arrived.clear();
}

function address() {
  const { changes = "", version } = part().dataset;
  const own = `${ownSocket}?version=${version}&language=${document.documentElement.lang}`;
  return new URL(ownSocket ? own : changes, location.href.replace(/^http/, "ws"));
}

function connect() {
  socket?.close();
  triedAt = Date.now();
  heardAt = triedAt;
  const opened = new WebSocket(address());
  socket = opened;
  opened.addEventListener("message", (event) => {
    const frame = JSON.parse(event.data);
    heardAt = Date.now();
    banner.hidden = true;
    if (frame.type === "page") {
      for (const [id, html] of Object.entries(frame.parts)) arrived.set(id, html);
      showWhatArrived();
    } else if (frame.type === "version" && !ownSocket) {
      awaitTurn(frame);
    }
  });
  opened.addEventListener("close", ({ code }) => {
    // The link is replaced or open in many tabs, or a proxy hides who we are. Fetching settles all.
    if ([NOT_ADMITTED, TOO_MANY].includes(code) && ownSocket) {
      ownSocket = undefined;
      connect();
    } else if (code === TOO_MANY && !("patient" in part().dataset) && !isInUse()) {
      // Onlookers have taken every socket. The desk and the projector then fetch at each redial.
      part().dispatchEvent(new Event("stale"));
    }
  });
}

function check() {
  const isClosed = socket?.readyState === WebSocket.CLOSED;
  const now = Date.now();
  if ((isClosed && now - triedAt > RETRY_MS) || now - heardAt > SILENCE_MS) {
    banner.hidden = document.hidden;
    connect();
  }
  showWhatArrived();
  refreshIfStale();
}

connect();
setInterval(check, CHECK_MS);
document.addEventListener("visibilitychange", check);

// What the page showed is gone, or the link has been replaced: let the server say so.
document.addEventListener("htmx:responseError", (event) => {
  const { status } = /** @type {CustomEvent} */ (event).detail.xhr;
  if (status === 403 || status === 404) {
    location.reload();
  }
});

// The answer is another page, such as the login form.
document.addEventListener("htmx:beforeSwap", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  if (detail.shouldSwap && !detail.xhr.responseText.includes('id="fresh"')) {
    detail.shouldSwap = false;
    location.assign(detail.xhr.responseURL);
  }
});

// A wide tree or cross table stays scrolled to where its reader is.
document.addEventListener("htmx:beforeSwap", () => {
  const regions = [...part().querySelectorAll(".scrolls")];
  const offsets = regions.map(({ id, scrollLeft }) => ({ id, left: scrollLeft }));
  const restore = () => {
    for (const { id, left } of offsets) document.getElementById(id)?.scrollTo({ left });
  };
  document.addEventListener("htmx:afterSwap", restore, { once: true });
});

/**
 * Keeps the `#fresh` part of a page up to date. A socket says which version the tournament has
 * reached; when that is newer than the one shown, htmx fetches the part again.
 */

/** The server sends a sign of life every 15 s. */
const SILENCE_MS = 30_000;
const RETRY_MS = 2000;
/** A hall full of phones should not all ask in the same instant. */
const SPREAD_MS = 600;
const CHECK_MS = 1000;

const part = () => /** @type {HTMLElement} */ (document.getElementById("fresh"));
const banner = /** @type {HTMLElement} */ (document.getElementById("offline"));
const address = new URL(part().dataset.changes ?? "", location.href.replace(/^http/, "ws"));

let latest = 0;
let heardAt = Date.now();
let triedAt = 0;
/** @type {WebSocket | undefined} */
let socket;

/** A swap would take away what the person is in the middle of. */
function isInUse() {
  return part().querySelector("details[open], [data-in-use], :is(input, select):focus") !== null;
}

function refreshIfStale() {
  if (latest > Number(part().dataset.version) && !document.hidden && !isInUse()) {
    part().dispatchEvent(new Event("stale"));
  }
}

function connect() {
  socket?.close();
  triedAt = Date.now();
  heardAt = triedAt;
  const opened = new WebSocket(address);
  socket = opened;
  opened.addEventListener("message", (event) => {
    const frame = JSON.parse(event.data);
    heardAt = Date.now();
    banner.hidden = true;
    if (frame.type === "version") {
      latest = frame.version;
      setTimeout(refreshIfStale, Math.random() * SPREAD_MS);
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
  if (now - heardAt > SPREAD_MS) {
    refreshIfStale();
  }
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

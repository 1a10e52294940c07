/** Runs the hall screen. `fresh.js` brings the news, and mends the connection. */

import { setClock, showTime } from "./clock.js";
import { isPageRead, showPage, turnPage } from "./pager.js";

const TICK_MS = 250;
const POINTER_REST_MS = 3000;

/** @param {string} id */
const button = (id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));
const isHeld = () => button("hold").getAttribute("aria-pressed") === "true";

let pointedAt = Number.NEGATIVE_INFINITY;

function takeIn() {
  setClock();
  showPage();
}

function tick() {
  showTime();
  document.body.classList.toggle("attended", performance.now() - pointedAt < POINTER_REST_MS);
  if (isPageRead() && !isHeld()) {
    turnPage();
  }
}

/** Browsers grant this on HTTPS and localhost only, and take it back when the tab is hidden. */
function keepAwake() {
  navigator.wakeLock?.request("screen").catch(() => {});
}

takeIn();
keepAwake();
setInterval(tick, TICK_MS);
document.addEventListener("htmx:afterSwap", takeIn);
document.addEventListener("visibilitychange", keepAwake);
addEventListener("resize", showPage);

for (const type of ["pointermove", "pointerdown"]) {
  addEventListener(type, () => {
    pointedAt = performance.now();
  });
}
button("turn").addEventListener("click", turnPage);
button("hold").addEventListener("click", () => {
  button("hold").setAttribute("aria-pressed", String(!isHeld()));
});
button("fill").hidden = !document.fullscreenEnabled;
button("fill").addEventListener("click", () => {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    document.documentElement.requestFullscreen();
  }
});

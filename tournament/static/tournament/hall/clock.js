/** The round's clock. It goes by the server's time, whatever the projector's computer believes. */

/** Digits for anything further off would only distract. */
const LONGEST_S = 10 * 60 * 60;

let aheadMs = 0;

/** Call it as soon as the server's answer is in the page. */
export function setClock() {
  const { dateTime } = /** @type {HTMLTimeElement} */ (document.getElementById("server-time"));
  aheadMs = Date.parse(dateTime) - Date.now();
  showTime();
}

export function showTime() {
  const now = Date.now() + aheadMs;
  const faces = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".face")]);
  const shown = faces.find(({ dataset }) => !dataset.until || now < Date.parse(dataset.until));
  for (const face of faces) {
    face.hidden = face !== shown;
  }
  const timer = shown?.querySelector("[role=timer]");
  if (timer && shown?.dataset.zero) {
    const seconds = Math.abs(Math.ceil((Date.parse(shown.dataset.zero) - now) / 1000));
    timer.textContent = seconds < LONGEST_S ? digits(seconds) : "";
  }
}

/** @param {number} seconds */
function digits(seconds) {
  const hoursMinutesSeconds = new Date(seconds * 1000).toISOString().slice(11, 19);
  return hoursMinutesSeconds.replace(/^00:|^0/, "");
}

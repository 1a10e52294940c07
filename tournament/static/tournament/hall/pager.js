/**
 * Shows one slide at a time, and a long list a page at a time. A list runs in CSS columns of the
 * screen's height, off to the right, so the browser decides what fits and a page is a scroll offset.
 */

const USUAL_SECONDS = 10;
const SMALLEST_SCALE = 0.4;

/** Kept by name, as each answer of the server replaces the slides. */
let name = "";
let page = 0;
let turnedAt = performance.now();

const slides = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".slide")]);
const current = () => slides().find((slide) => slide.dataset.slide === name);

/** Stays where it is if that slide is still there, so that no stream of results starves a page. */
export function showPage() {
  const slide = current();
  if (!slide) {
    begin(slides()[0]);
    return;
  }
  for (const each of slides()) {
    each.hidden = each !== slide;
  }
  shrinkToFit(slide);
  const flow = slide.querySelector(".flow");
  if (flow) {
    page = Math.min(page, pageCount(slide) - 1);
    flow.scrollLeft = page * pageWidth(flow);
    writeFolio(slide, flow);
  }
}

export function turnPage() {
  const slide = current();
  if (slide && page + 1 < pageCount(slide)) {
    page += 1;
    turnedAt = performance.now();
    showPage();
  } else {
    const all = slides();
    begin(all[(slide ? all.indexOf(slide) + 1 : 0) % all.length]);
  }
}

export function isPageRead() {
  const seconds = Number(current()?.dataset.seconds ?? USUAL_SECONDS);
  return performance.now() - turnedAt >= seconds * 1000;
}

/** @param {HTMLElement | undefined} slide */
function begin(slide) {
  if (slide) {
    name = slide.dataset.slide ?? "";
    page = 0;
    turnedAt = performance.now();
    showPage();
  }
}

/** @param {Element} flow */
function pageWidth(flow) {
  return flow.getBoundingClientRect().width + Number.parseFloat(getComputedStyle(flow).columnGap);
}

/** @param {HTMLElement} slide */
function pageCount(slide) {
  const flow = slide.querySelector(".flow");
  const last = [...slide.querySelectorAll(".line")].pop();
  return flow && last ? pageOf(last, flow) + 1 : 1;
}

/**
 * @param {Element} line
 * @param {Element} flow
 */
function pageOf(line, flow) {
  const { left, width } = line.getBoundingClientRect();
  const middle = left + width / 2 - flow.getBoundingClientRect().left + flow.scrollLeft;
  return Math.floor(middle / pageWidth(flow));
}

/**
 * Such as "A–F · 1/4".
 * @param {HTMLElement} slide
 * @param {Element} flow
 */
function writeFolio(slide, flow) {
  const count = pageCount(slide);
  const initials = [...flow.querySelectorAll("[data-initial]")]
    .filter((line) => pageOf(line, flow) === page)
    .map((line) => line.getAttribute("data-initial"));
  const range = [...new Set([initials[0], initials.pop()])].join("–");
  const folio = /** @type {Element} */ (slide.querySelector(".folio"));
  folio.textContent = count > 1 ? [range, `${page + 1}/${count}`].filter(Boolean).join(" · ") : "";
}

/**
 * For what cannot be paged: a tree, a podium.
 * @param {HTMLElement} slide
 */
function shrinkToFit(slide) {
  const part = /** @type {HTMLElement | null} */ (slide.querySelector(".shrinks"));
  for (let scale = 1; part && scale >= SMALLEST_SCALE; scale -= 0.05) {
    part.style.fontSize = `${scale}em`;
    if (part.scrollHeight <= part.clientHeight + 1) {
      return;
    }
  }
}

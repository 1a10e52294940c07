/** Taps and drags, by mouse, pen or any number of fingers. */

import { find, findAll } from "../table/elements.js";
import { placeAround, placeOf } from "./board.js";

/** @import { Builder } from "./builder.js" */

/** A finger that moves fewer pixels than this has tapped. */
const SLACK = 10;

/** @param {Builder} builder */
export function connectPointers(builder) {
  const game = find("#game");
  /** @type {Map<number, Grip>} */
  const grips = new Map();

  game.addEventListener("pointerdown", (event) => {
    const home = placeAround(event.target);
    const piece = home?.querySelector("[data-die]");
    if (!builder.isLaying || event.button !== 0) return;
    if (!home || !(piece instanceof HTMLElement)) return;
    grips.get(event.pointerId)?.release();
    grips.set(event.pointerId, new Grip(piece, home, event));
  });
  // Two quick thumbs overlap, and then a browser sends no click. So a finger's tap on a die is
  // taken from its lifting, and this holds back the click, along with any scrolling or zooming.
  game.addEventListener(
    "touchstart",
    (event) => {
      const home = placeAround(event.target);
      const isHeld = [...grips.values()].some((grip) => grip.isFinger && grip.home === home);
      if (isHeld && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  document.addEventListener("pointermove", (event) => grips.get(event.pointerId)?.follow(event));
  document.addEventListener("pointercancel", ({ pointerId }) => {
    grips.get(pointerId)?.release();
    grips.delete(pointerId);
  });
  document.addEventListener("pointerup", (event) => {
    const grip = grips.get(event.pointerId);
    if (!grip) return;
    grips.delete(event.pointerId);
    const from = grip.release();
    // The round may have ended under the finger.
    if (!builder.isLaying || !grip.piece.isConnected) return;
    const under = placeUnder(event);
    const home = placeOf(grip.home);
    const die = Number(grip.piece.dataset.die);
    if (from && under !== grip.home) builder.drop(die, placeOf(under), from);
    else if (grip.isFinger && home) builder.tap(home);
  });
  game.addEventListener("click", ({ target }) => {
    const place = placeOf(placeAround(target));
    if (place && builder.isLaying) builder.tap(place);
  });
}

/** One pointer's hold on one die. */
class Grip {
  /** @type {HTMLElement | null} The copy that follows the pointer. */
  #carried = null;
  #start;

  /**
   * @param {HTMLElement} piece
   * @param {HTMLElement} home
   * @param {PointerEvent} start
   */
  constructor(piece, home, start) {
    this.piece = piece;
    this.home = home;
    this.isFinger = start.pointerType === "touch";
    this.#start = start;
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const { clientX: x, clientY: y } = event;
    if (!this.piece.isConnected) return this.release();
    const hasMoved = Math.hypot(x - this.#start.clientX, y - this.#start.clientY) >= SLACK;
    if (!this.#carried && !hasMoved) return;
    this.#carried ??= this.#pickUp();
    this.#carried.style.transform = `translate(${x}px, ${y}px)`;
    markTarget(placeUnder(event));
  }

  /** Let go, and say where the die was if it had been picked up. */
  release() {
    const box = this.#carried?.getBoundingClientRect();
    this.#carried?.remove();
    this.piece.classList.remove("away");
    markTarget(null);
    return box;
  }

  #pickUp() {
    const copy = /** @type {HTMLElement} */ (this.piece.cloneNode(true));
    delete copy.dataset.die;
    copy.className = "carried";
    this.piece.classList.add("away");
    return find("#game").appendChild(copy);
  }
}

/** @param {PointerEvent} event */
function placeUnder({ clientX, clientY }) {
  return placeAround(document.elementFromPoint(clientX, clientY));
}

/** @param {Element | null} place */
function markTarget(place) {
  for (const marked of findAll(".target")) if (marked !== place) marked.classList.remove("target");
  place?.classList.add("target");
}

// The trophy. It is one element through every redrawing, so the eye can follow it.

import { byId } from "../elements.js";

const MOVE = { duration: 500, easing: "ease-in-out" };

const cup = /** @type {HTMLElement} */ (
  /** @type {HTMLTemplateElement} */ (byId("trophy")).content.firstElementChild
);

/** @type {{stand: string, side: string} | undefined} */
let before;

/** @param {import("./sheet.js").Trophy | null} trophy */
export function placeTrophy(trophy) {
  const now = { stand: `${trophy?.seat ?? "middle"}`, side: trophy?.side ?? "silver" };
  const to = standOf(now.stand);
  if (!to) return;
  to.append(cup);
  cup.dataset.side = now.side;
  const from = before && standOf(before.stand);
  if (from && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const turn = before?.side === now.side ? 0 : 180;
    const [start, end] = [from, to].map((stand) => stand.getBoundingClientRect());
    const shift = `translate(${start.x - end.x}px, ${start.y - end.y}px)`;
    const transform = [`${shift} rotateY(${turn}deg)`, "translate(0, 0) rotateY(0deg)"];
    if (from !== to || turn) cup.animate({ transform }, MOVE);
  }
  before = now;
}

/** @param {string} name */
function standOf(name) {
  return document.querySelector(`[data-stand="${name}"]`);
}

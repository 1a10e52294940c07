/** Moves things across the table, unless the player has asked for less motion. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} element
 * @param {DOMRect} origin
 */
export function arriveFrom(element, origin, delay = 0) {
  if (reduced.matches) return;
  element.animate(
    { transform: [shift(element, origin), "none"], opacity: [0, 1, 1, 1] },
    { duration: 320, delay, easing: "ease-out", fill: "backwards" },
  );
}

/**
 * Take the element off the page, by way of the goal.
 * @param {HTMLElement} element
 * @param {DOMRect} goal
 */
export function leaveFor(element, goal) {
  if (reduced.matches) return element.remove();
  element.animate(
    { transform: ["none", shift(element, goal)], opacity: [1, 1, 0] },
    { duration: 360, easing: "ease-in", fill: "forwards" },
  ).onfinish = () => element.remove();
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect} to
 */
function shift(element, to) {
  const from = element.getBoundingClientRect();
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  const scale = Math.min(to.height / from.height || 1, 1.3);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

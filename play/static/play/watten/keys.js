/** The arrow keys lead from anywhere at the table to whatever there is to choose. */

import { find, findAll } from "../table/elements.js";

/** From the top of the screen to its bottom. */
const ROWS = ["#naming button", "#cutting input", "#hand button", "#actions button:enabled"];
/** @type {Record<string, [rows: number, places: number]>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export function connectKeys() {
  find("#game").addEventListener("keydown", (event) => {
    // A key that is held down would choose a move, and then make it.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    const from = /** @type {HTMLElement} */ (event.target);
    if (from.closest("#curtain") || (from.matches("input") && step[1])) return;
    const goal = neighbour(from, ...step);
    if (!goal) return;
    goal.focus();
    event.preventDefault();
  });
}

/**
 * @param {HTMLElement} from
 * @param {number} rowsOn
 * @param {number} placesOn
 * @returns {HTMLElement | undefined}
 */
function neighbour(from, rowsOn, placesOn) {
  const selectors = from.closest("#signals") ? ["#signals button"] : ROWS;
  const rows = selectors.map(findAll).filter((row) => row.length);
  const at = rows.findIndex((row) => row.includes(from));
  const row = rows[at < 0 ? 0 : at + rowsOn];
  if (!row) return undefined;
  if (at >= 0 && placesOn) return row[(row.indexOf(from) + placesOn + row.length) % row.length];
  return row.find((each) => each.matches("[aria-pressed=true], [data-key=confirm]")) ?? row[0];
}

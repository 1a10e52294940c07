/** Draws a draft: the grid on the felt, and the tray with the dice that are not laid. */

import { arrange, fill, find, findAll, make, write } from "../table/elements.js";
import { dieFace } from "./pieces.js";
import { distance, tileAt } from "./shapes.js";
import { DICE } from "./view.js";
import { dieName } from "./wording.js";

/** @import { Draft } from "./draft.js" */
/** @import { Square } from "./shapes.js" */

/** @typedef {{square: Square} | {slot: number} | {bowl: true}} Place Where a die can be. */

const board = find("#board");
const tray = find("#tray");

// Safari 15 has no container units with which a style sheet could size the squares by itself.
new ResizeObserver(([{ contentRect }]) => {
  board.style.setProperty("--width", `${contentRect.width}px`);
  board.style.setProperty("--height", `${contentRect.height}px`);
}).observe(find("#felt"));

/**
 * @param {Draft} draft
 * @param {number | null} lifted The die that waits to be told where to go.
 */
export function drawBoard(draft, lifted) {
  const { grid, tiles, cursor } = draft;
  board.style.setProperty("--columns", String(grid.width));
  board.style.setProperty("--rows", String(grid.height));
  board.classList.toggle("down", draft.isDown);
  board.classList.toggle("full", draft.isFull);
  const rows = arrange(board, counting(grid.y, grid.height), () => withRole("row"));
  for (const row of rows) {
    for (const cell of arrange(row, counting(grid.x, grid.width), () => withRole("gridcell"))) {
      const square = squareOf(cell);
      const tile = tileAt(tiles, square);
      const isCursor = distance(square, cursor) === 0;
      cell.tabIndex = isCursor ? 0 : -1;
      cell.classList.toggle("cursor", isCursor);
      cell.setAttribute("aria-selected", String(tile?.die === lifted));
      cell.setAttribute(
        "aria-label",
        tile ? dieName(tile.letter, tile.joker) : pgettext("square", "free"),
      );
      hold(cell, tile);
    }
  }
  drawTray(draft, lifted);
  write(
    find("#turn span"),
    draft.isDown ? pgettext("crossword", "Down") : pgettext("crossword", "Across"),
  );
  find("#turn").classList.toggle("down", draft.isDown);
}

/**
 * @param {Draft} draft
 * @param {number | null} lifted
 */
function drawTray(draft, lifted) {
  arrange(tray, counting(0, DICE), () => make("button", "slot")).forEach((slot, die) => {
    const letter = draft.faces[die];
    const tile = draft.tileOf(die);
    const label = tile
      ? fill(gettext("Take back %(die)s"), { die: dieName(tile.letter, tile.joker) })
      : dieName(letter);
    slot.setAttribute("aria-label", label);
    slot.setAttribute("aria-pressed", String(die === lifted && !tile));
    hold(slot, tile ? undefined : { die, letter, joker: false });
  });
}

export function emptyBoard() {
  board.replaceChildren();
  tray.replaceChildren();
}

export function focusCursor() {
  find(".cursor", board).focus({ preventScroll: true });
}

/**
 * The square, slot or bowl in which an event has happened.
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null}
 */
export function placeAround(target) {
  return target instanceof Element ? target.closest("[role=gridcell], .slot, #bowl") : null;
}

/**
 * @param {HTMLElement | null} element
 * @returns {Place | null}
 */
export function placeOf(element) {
  if (!element) return null;
  if (element.id === "bowl") return { bowl: true };
  if (element.matches(".slot")) return { slot: Number(element.dataset.key) };
  return { square: squareOf(element) };
}

/** The dice on the grid and in the tray, by number. */
export function diceShown() {
  return new Map(findAll("[data-die]").map((piece) => [Number(piece.dataset.die), piece]));
}

/**
 * @param {HTMLElement} place
 * @param {{die: number, letter: string, joker: boolean}} [held]
 */
function hold(place, held) {
  arrange(place, held ? [`${held.die}${held.letter}`] : [], () => {
    const piece = make("span", "piece", dieFace(held?.letter ?? "", held?.joker));
    piece.dataset.die = String(held?.die);
    return piece;
  });
}

/** @param {HTMLElement} cell */
function squareOf(cell) {
  return { x: Number(cell.dataset.key), y: Number(cell.parentElement?.dataset.key) };
}

/** @param {string} role */
function withRole(role) {
  const element = make("div", "");
  element.setAttribute("role", role);
  return element;
}

/**
 * @param {number} first
 * @param {number} count
 */
function counting(first, count) {
  return Array.from({ length: count }, (_, index) => String(first + index));
}

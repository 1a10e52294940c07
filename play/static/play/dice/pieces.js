/** Dice and figures as pictures. A die's parts are drawn once, in the page's sprite. */

import { bounds } from "./shapes.js";
import { JOKER } from "./view.js";

/** @import { Tile, Word } from "./view.js" */

const TROPHY = new URL("../../tournament/trophy.svg", import.meta.url).pathname;
/** A die's side, in the sprite's units. */
const SIDE = 100;
const MARGIN = 10;
/** In dice. A figure of few columns or rows is drawn no larger than one of this many. */
const LEAST = { columns: 4, rows: 2 };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} letter The joker's sign for a joker without a letter; "" for a hidden face.
 * @param {boolean} isJoker
 */
function dieParts(letter, isJoker) {
  const body = shape("use", { href: "#wooden-die" });
  if (letter === JOKER) return [body, shape("use", { href: "#joker-sign" })];
  const text = shape("text", { x: 50, y: isJoker ? 76 : 68 }, letter);
  if (!isJoker) return [body, text];
  const corner = shape("use", { href: "#joker-sign", transform: "translate(4 2) scale(.3)" });
  return [body, text, corner];
}

/** @param {string} letter */
export function dieFace(letter, isJoker = false) {
  const attributes = { class: "die", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" };
  return shape("svg", attributes, ...dieParts(letter, isJoker));
}

/** @param {"silver" | "gold"} side */
export function trophySide(side) {
  const attributes = { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" };
  return shape("svg", attributes, shape("use", { href: `${TROPHY}#${side}` }));
}

/**
 * @param {Tile[]} tiles
 * @param {Word[]} words Those in doubt or rejected get a frame.
 * @param {string} label
 */
export function figurePicture(tiles, words, label) {
  const { x, y, width, height } = bounds(tiles);
  const [columns, rows] = [Math.max(width, LEAST.columns), Math.max(height, LEAST.rows)];
  const corner = [x - (columns - width) / 2, y - (rows - height) / 2];
  const viewBox = [
    ...corner.map((squares) => squares * SIDE - MARGIN),
    ...[columns, rows].map((squares) => squares * SIDE + 2 * MARGIN),
  ].join(" ");
  const dice = tiles.map(({ x, y, letter, joker }) => {
    const transform = `translate(${x * SIDE} ${y * SIDE})`;
    return shape("g", { class: "die", transform }, ...dieParts(letter, joker));
  });
  const frames = words
    .filter(({ status }) => status === "waiting" || status === "rejected")
    .map(({ dice, status }) => {
      const run = Object.entries(bounds(tiles.filter(({ die }) => dice.includes(die))));
      const box = Object.fromEntries(run.map(([name, squares]) => [name, squares * SIDE]));
      return shape("rect", { class: `frame ${status}`, rx: 18, ...box });
    });
  return shape("svg", { viewBox, role: "img", "aria-label": label }, ...dice, ...frames);
}

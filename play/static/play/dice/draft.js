/** The figure that a player is laying, on a grid that makes room wherever the figure grows. */

import { ACROSS, bounds, DOWN, distance, step, tileAt } from "./shapes.js";
import { IN_A_FIGURE, JOKER } from "./view.js";

/** @import { Square } from "./shapes.js" */
/** @import { Tile } from "./view.js" */

/** Squares a side. The most hold seven dice in a line, and a free square at either end. */
const SIDE = { least: 7, most: IN_A_FIGURE + 2 };

export class Draft {
  /** @type {Tile[]} In the order in which they were laid. */
  tiles = [];
  /** The squares that are shown. */
  grid = { x: 0, y: 0, width: SIDE.least, height: SIDE.least };
  /** Where the next die goes, unless it is dragged. */
  cursor = { x: 1, y: 2 };
  isDown = false;

  /**
   * @param {number} round
   * @param {string} faces
   */
  constructor(round, faces) {
    this.round = round;
    this.faces = faces;
  }

  get isFull() {
    return this.tiles.length === IN_A_FIGURE;
  }

  /** The first free square from the cursor on. */
  get nextFree() {
    let square = this.cursor;
    while (tileAt(this.tiles, square)) square = step(square, this.#direction);
    return square;
  }

  get #direction() {
    return this.isDown ? DOWN : ACROSS;
  }

  /** @param {number} die */
  tileOf(die) {
    return this.tiles.find((tile) => tile.die === die);
  }

  /**
   * A die with this face that is not laid yet.
   * @param {string} face
   */
  spare(face) {
    const die = [...this.faces].findIndex((shown, die) => shown === face && !this.tileOf(die));
    return die < 0 ? null : die;
  }

  /** @param {number} die */
  hasRoomFor(die) {
    return !this.isFull || Boolean(this.tileOf(die));
  }

  /** @param {Square} square */
  shows({ x, y }) {
    const { grid } = this;
    return x >= grid.x && x < grid.x + grid.width && y >= grid.y && y < grid.y + grid.height;
  }

  /**
   * Lay or move a die. One that lay on the square goes to where this one came from.
   * @param {number} die
   * @param {Square} square
   * @param {string} letter
   */
  put(die, { x, y }, letter) {
    const from = this.tileOf(die);
    const displaced = tileAt(this.tiles, { x, y });
    this.tiles = this.tiles.filter((tile) => tile !== from && tile !== displaced);
    if (from && displaced && displaced !== from) {
      this.tiles.push({ ...displaced, x: from.x, y: from.y });
    }
    this.tiles.push({ die, x, y, letter, joker: this.faces[die] === JOKER });
    this.cursor = { x, y };
    this.#makeRoom();
    this.advance();
  }

  /** @param {number} die */
  takeBack(die) {
    const tile = this.tileOf(die);
    if (!tile) return;
    this.tiles = this.tiles.filter((other) => other !== tile);
    this.cursor = { x: tile.x, y: tile.y };
    this.#makeRoom();
  }

  /** @param {Square} direction Also the axis along which the next dice are laid. */
  walk(direction) {
    this.isDown = direction.y !== 0;
    this.moveCursor(step(this.cursor, direction));
  }

  advance() {
    this.moveCursor(step(this.cursor, this.#direction));
  }

  /** @param {Square} square */
  moveCursor({ x, y }) {
    if (this.shows({ x, y })) this.cursor = { x, y };
  }

  /**
   * Put the cursor on a free square, heading along the word that a die there would join.
   * The square that has the cursor already turns it instead.
   * @param {Square} square
   */
  aimAt(square) {
    const touches = (/** @type {Square} */ direction) =>
      [-1, 1].some((times) => tileAt(this.tiles, step(square, direction, times)));
    if (distance(square, this.cursor) === 0) this.isDown = !this.isDown;
    else if (touches(DOWN) !== touches(ACROSS)) this.isDown = touches(DOWN);
    this.moveCursor(square);
  }

  /** The tiles as a throw names them. */
  toThrow() {
    return this.tiles.map(({ die, x, y, letter, joker }) =>
      joker ? { die, x, y, letter } : { die, x, y },
    );
  }

  #makeRoom() {
    if (this.tiles.length === 0) return;
    const { grid } = this;
    const figure = bounds(this.tiles);
    const [x, width] = around(figure.x, figure.width, grid.x, grid.width);
    const [y, height] = around(figure.y, figure.height, grid.y, grid.height);
    this.grid = { x, y, width, height };
    this.cursor = {
      x: within(this.cursor.x, x, x + width - 1),
      y: within(this.cursor.y, y, y + height - 1),
    };
  }
}

/**
 * Along one axis, the grid that leaves a free square at both ends of the figure, and has changed
 * as little as possible, since the player's finger is already on its way.
 * @param {number} first The figure's first square.
 * @param {number} length
 * @param {number} start The grid's first square.
 * @param {number} size
 */
function around(first, length, start, size) {
  const grown = within(length + 2, size, SIDE.most);
  const margin = grown >= length + 2 ? 1 : 0;
  return [within(start, first + length + margin - grown, first - margin), grown];
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function within(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/** What can be read off dice on a grid without a dictionary. */

/** @import { Tile } from "./view.js" */
/** @typedef {{x: number, y: number}} Square */

export const ACROSS = { x: 1, y: 0 };
export const DOWN = { x: 0, y: 1 };

/**
 * @param {Square} square
 * @param {Square} direction
 */
export function step(square, direction, times = 1) {
  return { x: square.x + direction.x * times, y: square.y + direction.y * times };
}

/**
 * @param {Square} one
 * @param {Square} other
 */
export function distance(one, other) {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

/**
 * @param {Tile[]} tiles
 * @param {Square} square
 */
export function tileAt(tiles, square) {
  return tiles.find((tile) => distance(tile, square) === 0);
}

/** @param {Tile[]} tiles */
export function isJoined(tiles) {
  const reached = new Set(tiles.slice(0, 1));
  for (const from of reached) {
    for (const tile of tiles) if (distance(from, tile) === 1) reached.add(tile);
  }
  return reached.size === tiles.length;
}

/**
 * Every run of two or more dice, as its letters: those across, then those down.
 * @param {Tile[]} tiles
 */
export function wordsOf(tiles) {
  const inOrder = [...tiles].sort((one, other) => one.y - other.y || one.x - other.x);
  /** @type {(square: Square, direction: Square) => string} */
  const read = (square, direction) => {
    const tile = tileAt(tiles, square);
    return tile ? tile.letter + read(step(square, direction), direction) : "";
  };
  return [ACROSS, DOWN].flatMap((direction) =>
    inOrder
      .filter((tile) => !tileAt(tiles, step(tile, direction, -1)))
      .map((first) => read(first, direction))
      .filter((word) => word.length > 1),
  );
}

/**
 * The smallest rectangle that holds the squares.
 * @param {Square[]} squares
 */
export function bounds(squares) {
  const xs = squares.map(({ x }) => x);
  const ys = squares.map(({ y }) => y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

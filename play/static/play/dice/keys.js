/** What each key means while a figure is laid. */

import { findAll } from "../table/elements.js";
import { ACROSS, DOWN, step } from "./shapes.js";
import { JOKER, JOKER_LETTERS } from "./view.js";

/** @import { Builder } from "./builder.js" */

const HERE = { x: 0, y: 0 };

/** @type {Record<string, (builder: Builder) => void>} */
const ANYWHERE = {
  ArrowLeft: (builder) => builder.walk(step(HERE, ACROSS, -1)),
  ArrowRight: (builder) => builder.walk(ACROSS),
  ArrowUp: (builder) => builder.walk(step(HERE, DOWN, -1)),
  ArrowDown: (builder) => builder.walk(DOWN),
  Backspace: (builder) => builder.takeBackLatest(),
  Delete: (builder) => builder.takeBackAtCursor(),
  Escape: (builder) => builder.cancel(),
  "*": (builder) => builder.type(JOKER),
  "?": (builder) => builder.type(JOKER),
};

/** @type {Record<string, (builder: Builder) => void>} A button keeps these for itself. */
const OFF_BUTTONS = {
  " ": (builder) => builder.tapAtCursor(),
  Enter: (builder) => builder.throwIn(),
};

/** @param {Builder} builder */
export function connectKeys(builder) {
  // On the way down, so that an Escape which closes a panel does nothing else.
  document.addEventListener("keydown", (event) => press(event, builder), { capture: true });
}

/**
 * The letter that a key stands for, if a die can.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, ctrlKey, metaKey }) {
  const letter = key === "ß" || key === "ẞ" ? "ß" : key.toUpperCase();
  return !ctrlKey && !metaKey && JOKER_LETTERS.includes(letter) ? letter : null;
}

/**
 * @param {KeyboardEvent} event
 * @param {Builder} builder
 */
function press(event, builder) {
  const letter = letterOf(event);
  const isShortcut = event.ctrlKey || event.metaKey || (event.altKey && letter !== "ß");
  if (!builder.isLaying || isShortcut || findAll(".panel:not([hidden])").length) return;
  const isOnButton = event.target instanceof Element && event.target.matches("a, button");
  const action = ANYWHERE[event.key] ?? (isOnButton ? undefined : OFF_BUTTONS[event.key]);
  if (!letter && !action) return;
  event.preventDefault();
  // The joker's question, which this key may open, must not take the same key for its answer.
  event.stopPropagation();
  if (letter) builder.type(letter);
  else action?.(builder);
}

/** Asks which letter a joker stands for. */

import { find, make } from "../table/elements.js";
import { closePanels, openPanel } from "../table/panels.js";
import { letterOf } from "./keys.js";
import { JOKER_LETTERS } from "./view.js";

const panel = find("#joker");
/** @type {(letter: string) => void} */
let answer = () => {};

find("#joker-letters").append(
  ...JOKER_LETTERS.map((letter) => {
    const button = make("button", "button", letter);
    button.addEventListener("click", () => choose(letter));
    return button;
  }),
);
panel.addEventListener("keydown", (event) => {
  const letter = letterOf(event);
  if (letter) choose(letter);
});

/** @param {(letter: string) => void} then Is not called if the player thinks better of it. */
export function askForLetter(then) {
  answer = then;
  openPanel(panel);
}

export function forgetQuestion() {
  if (!panel.hidden) closePanels();
}

/** @param {string} letter */
function choose(letter) {
  closePanels();
  answer(letter);
}

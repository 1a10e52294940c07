/** Asks the player about the words that the dictionary lacks, one at a time. */

import { fill, find, write } from "../table/elements.js";

/** @import { Moment } from "../table/table.js" */
/** @import { View } from "./view.js" */

/** A vote is final, and the finger that lands first was on its way to a die or the last word. */
const DEAF_MS = 600;

const ballot = find("#ballot");
const buttons = [find("#accept"), find("#reject")];
let asked = "";
let timer = 0;

/**
 * The word on which the player is to vote now.
 * @param {View} view
 */
export function wordToVoteOn({ seat, due, figure }) {
  if (seat === null || !due.includes(seat)) return undefined;
  return figure?.words.find((word) => word.status === "waiting" && !word.rejected_by.includes(seat))
    ?.word;
}

/**
 * @param {string | undefined} word
 * @param {Moment} moment
 */
export function drawBallot(word, { send, isSending }) {
  ballot.hidden = !word;
  if (word !== asked) {
    asked = word ?? "";
    listen(false);
    clearTimeout(timer);
    timer = setTimeout(() => listen(true), DEAF_MS);
  }
  if (!word) return;
  write(find("#question"), fill(gettext("Does %(word)s count?"), { word }));
  for (const button of buttons) {
    button.onclick = () => {
      if (isSending || button.getAttribute("aria-disabled") === "true") return;
      send({ type: "vote", word, accept: button.id === "accept" });
    };
  }
}

/**
 * A button that was really disabled would lose the focus between two words.
 * @param {boolean} isListening
 */
function listen(isListening) {
  for (const button of buttons) button.setAttribute("aria-disabled", String(!isListening));
}

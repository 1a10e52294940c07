/** The felt while nobody is laying on it: a figure with its words, or everyone's dice. */

import { arrange, fill, find, make, write } from "../table/elements.js";
import { nameOf } from "../table/seating.js";
import { dieFace, figurePicture } from "./pieces.js";
import { wordsOf } from "./shapes.js";
import { DICE, roundShown } from "./view.js";
import { dieName, figureText, statusText } from "./wording.js";

/** @import { Status, Tile, View, Word } from "./view.js" */

/** @type {Record<Status, string>} */
const MARKS = { unchecked: "…", known: "✓", accepted: "✓", waiting: "?", rejected: "✕" };

/**
 * @param {View} view
 * @param {Tile[] | null} hint
 */
export function drawShowing(view, hint) {
  const { thrower, figure } = roundShown(view);
  const tiles = figure?.tiles ?? hint ?? [];
  const words = figure?.words ?? [];
  const label = figure ? figureText(figure) : wordsOf(tiles).join(", ");
  const picture = find("#figure");
  picture.hidden = tiles.length === 0;
  picture.dataset.colour = String(thrower ?? view.seat);
  arrange(picture, tiles.length ? [JSON.stringify([tiles, label])] : [], () =>
    make("div", "", figurePicture(tiles, words, label)),
  );
  write(find("#caption"), caption(view, hint));
  // A word may lie in a figure twice.
  const distinct = [...new Map(words.map((word) => [word.word, word])).values()];
  const keys = distinct.map(({ word, status }) => `${word} ${status}`);
  arrange(find("#words"), keys, (_, index) => wordTag(distinct[index], view));
  drawRacks(view);
}

/**
 * @param {View} view
 * @param {Tile[] | null} hint
 */
function caption(view, hint) {
  const { figure } = roundShown(view);
  if (figure) {
    // The felt belongs to the figure that failed, so the better one is told in words.
    const words = { words: wordsOf(hint ?? []).join(", ") };
    const better = hint?.length
      ? fill(gettext("Your dice could have made: %(words)s."), words)
      : "";
    return `${figure.joined ? "" : gettext("The dice are not joined.")} ${better}`.trim();
  }
  if (!hint) return "";
  return hint.length
    ? gettext("You could have laid this:")
    : gettext("Your dice made no figure of everyday words.");
}

/**
 * @param {Word} word
 * @param {View} view
 */
function wordTag(word, { language }) {
  const mark = make("span", "mark", MARKS[word.status]);
  mark.setAttribute("aria-hidden", "true");
  const text = make("b", "", word.word);
  text.lang = language;
  const status = make("small", word.status === "known" ? "visually-hidden" : "", statusText(word));
  return make("li", word.status, mark, text, " ", status);
}

/**
 * Everyone's dice, whose faces only a replay shows.
 * @param {View} view
 */
function drawRacks(view) {
  const isBlind = view.phase === "build" || (view.phase === "roll" && !view.last_round);
  const open = view.open_faces?.some(Boolean) ? view.open_faces : null;
  const racks = open ?? (isBlind ? view.score.map(() => "") : []);
  const keys = racks.map((faces, seat) => `${seat} ${nameOf(seat)} ${faces}`);
  find("#racks").classList.toggle("aside", !isBlind);
  arrange(find("#racks"), keys, (_, seat) => {
    const faces = Array.from({ length: DICE }, (_, die) => racks[seat][die] ?? "");
    const dice = make("span", "rack", ...faces.map((face) => dieFace(face)));
    const label = open ? faces.map((face) => dieName(face)).join(", ") : gettext("hidden dice");
    dice.setAttribute("role", "img");
    dice.setAttribute("aria-label", label);
    dice.dataset.colour = String(seat);
    return make("li", "", make("span", "name", nameOf(seat)), dice);
  });
}

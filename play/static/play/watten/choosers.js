/** What lies on the felt to choose from: the pack to cut, the ranks, or the suits. */

import { arrange, find, make } from "../table/elements.js";
import { cardFace, rankName, SUITS, suitSign } from "./cards.js";

/** @import { Move } from "../table/protocol.js" */

const PACK = 32;

/**
 * @param {Move[]} options All of one type; none takes the chooser away.
 * @param {Move | null} chosen
 * @param {(move: Move) => void} choose
 */
export function drawChooser(options, chosen, choose) {
  const type = options[0]?.type;
  find("#felt").classList.toggle("choosing", Boolean(type));
  const [chooser] = arrange(find("#chooser"), type ? [type] : [], () =>
    type === "cut" ? newPack(options, choose) : newNames(options, choose),
  );
  if (type === "cut") {
    const at = Number(chosen?.at);
    /** @type {HTMLInputElement} */ (find("input", chooser)).value = String(at);
    chooser.querySelectorAll("span").forEach((card, index) => {
      card.classList.toggle("lifted", index < at);
    });
  } else if (type) {
    options.forEach((move, index) => {
      chooser.children[index].setAttribute("aria-pressed", String(isSame(move, chosen)));
    });
  }
}

/**
 * @param {Move} move
 * @param {Move | null} other
 */
export function isSame(move, other) {
  return Object.entries(move).every(([field, value]) => other?.[field] === value);
}

/**
 * The spread pack is the face of a slider, which brings dragging and the arrow keys with it.
 * @param {Move[]} cuts
 * @param {(move: Move) => void} choose
 */
function newPack(cuts, choose) {
  const slider = make("input", "");
  Object.assign(slider, { type: "range", min: cuts[0].at, max: cuts[cuts.length - 1].at });
  slider.setAttribute("aria-label", gettext("Cards to lift"));
  slider.addEventListener("input", () => choose({ type: "cut", at: slider.valueAsNumber }));
  const cards = Array.from({ length: PACK }, () => make("span", "", cardFace("back")));
  return make("div", "cut", slider, make("div", "ribbon", ...cards));
}

/**
 * @param {Move[]} names
 * @param {(move: Move) => void} choose
 */
function newNames(names, choose) {
  const buttons = names.map((move) => {
    const button =
      move.type === "trump"
        ? make("button", "button", suitSign(String(move.suit)), SUITS[move.suit])
        : make("button", "button", rankName(String(move.rank)));
    button.addEventListener("click", () => choose(move));
    return button;
  });
  return make("div", "names", ...buttons);
}

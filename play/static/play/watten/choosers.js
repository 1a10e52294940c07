/** What there is to choose from before the first card: the pack to cut, the ranks, or the suits. */

import { arrange, find, make } from "../table/elements.js";
import { markSuggested } from "./aids.js";
import { cardFace, rankName, SUITS, suitSign } from "./cards.js";

/** @import { Move } from "../table/protocol.js" */

const PACK = 32;

/**
 * @param {Move[]} moves
 * @param {{chosen: Move | null, suggested: Move | null}} choice
 * @param {{choose: (move: Move) => void, pick: (move: Move) => void}} player
 *   `pick` makes a move that is already chosen.
 */
export function drawChoosers(moves, { chosen, suggested }, { choose, pick }) {
  const cuts = moves.filter(({ type }) => type === "cut");
  const [pack] = arrange(find("#cutting"), cuts.length ? ["cut"] : [], () => newPack(cuts, choose));
  if (pack) {
    const at = Number(chosen?.at);
    const slider = /** @type {HTMLInputElement} */ (find("input", pack));
    slider.value = String(at);
    slider.onkeydown = ({ key, repeat }) => {
      if (key === "Enter" && !repeat && chosen) pick(chosen);
    };
    pack.querySelectorAll("span").forEach((card, index) => {
      card.classList.toggle("lifted", index < at);
    });
  }

  const names = moves.filter(({ type }) => type === "schlag" || type === "trump");
  const kinds = names.length ? [names[0].type] : [];
  const [buttons] = arrange(find("#naming"), kinds, () => newNames(names, pick));
  find("#felt").dataset.naming = kinds[0] ?? "";
  names.forEach((move, index) => {
    const button = /** @type {HTMLElement} */ (buttons.children[index]);
    button.setAttribute("aria-pressed", String(isSame(move, chosen)));
    markSuggested(button, isSame(move, suggested));
  });
}

/**
 * @param {Move} move
 * @param {Move | null} other
 */
export function isSame(move, other) {
  return Object.entries(move).every(([field, value]) => other?.[field] === value);
}

/**
 * The spread pack follows a finger. For keys and screen readers it is a slider.
 * @param {Move[]} cuts
 * @param {(move: Move) => void} choose
 */
function newPack(cuts, choose) {
  const slider = make("input", "visually-hidden");
  Object.assign(slider, { type: "range", min: cuts[0].at, max: cuts[cuts.length - 1].at });
  slider.setAttribute("aria-label", gettext("Cards to lift"));
  slider.addEventListener("input", () => choose({ type: "cut", at: slider.valueAsNumber }));
  const cards = Array.from({ length: PACK }, () => make("span", "", cardFace("back")));
  const ribbon = make("div", "ribbon", ...cards);
  ribbon.onpointerdown = ribbon.onpointermove = ({ buttons, clientX }) => {
    if (!buttons) return;
    const { left, width } = ribbon.getBoundingClientRect();
    const index = Math.round(((clientX - left) / width) * (cuts.length - 1));
    choose(cuts[Math.max(0, Math.min(index, cuts.length - 1))]);
  };
  return make("div", "", slider, ribbon);
}

/**
 * @param {Move[]} names
 * @param {(move: Move) => void} pick
 */
function newNames(names, pick) {
  const buttons = names.map((move) => {
    const button =
      move.type === "trump"
        ? make("button", "button", suitSign(String(move.suit)), SUITS[move.suit])
        : make("button", "button", rankName(String(move.rank)));
    button.addEventListener("click", () => pick(move));
    return button;
  });
  return make("div", "names", ...buttons);
}

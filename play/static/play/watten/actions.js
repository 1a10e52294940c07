/** The row of buttons under the cards. A move is chosen first, and made by a second tap. */

import { arrange, fill, find, make, write } from "../table/elements.js";
import { markSuggested } from "./aids.js";
import { cardName, rankName, SUITS } from "./cards.js";

/** @import { Move } from "../table/protocol.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Action
 * @property {string} key
 * @property {string} label
 * @property {string} [note]
 * @property {boolean} [isMain]
 * @property {boolean} [isSuggested]
 * @property {boolean} [isEarly] It has only just appeared, and takes no tap yet.
 * @property {() => void} [run] Without it the button is disabled.
 */

const BETS = ["fold", "accept", "raise"];

/** @param {Move | null} move */
export function isBet(move) {
  return BETS.includes(move?.type ?? "");
}

/**
 * @param {View} view
 * @param {Move[]} moves
 * @param {{chosen: Move | null, suggested: Move | null, isFresh: boolean}} choice
 * @param {{choose: (move: Move | null) => void, send: (move: Move) => void}} player
 * @returns {Action[]}
 */
export function actionsFor(view, moves, { chosen, suggested, isFresh }, { choose, send }) {
  const bets = BETS.filter((type) => moves.some((move) => move.type === type));
  if (chosen && isBet(chosen)) {
    const { confirm } = betTexts(view, chosen.type);
    const yes = {
      key: "confirm",
      label: confirm,
      isMain: true,
      isEarly: isFresh,
      run: () => send(chosen),
    };
    // "Cancel" takes the place, and the focus, of the button just pressed: a double tap is harmless.
    const no = { key: chosen.type, label: gettext("Cancel"), run: () => choose(null) };
    const row = [...bets, ...(bets.length === 1 ? [""] : [])];
    const spare = row.findIndex((type) => type !== chosen.type);
    return row.map((type, index) =>
      type === chosen.type ? no : index === spare ? yes : { key: "gap", label: "" },
    );
  }

  /** @type {Action[]} */
  const actions = bets.map((type) => {
    const { label, note } = betTexts(view, type);
    const isSuggested = type === suggested?.type;
    return { key: type, label, note, isSuggested, run: () => choose({ type }) };
  });
  const due = moves.find((move) => !isBet(move));
  if (due) {
    const label = chosen ? confirmText(chosen) : chooseText(due.type);
    const run = chosen ? () => send(chosen) : undefined;
    actions.push({ key: "confirm", label, isMain: true, run });
  } else if (actions.length === 1) {
    actions.push({ key: "gap", label: "" });
  }
  return actions;
}

/** @param {Action[]} actions */
export function drawActions(actions) {
  const keys = actions.map(({ key }) => key);
  const buttons = arrange(find("#actions"), keys, (key) =>
    key === "gap" ? make("span", "") : make("button", "button", make("b", ""), make("small", "")),
  );
  actions.forEach(({ key, label, note, isMain, isSuggested, isEarly, run }, index) => {
    if (key === "gap") return;
    const button = /** @type {HTMLButtonElement} */ (buttons[index]);
    write(find("b", button), label);
    write(find("small", button), note ?? "");
    button.classList.toggle("primary", Boolean(isMain));
    button.disabled = !run;
    button.setAttribute("aria-disabled", String(!run || Boolean(isEarly)));
    button.onclick = run && !isEarly ? run : null;
    markSuggested(button, Boolean(isSuggested));
  });
}

/**
 * A bet's button, what it costs, and the question and the button that confirm it.
 * @param {View} view
 * @param {string} type
 */
export function betTexts({ question, stake }, type) {
  const agreed = question?.to ?? stake;
  if (type === "raise") {
    const values = { to: agreed + 1, points: agreed };
    return {
      label: pgettext("bet", "Raise"),
      note: fill(gettext("up to %(to)s"), values),
      question: fill(gettext("Raise to %(to)s? A fold would then bring %(points)s."), values),
      confirm: gettext("Yes, raise"),
    };
  }
  if (type === "fold") {
    const values = { points: question?.fold_costs ?? stake };
    return {
      label: pgettext("bet", "Fold"),
      note: fill(gettext("costs %(points)s"), values),
      question: fill(gettext("Fold? The other side gets %(points)s points."), values),
      confirm: gettext("Yes, fold"),
    };
  }
  const values = { win: agreed, points: question?.loss_costs ?? agreed };
  return {
    label: pgettext("bet", "Accept"),
    note: fill(gettext("risks %(points)s"), values),
    question: fill(gettext("Accept? Winning brings %(win)s, losing costs %(points)s."), values),
    confirm: gettext("Yes, accept"),
  };
}

/**
 * @param {View} view
 * @param {Move} move
 */
export function moveText(view, move) {
  return isBet(move) ? betTexts(view, move.type).label : confirmText(move);
}

/** @param {string} type */
function chooseText(type) {
  if (type === "schlag") return gettext("Choose a rank");
  return type === "trump" ? gettext("Choose a suit") : gettext("Choose a card");
}

/** @param {Move} move */
function confirmText({ type, card, rank, suit }) {
  if (type === "cut") return gettext("Cut here");
  if (type === "play") return fill(gettext("Play %(card)s"), { card: cardName(String(card)) });
  const named = type === "trump" ? SUITS[suit] : rankName(String(rank));
  return fill(gettext("Name %(named)s"), { named });
}

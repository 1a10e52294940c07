/** The bowl, and the die that falls into it. */

import { arrange, find, make } from "../table/elements.js";
import { arriveFrom } from "../table/motion.js";
import { dieFace } from "./pieces.js";

const bowl = find("#bowl");

/**
 * @param {object} state
 * @param {number | null} state.thrower Whose die lies in it.
 * @param {DOMRect | undefined} state.from Where that die comes from, if not from its seat.
 * @param {boolean} state.isOpen Whether this player can throw into it.
 * @param {boolean} state.isInviting Whether seven joined dice are waiting for that.
 */
export function drawBowl({ thrower, from, isOpen, isInviting }) {
  bowl.toggleAttribute("disabled", !isOpen);
  bowl.classList.toggle("inviting", isInviting);
  const hollow = find(".hollow", bowl);
  const [lying] = hollow.children;
  // Its face is nobody's business: the others see only the seven of the figure.
  const [die] = arrange(hollow, thrower === null ? [] : [String(thrower)], () =>
    make("span", "in-bowl", dieFace("")),
  );
  if (!die || die === lying) return;
  die.dataset.colour = String(thrower);
  arriveFrom(die, from ?? find(`#seats [data-key="${thrower}"]`).getBoundingClientRect());
}

/** What is always in sight: score, games, Schlag, trump, stake and tricks. */

import { arrange, fill, find, make, write } from "../table/elements.js";
import { gamesWon } from "../table/room.js";
import { seating } from "../table/seating.js";
import { rankName, SUITS, suitSign } from "./cards.js";
import { sideOf, sidesOf } from "./view.js";
import { namesOf } from "./wording.js";

/** @import { Scene } from "./script.js" */
/** @import { View } from "./view.js" */

const UNNAMED = "–";

/** @param {Scene} scene */
export function drawScoreboard({ view, games, takers }) {
  const sides = sidesOf(view);
  ["#ours", "#theirs"].forEach((selector, index) => {
    const box = find(selector);
    const names = headingOf(view, sides[index]);
    const lines = names.map((name, line) => `${line} ${name}`);
    arrange(find(".side-name", box), lines, (_, line) => make("span", "", names[line]));
    const points = String(view.score[sides[index]]);
    // A new element for new points, so that they pop.
    arrange(find(".points", box), [points], () => make("span", "", points));
    find(".gespannt", box).hidden = view.winner !== null || !view.gespannt[sides[index]];
  });

  const game = games.length + (view.winner === null ? 1 : 0);
  write(find("#game-number"), fill(gettext("Game %(game)s/%(of)s"), { game, of: seating.games }));
  const won = sides.map((side) => gamesWon(games, side)).join(" : ");
  write(find("#games-won"), games.length ? won : fill(gettext("to %(to)s"), { to: view.target }));

  write(find("#schlag"), view.schlag ? rankName(view.schlag) : UNNAMED);
  arrange(find("#trump"), [view.trump ?? UNNAMED], (suit) =>
    view.trump ? make("span", "", suitSign(suit), SUITS[suit]) : make("span", "", UNNAMED),
  );
  const worth = [...new Set(sides.map((side) => view.worth[side]))].join(" / ");
  write(find("#stake"), view.question?.kind === "raise" ? `${worth} → ${view.question.to}` : worth);
  find("#stake").classList.toggle("raised", view.question?.kind === "raise");
  const tricks = sides.map((side) => takers.filter((seat) => sideOf(seat) === side).length);
  write(find("#tricks"), tricks.join(" : "));
}

/**
 * @param {View} view
 * @param {number} side
 */
function headingOf(view, side) {
  const isOwn = side === view.side;
  if (view.seat === null || (view.players === 2 && !isOwn)) return namesOf(view, side);
  if (view.players === 2) return [pgettext("at the table", "You")];
  return [isOwn ? pgettext("at the table", "We") : pgettext("at the table", "They")];
}

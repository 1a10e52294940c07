/** What is always in sight: score, games, Schlag, trump, stake and tricks. */

import { arrange, fill, find, make, write } from "../table/elements.js";
import { gamesWon } from "../table/room.js";
import { nameOf, seating } from "../table/seating.js";
import { rankName, SUITS, suitSign } from "./cards.js";
import { sideOf } from "./view.js";

/** @import { Scene } from "./script.js" */

const UNNAMED = "–";

/** @param {Scene} scene */
export function drawScoreboard({ view, games, takers }) {
  const sides = [view.side, 1 - view.side];
  const names =
    view.players === 2
      ? [pgettext("at the table", "You"), nameOf(sides[1])]
      : [pgettext("at the table", "We"), pgettext("at the table", "They")];
  ["#ours", "#theirs"].forEach((selector, index) => {
    const box = find(selector);
    write(find(".side-name", box), names[index]);
    write(find(".points", box), view.score[sides[index]]);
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
  const tricks = sides.map((side) => takers.filter((seat) => sideOf(seat) === side).length);
  write(find("#tricks"), tricks.join(" : "));
}

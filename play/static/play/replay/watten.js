/** The replay of a match of Watten, and the check of its packs. */

import { check } from "../seals/check.js";
import { sightingsAt } from "../seals/notebook.js";
import { report } from "../seals/report.js";
import { fill } from "../table/elements.js";
import { nameOf } from "../table/seating.js";
import { rankName, SUITS } from "../watten/cards.js";
import { draw } from "../watten/draw.js";
import { script } from "../watten/script.js";
import { playText } from "../watten/wording.js";
import { Projector } from "./projector.js";
import { reels } from "./reels.js";

/** @import { Scene } from "../watten/script.js" */
/** @import { View } from "../watten/view.js" */
/** @import { Event } from "./reels.js" */

const projector = new Projector({ script, draw, opens, worthSeeing, describe });

report(
  reels.flatMap(({ key, packs }) =>
    check(packs, sightingsAt(key)).map((finding) => {
      const hand = projector.chapters.find(
        ({ table, seq }) => table === key && seq === finding.pack?.seq,
      );
      return { ...finding, title: hand ? projector.titleOf(hand) : gettext("A further pack") };
    }),
  ),
);

/**
 * @param {Event} event
 * @param {View} view
 */
function opens({ type }, { hand }) {
  return type === "shuffle" ? fill(gettext("Hand %(number)s"), { number: hand }) : null;
}

/**
 * A full trick and the end of a hand stay in sight. The next event shows what follows them.
 * @param {Scene[]} scenes
 */
function worthSeeing(scenes) {
  const endings = scenes.filter(({ taken, banner }) => taken || banner);
  const stills = endings.length ? endings : scenes.slice(-1);
  return stills.map((scene) => ({ ...scene, news: undefined }));
}

/**
 * @param {Event} event
 * @param {View} before
 */
function describe({ type, seat, card, at, rank, suit }, { question }) {
  if (seat === undefined) return gettext("The pack is shuffled.");
  const name = nameOf(seat);
  switch (type) {
    case "play":
      return playText([{ seat, card }]);
    case "cut":
      return fill(gettext("%(name)s lifts %(at)s cards."), { name, at });
    case "schlag":
      return fill(gettext("%(name)s names the Schlag: %(rank)s."), { name, rank: rankName(rank) });
    case "trump":
      return fill(gettext("%(name)s names trump: %(suit)s."), { name, suit: SUITS[suit] });
    case "raise":
      if (question) return fill(gettext("%(name)s accepts, and raises again."), { name });
      return fill(gettext("%(name)s raises."), { name });
    case "accept":
      return fill(gettext("%(name)s accepts."), { name });
    default:
      return fill(gettext("%(name)s folds."), { name });
  }
}

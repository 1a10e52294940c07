/** The last screen: how the match ended, at this table or at the desk. */

import { fill, find, write } from "./elements.js";
import { gamesWon, showGames, showStage } from "./room.js";
import { seating } from "./seating.js";

/** @import { Result } from "./protocol.js" */

/**
 * @param {{result: Result | null, teams: string[]}} table
 * @param {number[][]} played The games as they ended at this table.
 */
export function showResult(table, played) {
  const result = table.result ?? { kind: "played", games: played, absent: [] };
  write(find("#verdict"), verdict(result));
  write(find("#remark"), remark(result, table.teams, played));
  showGames(result.games);
  find("#result-games").hidden = result.games.length === 0;
  showStage("result");
}

/** @param {Result} result */
function verdict({ kind, games }) {
  if (kind === "walkover") return gettext("A walkover");
  if (kind === "nobody_came") return gettext("Lost for both");
  const won = games[0].map((_, side) => gamesWon(games, side));
  const [own] = won.splice(seating.side ?? 0, 1);
  const lead = own - Math.max(...won);
  if (lead === 0) return gettext("A drawn match");
  return lead > 0 ? gettext("Match won!") : gettext("Match lost");
}

/**
 * @param {Result} result
 * @param {string[]} teams
 * @param {number[][]} played
 */
function remark({ kind, games, absent }, teams, played) {
  if (absent.length) {
    const text = gettext("The organizers have marked as absent: %(teams)s.");
    return fill(text, { teams: absent.map((side) => teams[side]).join(", ") });
  }
  if (String(games) !== String(played)) return gettext("The organizers have entered this result.");
  if (kind === "time_called") return gettext("Time is up, and the games count as they stood.");
  return gettext("The result has been handed in.");
}

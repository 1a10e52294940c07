/** The last screen: how the match ended, at this table or at the desk. */

import { fill, find, write } from "./elements.js";
import { gamesWon, leaderOf, showGames, showStage } from "./room.js";
import { seating } from "./seating.js";

/** @import { Result, Table } from "./protocol.js" */

/**
 * @param {Table} table
 * @param {number[][]} played The games as they ended at this table.
 */
export function showResult(table, played) {
  const result = table.result ?? asPlayed(table, played);
  const counts = table.result !== null || table.friendly;
  write(find("#verdict"), counts ? verdict(result, table.teams) : gettext("No result yet"));
  write(find("#remark"), remark(table, played));
  showGames(result.games, result.winner);
  find("#result-games").hidden = result.games.length === 0;
  showStage("result");
}

/**
 * @param {Table} table
 * @param {number[][]} games
 * @returns {Result}
 */
function asPlayed({ winner }, games) {
  return { kind: "played", games, absent: [], winner: games.length === 1 ? winner : null };
}

/**
 * @param {Result} result
 * @param {string[]} teams
 */
function verdict({ kind, games, winner }, teams) {
  if (kind === "walkover") return gettext("A walkover");
  if (kind === "nobody_came") {
    return teams.length === 2 ? gettext("Lost for both") : gettext("Lost for all");
  }
  const side = winner ?? leaderOf(teams.map((_, side) => gamesWon(games, side)));
  if (side === null) return gettext("A drawn match");
  if (side === seating.side) return gettext("Match won!");
  if (seating.side !== null && teams.length === 2) return gettext("Match lost");
  return fill(gettext("A win for %(team)s"), { team: teams[side] });
}

/**
 * @param {Table} table
 * @param {number[][]} played
 */
function remark({ result, friendly, teams, winner }, played) {
  if (friendly) return "";
  if (!result) return gettext("These games do not count until the organizers enter a result.");
  if (result.absent.length) {
    const text = gettext("Did not come, or left: %(teams)s.");
    return fill(text, { teams: result.absent.map((side) => teams[side]).join(", ") });
  }
  const isAsPlayed =
    String(result.games) === String(played) && (result.winner ?? winner) === winner;
  if (!isAsPlayed) return gettext("The organizers have entered this result.");
  if (result.kind === "time_called") {
    return gettext("Time is up, and the games count as they stood.");
  }
  return gettext("The result has been handed in.");
}

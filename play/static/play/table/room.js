/** What surrounds any game: getting ready, who is there, the time, and a lost line. */

import { arrange, fill, find, findAll, make, write } from "./elements.js";
import { closePanels } from "./panels.js";
import { nameOf, seating } from "./seating.js";

/** @typedef {"lobby" | "game" | "result" | "dismissed"} Stage */

/** @param {Stage} stage */
export function showStage(stage) {
  if (document.body.dataset.stage === stage) return;
  document.body.dataset.stage = stage;
  closePanels();
  for (const section of findAll(".stage")) section.hidden = section.id !== stage;
  find(`#${stage} [data-landing]`).focus({ preventScroll: true });
}

/** @param {() => void} sitDown Called at once if the player was ready before a reload. */
export function whenReady(sitDown) {
  const button = find("#ready");
  const key = `ready:${seating.socket}`;
  const begin = () => {
    button.hidden = true;
    write(find("#lobby-status"), gettext("Taking your seat …"));
    sitDown();
  };
  button.addEventListener("click", () => {
    storage()?.setItem(key, "yes");
    begin();
    find("#lobby-status").focus();
  });
  if (storage()?.getItem(key)) begin();
  else button.hidden = false;
}

/** A browser may be set to forbid it. Its player then taps "ready" again after a reload. */
function storage() {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

/** @param {{players: string[], teams: string[]}} names */
export function showNames({ players, teams }) {
  seating.players = players;
  for (const name of findAll("[data-player]")) write(name, players[Number(name.dataset.player)]);
  for (const name of findAll("[data-team]")) write(name, teams[Number(name.dataset.team)]);
}

/** @param {boolean} isCalled */
export function showTime(isCalled) {
  find("#time").hidden = !isCalled;
}

/** @param {number[]} present */
export function showPresence(present) {
  for (const tag of findAll("[data-presence]")) {
    const isHere = present.includes(Number(tag.dataset.presence));
    tag.hidden = false;
    tag.className = isHere ? "tag good" : "tag warn";
    write(tag, isHere ? gettext("at the table") : gettext("not here"));
  }
  const missing = [...seating.players.keys()].filter((seat) => !present.includes(seat));
  const names = missing.map(nameOf).join(", ");
  const waiting = ngettext("%(names)s is missing.", "%(names)s are missing.", missing.length);
  write(find("#lobby-status"), names ? fill(waiting, { names }) : gettext("Everyone is here."));
}

/** @param {boolean} online */
export function showLine(online) {
  find("#offline").hidden = online;
}

/** @param {number[][]} games The score of each finished game, by side. */
export function showGames(games) {
  for (const table of findAll("[data-games]")) {
    const body = find("tbody", table);
    table.hidden = games.length === 0;
    const keys = games.map((score, index) => `${index} ${score}`);
    arrange(body, keys, (_, index) => gameRow(games[index], index));
  }
}

/**
 * @param {number[]} score
 * @param {number} index
 */
function gameRow(score, index) {
  const heading = make("th", "", fill(gettext("Game %(game)s"), { game: index + 1 }));
  heading.scope = "row";
  const best = Math.max(...score);
  const cells = score.map((points) => make("td", points === best ? "won" : "", String(points)));
  return make("tr", "", heading, ...cells);
}

/**
 * @param {number[][]} games
 * @param {number} side
 */
export function gamesWon(games, side) {
  return games.filter((score) => score[side] === Math.max(...score)).length;
}

/** @param {string} reason */
export function showDismissal(reason) {
  write(find("#dismissal"), reason);
  showLine(true);
  showStage("dismissed");
}

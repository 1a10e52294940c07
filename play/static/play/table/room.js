/** What surrounds any game: getting ready, who is there, a lost line, and the result. */

import { fill, find, findAll, make, write } from "./elements.js";
import { closePanels } from "./panels.js";
import { nameOf, seating } from "./seating.js";

/** @typedef {"lobby" | "game" | "result" | "dismissed"} Stage */

const LINES_KEPT = 6;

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
    if (body.children.length !== games.length) body.replaceChildren(...games.map(gameRow));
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

/** @param {number[][]} games */
export function showResult(games) {
  const won = (games[0] ?? []).map((_, side) => gamesWon(games, side));
  const [own] = won.splice(seating.side, 1);
  const lead = own - Math.max(...won);
  const verdict = lead > 0 ? gettext("Match won!") : gettext("Match lost");
  write(find("#verdict"), lead === 0 ? gettext("A drawn match") : verdict);
  showStage("result");
}

/** @param {string} reason */
export function showDismissal(reason) {
  write(find("#dismissal"), reason);
  showLine(true);
  showStage("dismissed");
}

/** @param {string} text For screen readers. */
export function announce(text) {
  const log = find("#announcements");
  log.append(make("p", "", text));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}

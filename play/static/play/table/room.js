/** The screens round any game: getting ready, the names, the games so far, and being sent away. */

import { arrange, fill, find, findAll, make, write } from "./elements.js";
import { thisDevice, thisTab } from "./memory.js";
import { closePanels } from "./panels.js";
import { NOT_SEATED, TOO_MANY } from "./protocol.js";
import { seating } from "./seating.js";

/** @typedef {"lobby" | "game" | "result" | "elsewhere" | "dismissed"} Stage */

/** @param {Stage} stage */
export function showStage(stage) {
  if (document.body.dataset.stage === stage) return;
  document.body.dataset.stage = stage;
  closePanels();
  for (const section of findAll(".stage")) section.hidden = section.id !== stage;
  landing().focus({ preventScroll: true });
}

/** Where the focus goes when it has nowhere else to be. */
export function landing() {
  return find(`#${document.body.dataset.stage ?? "lobby"} [data-landing]`);
}

/**
 * @param {() => void} sitDown Called at once if the player was ready before a reload, or has
 *   played here on this device.
 */
export function whenReady(sitDown) {
  const button = find("#ready");
  const key = `ready:${seating.socket}`;
  const begin = () => {
    button.hidden = true;
    showTakingSeat();
    sitDown();
  };
  button.addEventListener("click", () => {
    thisTab.keep(key, true);
    begin();
  });
  if (thisTab.recall(key) || thisDevice.recall("playing") === seating.socket) begin();
  else button.removeAttribute("disabled");
}

/** @param {boolean} isPlaying */
export function rememberPlaying(isPlaying) {
  if (seating.seat !== null) thisDevice.keep("playing", isPlaying ? seating.socket : null);
}

export function showTakingSeat() {
  write(find("#lobby-status"), gettext("Taking your seat …"));
  showStage("lobby");
}

/** @param {{players: string[], teams: string[]}} names */
export function showNames({ players, teams }) {
  Object.assign(seating, { players, teams });
  for (const name of findAll("[data-player]")) write(name, players[Number(name.dataset.player)]);
  for (const name of findAll("[data-team]")) write(name, teams[Number(name.dataset.team)]);
}

/** @param {boolean} isCalled */
export function showTime(isCalled) {
  find("#time").hidden = !isCalled;
}

/** @param {boolean} online */
export function showLine(online) {
  find("#offline").hidden = online;
}

/**
 * @param {number[][]} games The score of each finished game, by side.
 * @param {number | null} winner Of a single game that the highest score need not win.
 */
export function showGames(games, winner = null) {
  for (const table of findAll("[data-games]")) {
    const body = find("tbody", table);
    table.hidden = games.length === 0;
    const keys = games.map((score, index) => `${index} ${score} ${winner}`);
    arrange(body, keys, (_, index) => gameRow(games[index], index, winner));
  }
}

/**
 * @param {number[]} score
 * @param {number} index
 * @param {number | null} winner
 */
function gameRow(score, index, winner) {
  const heading = make("th", "", fill(gettext("Game %(game)s"), { game: index + 1 }));
  heading.scope = "row";
  const won = winner ?? leaderOf(score);
  const cells = score.map((points, side) => make("td", side === won ? "won" : "", String(points)));
  return make("tr", "", heading, ...cells);
}

/**
 * The side that has more than any other, if one has.
 * @param {number[]} score
 */
export function leaderOf(score) {
  const best = Math.max(...score);
  return score.indexOf(best) === score.lastIndexOf(best) ? score.indexOf(best) : null;
}

/**
 * @param {number[][]} games
 * @param {number} side
 */
export function gamesWon(games, side) {
  return games.filter((score) => leaderOf(score) === side).length;
}

/** @param {{wasSeated: boolean}} page Whether this device had the seat before. */
export function showOtherDevice({ wasSeated }) {
  const text = wasSeated
    ? gettext("Another device has taken over your seat. If that was not you, tell the organizers.")
    : gettext("You are already at this table on another device.");
  write(find("#other-device"), text);
  showLine(true);
  showStage("elsewhere");
}

/**
 * @param {number} code With which the socket was closed.
 * @param {{wasOver: boolean}} page Whether it showed a result before.
 */
export function showDismissal(code, { wasOver }) {
  rememberPlaying(false);
  write(find("#dismissal"), dismissal(code, wasOver));
  showLine(true);
  showStage("dismissed");
  if (code === NOT_SEATED && seating.seat !== null) askForNewLink();
}

/** The socket does not say why a seat was lost, but a replaced link opens no page either. */
async function askForNewLink() {
  const wayOut = /** @type {HTMLAnchorElement} */ (find("#way-out"));
  const answer = await fetch(wayOut.href, { method: "HEAD" }).catch(() => null);
  if (answer?.status !== 403) return;
  const text = gettext(
    "Your link no longer works. If you are to play on, the organizers have a new code for you.",
  );
  write(find("#dismissal"), text);
  write(wayOut, gettext("Type a code"));
  wayOut.href = "/";
}

/**
 * @param {number} code
 * @param {boolean} wasOver
 */
function dismissal(code, wasOver) {
  if (code === TOO_MANY) {
    return seating.seat === null
      ? gettext("Too many are watching this table. Try again later.")
      : gettext("Your seat is open in too many tabs. Close the others, then load this page again.");
  }
  if (seating.seat === null) return gettext("There is nothing to watch at this table any more.");
  if (document.body.classList.contains("friendly")) {
    return gettext("This table has been cleared away. The front page shows what else to play.");
  }
  if (code === NOT_SEATED) {
    return gettext("This seat is no longer yours. Your page says what comes next.");
  }
  return wasOver
    ? gettext("The organizers have taken the result back. Your page says what comes next.")
    : gettext("This table no longer plays live. Your page says what comes next.");
}

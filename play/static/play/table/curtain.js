/** Covers the game while this player cannot play: in a pause, or while a bot holds the seat. */

import { alert } from "./alerts.js";
import { announce } from "./announcer.js";
import { Clock } from "./clock.js";
import { fill, find, write } from "./elements.js";
import { landing } from "./room.js";
import { seating } from "./seating.js";

/** @import { Deadline } from "./clock.js" */
/** @import { Table } from "./protocol.js" */

const curtain = find("#curtain");
const heading = find("#curtain-title");
const clock = new Clock(gettext("Time left of the pause"));
heading.after(clock.element);

/**
 * @param {Table} table
 * @param {Deadline | null} deadline
 */
export function showCurtain(table, deadline) {
  const words = table.status === "playing" ? wording(table) : null;
  const [wasDrawn, hadFocus] = [!curtain.hidden, curtain.contains(document.activeElement)];
  curtain.hidden = !words;
  document.body.classList.toggle("curtained", Boolean(words));
  clock.show(table.pause ? deadline : null);
  if (words) {
    write(heading, words.title);
    write(find("#curtain-text"), words.text);
  }
  if (wasDrawn === Boolean(words)) return;
  if (seating.seat !== null) alert("event");
  if (!words) announce(gettext("Play goes on."));
  else if (!document.activeElement?.closest(".panel")) heading.focus({ preventScroll: true });
  if (!words && hadFocus) landing().focus({ preventScroll: true });
}

/** @param {Table} table */
function wording({ pause, bots, teams, may }) {
  if (pause) return { title: gettext("Pause"), text: whosePause(pause.side, teams) };
  if (seating.seat === null || !bots[seating.seat]) return null;
  return {
    title: gettext("A bot holds your seat"),
    text: may.includes("back")
      ? gettext("It plays for you, so that nobody has to wait.")
      : gettext("Ask the organizers to give it back to you."),
  };
}

/**
 * @param {number | null} side
 * @param {string[]} teams
 */
function whosePause(side, teams) {
  if (side === null) return gettext("The organizers have paused this table until further notice.");
  const text = gettext("Asked for by %(team)s. Play goes on when the time is up, or sooner.");
  return fill(text, { team: teams[side] });
}

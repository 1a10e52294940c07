// Tells the scribe about lines that have not arrived.

import { button, byId, element, fill } from "./elements.js";
import { isSendable } from "./queue.js";

/** @typedef {import("./courier.js").Courier} Courier */

/** @param {Courier} courier */
export function showConnection(courier) {
  const banner = byId("offline");
  const text = courier.connection === "up" ? "" : connectionText(courier);
  banner.hidden = !text;
  if (banner.textContent !== text) banner.textContent = text;
}

/** @param {Courier} courier */
function connectionText(courier) {
  if (courier.connection === "shut") return gettext("This pad is out of date. Reload the page.");
  if (courier.connection === "full") {
    return gettext("Not saved yet: the site's disk is full. Tell the organizers.");
  }
  const count = courier.unsent.length;
  if (!count) return gettext("No connection. Trying again …");
  const text = ngettext(
    "No connection. %(count)s line waits on this phone.",
    "No connection. %(count)s lines wait on this phone.",
    count,
  );
  const warning = courier.queue.unstored ? gettext("Keep this page open.") : "";
  return `${fill(text, { count })} ${warning}`.trim();
}

/**
 * The lines that the server refused, and what can be done with them.
 * @param {Courier} courier
 * @param {(line: import("./queue.js").Line) => string} describe
 */
export function refusedLines(courier, describe) {
  const { refusal, unsent, state } = courier;
  const names = unsent.map((line) => (isSendable(line) ? describe(line) : siteLineName(line)));
  const mayAdd = state.writes && unsent.some(isSendable);
  return (
    refusal &&
    element(
      "div",
      { class: "notice error stack tight", role: "alert" },
      element("p", {}, element("strong", {}, refusal.message)),
      element("p", {}, gettext("These lines from this phone are not on the pad:")),
      element("ol", {}, ...names.map((name) => element("li", {}, name))),
      element(
        "div",
        { class: "row" },
        mayAdd && button("insist", {}, () => courier.insist(), gettext("Add them")),
        button("discard", {}, () => courier.discard(), gettext("Throw them away")),
      ),
    )
  );
}

/** @param {import("./queue.js").Line} line */
function siteLineName({ type, game, score }) {
  if (type === "carry") return gettext("the score from the live table (tell the organizers)");
  return `${fill(gettext("Game %(game)s"), { game: game + 1 })}: ${score?.join(":") ?? "–"}`;
}

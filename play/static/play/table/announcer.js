/** Tells screen readers what has happened. */

import { find, make } from "./elements.js";

const LINES_KEPT = 6;

/** @param {string} text */
export function announce(text) {
  const log = find("#announcements");
  log.append(make("p", "", text));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}

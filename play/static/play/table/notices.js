/** Notices that lie over the table for a moment. They take no tap and move nothing. */

import { find, make } from "./elements.js";

const SHOWN_MS = { said: 4000, warning: 6000 };
const MOST_AT_ONCE = 3;

/**
 * @param {keyof typeof SHOWN_MS} kind
 * @param {...(Node | string)} content
 */
export function notify(kind, ...content) {
  const list = find("#notices");
  const notice = make("p", kind, ...content);
  for (const other of [...list.children]) {
    if (other.textContent === notice.textContent) other.remove();
  }
  list.append(notice);
  if (list.children.length > MOST_AT_ONCE) list.firstElementChild?.remove();
  setTimeout(() => notice.remove(), SHOWN_MS[kind]);
}

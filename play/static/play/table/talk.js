/** The few things that a player can say to the table. Each reader gets them in their language. */

import { find, make } from "./elements.js";
import { notify } from "./notices.js";
import { closePanels } from "./panels.js";
import { nameOf } from "./seating.js";

/** @import { Request } from "./protocol.js" */

/** @type {Record<string, string>} */
const PHRASES = {
  hello: gettext("Hello, everyone!"),
  good_luck: gettext("Good luck!"),
  well_played: gettext("Well played!"),
  thanks: gettext("Thanks!"),
  oops: gettext("Oops!"),
  go_on: gettext("Come on!"),
  cheers: gettext("Cheers!"),
};

/** @param {(request: Request) => void} ask */
export function connectTalk(ask) {
  for (const [phrase, text] of Object.entries(PHRASES)) {
    const button = make("button", "button", text);
    button.addEventListener("click", () => {
      closePanels();
      ask({ type: "say", phrase });
    });
    find("#phrases").append(button);
  }
}

/** @param {{seat: number, phrase: string}} said */
export function showSaid({ seat, phrase }) {
  if (phrase in PHRASES) notify("said", make("b", "", `${nameOf(seat)}:`), " ", PHRASES[phrase]);
}

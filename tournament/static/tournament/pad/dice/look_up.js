// Asks whether a word is in the dictionary, without leaving the pad.

import { fetchInTime } from "../courier.js";
import { byId } from "../elements.js";

export function offerLookUp() {
  const form = /** @type {HTMLFormElement} */ (byId("look-up"));
  const input = /** @type {HTMLInputElement} */ (byId("word"));
  form.hidden = false;
  input.addEventListener("input", () => say("", ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const word = input.value;
    say(gettext("Looking it up …"), "quiet");
    const [text, tone] = await verdict(`${form.action}?${new URLSearchParams({ word })}`);
    if (input.value === word) say(text, `notice ${tone}`);
  });
}

/** @param {string} url */
async function verdict(url) {
  try {
    const { message, known } = await (await fetchInTime(url)).json();
    return [message, known ? "success" : "warning"];
  } catch {
    return [
      gettext("The dictionary cannot be reached. Try again, or let the table vote."),
      "error",
    ];
  }
}

/**
 * @param {string} text
 * @param {string} classes
 */
function say(text, classes) {
  Object.assign(byId("verdict"), { textContent: text, className: classes });
  if (text) byId("verdict").scrollIntoView({ block: "nearest" });
}

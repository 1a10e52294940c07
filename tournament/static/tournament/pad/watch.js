// Keeps the pad's plain pages fresh: the form for the scores, and the result.

import { Courier } from "./courier.js";
import { showConnection } from "./delivery.js";
import { byId, embedded } from "./elements.js";

const courier = new Courier(byId("pad"), embedded("pad-state"));
const form = document.querySelector("form#scores");
const shown = outline();
let typed = form?.hasAttribute("data-typed") ?? false;
let leaving = false;

function outline() {
  const { lines, live, result, teams, timeCalled, writes } = courier.state;
  return JSON.stringify([form && lines.length, live, result, teams, timeCalled, writes]);
}

/** @param {string} path */
function leaveFor(path) {
  if (!leaving) location.replace(courier.base + path);
  leaving = true;
}

if (form instanceof HTMLFormElement) {
  form.addEventListener("input", () => {
    typed = true;
  });
  // With no connection, the browser's error page would take the place of what was typed.
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    typed = true;
    await courier.sync();
    if (courier.connection !== "down") form.submit();
  });
}

if (form && !typed && courier.unsent.length) {
  leaveFor("hands/");
} else {
  courier.start(() => {
    showConnection(courier);
    for (const id of form ? ["time", "time-advice"] : []) {
      byId(id).hidden = !courier.state.timeCalled;
    }
    if (!typed && outline() !== shown) leaveFor("");
  });
}

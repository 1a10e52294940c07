// Keeps the pad's plain pages fresh: the form for the scores, and the result.

import { Courier, setBackText } from "./courier.js";
import { showConnection } from "./delivery.js";
import { byId, embedded } from "./elements.js";
import { forgetKept, readKept, TypedScores } from "./typed.js";

const courier = new Courier(byId("pad"), embedded("pad-state"));
const form = document.querySelector("form#scores");
const name = byId("pad").dataset.queue ?? "";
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

/**
 * Returns what to do whenever the connection may have changed.
 * @param {HTMLFormElement} form
 */
function keepTyped(form) {
  const scores = new TypedScores(form, name, courier.state.result);
  const notice = byId("unsent");
  // On a slow phone a thumb is quicker than this script.
  typed ||= scores.inputs.some((each) => each.type === "text" && each.value !== each.defaultValue);
  if (typed) {
    scores.keep("typed");
  } else if (scores.restore()) {
    typed = true;
    notice.hidden = false;
  } else {
    forgetKept(name);
  }
  form.addEventListener("input", () => {
    typed = true;
    scores.keep("typed");
    describe();
  });
  // With no connection, the browser's error page would take the place of what was typed.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    typed = true;
    scores.keep("waiting");
    courier.sync();
  });

  let wasSetBack = false;

  /** Lost games go back into the form, which keeps them from then on. */
  function offerLost() {
    const lost = courier.lostScores;
    if (!lost.length || (!typed && outline() !== shown)) return;
    for (const input of scores.inputs.filter((each) => !typed || !each.value)) {
      for (const { game, score } of lost) {
        const side = [0, 1].findIndex((each) => input.name === `game${game + 1}_side${each}`);
        if (side >= 0) input.value = score?.[side] ?? "";
      }
    }
    typed = true;
    wasSetBack = true;
    notice.hidden = false;
    scores.keep("typed");
    courier.queue.write(courier.unsent.filter((line) => line.type !== "score"));
  }

  function describe() {
    const text = [
      wasSetBack ? setBackText() : "",
      scores.step === "waiting"
        ? gettext("Not sent yet. These numbers wait on this phone, and go out by themselves.")
        : gettext("Not sent yet. Check the numbers, and press the button."),
      scores.isStored ? "" : gettext("Keep this page open."),
    ]
      .filter(Boolean)
      .join(" ");
    if (notice.textContent !== text) notice.textContent = text;
  }

  return () => {
    offerLost();
    const isItsTurn = courier.refusal || !courier.unsent.length;
    if (scores.step === "waiting" && courier.connection !== "down" && isItsTurn) {
      scores.keep("sent");
      form.submit();
    } else {
      if (scores.step === "waiting") notice.hidden = false;
      describe();
    }
  };
}

/** The result's page has no form, but a correction may wait in the one that it links to. */
function leadToTyped() {
  const mayCorrect = courier.state.writes && document.querySelector('a[href$="/scores/"]');
  if (mayCorrect && readKept(name)?.step === "waiting") leaveFor("scores/");
  else forgetKept(name);
}

const deliver = form instanceof HTMLFormElement ? keepTyped(form) : leadToTyped;

const hasLinesToShow = () => form && !typed && courier.unsent.length && !courier.lostScores.length;

if (hasLinesToShow()) {
  leaveFor("hands/");
} else {
  courier.start(() => {
    showConnection(courier);
    deliver();
    for (const id of form ? ["time", "time-advice"] : []) {
      byId(id).hidden = !courier.state.timeCalled;
    }
    if (hasLinesToShow()) leaveFor("hands/");
    else if (!typed && outline() !== shown) leaveFor("");
  });
}

/**
 * Swapping on the seating board. A name is picked up and put down on another: by drag, by two
 * taps, or by Enter twice. The board is replaced after each change, so the document listens.
 */

/** @param {Event} event */
function nameAt({ target }) {
  return target instanceof Element
    ? /** @type {HTMLElement | null} */ (target.closest("[data-player]"))
    : null;
}

/** @type {HTMLElement | null} It may be of another page of a large round, and no longer shown. */
let held = null;

/** @param {HTMLElement | null} name */
function hold(name) {
  held?.setAttribute("aria-pressed", "false");
  held?.removeAttribute("data-in-use");
  held = name;
  name?.setAttribute("aria-pressed", "true");
  name?.setAttribute("data-in-use", "");
  const note = document.getElementById("carried");
  if (note) {
    note.hidden = !name || name.isConnected;
    note.querySelector("strong")?.replaceChildren(name?.querySelector(".name")?.textContent ?? "");
  }
}

/** @param {HTMLElement} name */
function putDownOn(name) {
  const first = held?.dataset.player;
  const second = name.dataset.player;
  hold(null);
  if (first && second && first !== second) {
    const form = /** @type {HTMLFormElement} */ (document.getElementById("swap"));
    form.first.value = first;
    form.second.value = second;
    // Safari 15 has no requestSubmit().
    form.querySelector("button")?.click();
  }
}

document.addEventListener("click", (event) => {
  const name = nameAt(event);
  if (name && held) {
    putDownOn(name);
  } else if (name || /** @type {Element} */ (event.target).closest("#carried button")) {
    hold(name);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    hold(null);
  }
});

document.addEventListener("dragstart", (event) => {
  const name = nameAt(event);
  hold(name);
  event.dataTransfer?.setData("text/plain", name?.textContent ?? "");
});

document.addEventListener("dragover", (event) => {
  if (held && nameAt(event)) {
    event.preventDefault();
  }
});

document.addEventListener("drop", (event) => {
  const name = nameAt(event);
  if (name) {
    event.preventDefault();
    putDownOn(name);
  }
});

document.addEventListener("dragend", () => hold(null));

document.addEventListener("htmx:afterSettle", () => {
  // Forms lead back to the address that they were sent from, so it has to name the page shown.
  history.replaceState(null, "", document.getElementById("fresh")?.getAttribute("hx-get"));
  hold(held && (document.getElementById(held.id) ?? held));
});

// A button with `data-ask` undoes something that the players have seen, or the organizer has set.
document.addEventListener(
  "click",
  (event) => {
    const question = /** @type {Element} */ (event.target).closest("[data-ask]");
    if (question && !window.confirm(question.getAttribute("data-ask") ?? "")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

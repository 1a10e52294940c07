/** Panels that a button opens over the table. Safari 15 has no <dialog>. */

import { find, findAll } from "./elements.js";

export function connectPanels() {
  for (const opener of findAll("[data-opens]")) {
    const panel = find(`#${opener.dataset.opens}`);
    const closer = find("[data-closes]", panel);
    const close = () => {
      panel.hidden = true;
      opener.focus();
    };
    opener.addEventListener("click", () => {
      panel.hidden = false;
      closer.focus();
    });
    panel.addEventListener("click", (event) => {
      if (event.target === panel || event.target === closer) close();
    });
    document.addEventListener("keydown", (event) => {
      if (panel.hidden) return;
      if (event.key === "Escape") close();
      if (event.key === "Tab") tabWithin(panel, event);
    });
  }
}

export function closePanels() {
  for (const panel of findAll(".panel")) panel.hidden = true;
}

/**
 * @param {HTMLElement} panel
 * @param {KeyboardEvent} event
 */
function tabWithin(panel, event) {
  const stops = findAll(`#${panel.id} a, #${panel.id} button`);
  const at = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  stops[(at + (event.shiftKey ? stops.length - 1 : 1)) % stops.length].focus();
  event.preventDefault();
}

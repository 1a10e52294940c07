/** Panels that open over the table. Safari 15 has no <dialog>. */

import { find, findAll } from "./elements.js";

/** @type {{panel: HTMLElement, opener: Element | null} | null} */
let open = null;

export function connectPanels() {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const opener = target.closest("[data-opens]");
    if (opener) openPanel(find(`#${opener.getAttribute("data-opens")}`), opener);
    else if (target === open?.panel || target.closest("[data-closes]")) closePanels();
  });
  document.addEventListener("keydown", (event) => {
    if (open && event.key === "Tab") tabWithin(open.panel, event);
    if (event.key === "Escape") closePanels();
  });
}

/**
 * @param {HTMLElement} panel
 * @param {Element | null} opener Gets the focus back.
 */
export function openPanel(panel, opener = document.activeElement) {
  closePanels();
  open = { panel, opener };
  panel.hidden = false;
  find("[data-closes]", panel).focus({ preventScroll: true });
}

export function closePanels() {
  if (!open) return;
  open.panel.hidden = true;
  if (open.opener instanceof HTMLElement) open.opener.focus({ preventScroll: true });
  open = null;
}

/**
 * @param {HTMLElement} panel
 * @param {KeyboardEvent} event
 */
function tabWithin(panel, event) {
  const controls = findAll(`#${panel.id} :is(a, button, input, summary):not(:disabled)`);
  const stops = controls.filter((control) => control.getClientRects().length > 0);
  const at = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  stops[(at + (event.shiftKey ? stops.length - 1 : 1)) % stops.length].focus();
  event.preventDefault();
}

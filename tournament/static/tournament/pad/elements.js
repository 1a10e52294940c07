// Builds elements and sentences. Names only ever become text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} tag
 * @param {Record<string, string | boolean>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * The second tap of a double tap is ignored: it would book a hand twice, or hit whatever has
 * just appeared under the finger.
 * @param {string} key Finds the button again once the page has been redrawn.
 * @param {Record<string, string | boolean>} attributes
 * @param {() => void} act
 * @param {Child[]} children
 */
export function button(key, attributes, act, ...children) {
  const all = { type: "button", class: "button", "data-key": key, ...attributes };
  const made = element("button", all, ...children);
  made.addEventListener("click", (event) => event.detail > 1 || act());
  return made;
}

/**
 * Replace what an element holds. The focus stays on its button, or else goes to the fallback.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 * @param {string} fallback
 */
export function redraw(parent, children, fallback) {
  const active = document.activeElement;
  const key = active instanceof HTMLElement && parent.contains(active) && active.dataset.key;
  parent.replaceChildren(...element("div", {}, ...children).childNodes);
  if (key && !focus(key)) focus(fallback);
}

/** @param {string} key */
export function focus(key) {
  const found = document.querySelector(`[data-key="${key}"]`);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
  return found;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id Of a script element that holds JSON. */
export function embedded(id) {
  return JSON.parse(byId(id).textContent ?? "");
}

/**
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export function fill(sentence, values) {
  return interpolate(sentence, values, true);
}

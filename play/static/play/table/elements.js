/** Finding and making the page's elements. Text only ever enters as text. */

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page lacks ${selector}.`);
  return found;
}

/** @param {string} selector */
export function findAll(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...(Node | string)} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/**
 * Make the parent hold one child for each key, in order. A child whose key stays is kept, and
 * with it the focus and any running animation.
 * @param {HTMLElement} parent
 * @param {string[]} keys
 * @param {(key: string, index: number) => HTMLElement} create
 */
export function arrange(parent, keys, create) {
  const kept = new Map();
  for (const child of /** @type {HTMLElement[]} */ ([...parent.children])) {
    if (keys.includes(child.dataset.key ?? "")) kept.set(child.dataset.key, child);
    else child.remove();
  }
  return keys.map((key, index) => {
    /** @type {HTMLElement} */
    const child = kept.get(key) ?? create(key, index);
    child.dataset.key = key;
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
    return child;
  });
}

/**
 * Make a change without leaving a keyboard or a screen reader nowhere.
 * @param {HTMLElement} fallback Gets the focus if the change takes away what had it.
 * @param {() => void} change
 */
export function keepingFocus(fallback, change) {
  const focused = document.activeElement;
  change();
  if (!(focused instanceof HTMLElement)) return;
  const goal = focused.isConnected && !focused.matches(":disabled, [hidden]") ? focused : fallback;
  if (goal !== document.activeElement) goal.focus({ preventScroll: true });
}

/**
 * Text that is set again would be read out again.
 * @param {HTMLElement} element
 * @param {string | number} text
 */
export function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * @param {string} format A translated text with named placeholders.
 * @param {Record<string, string | number>} values
 */
export function fill(format, values) {
  // The full stop of a name such as "Sepp H." also ends the sentence.
  const stopped = format.replace(/(%\((\w+)\)s)\./g, (both, placeholder, name) =>
    String(values[name]).endsWith(".") ? placeholder : both,
  );
  return interpolate(stopped, values, true);
}

// What is typed into the form for the scores outlives the page, and waits for the network.

/**
 * @typedef {object} Kept
 * @property {Record<string, string>} values By the names of the fields.
 * @property {string} basis What the pad held when they were typed.
 * @property {string} after The line that they follow.
 * @property {"typed" | "waiting" | "sent"} step Waiting: to be sent as soon as that is possible.
 */

const keyOf = (/** @type {string} */ name) => `scores:${name}`;

/**
 * @param {string} name
 * @returns {Kept | null}
 */
export function readKept(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name */
export function forgetKept(name) {
  if (readKept(name)) localStorage.removeItem(keyOf(name));
}

export class TypedScores {
  /**
   * @param {HTMLFormElement} form
   * @param {string} name The pad's own.
   * @param {string} result Changes with the match's result.
   */
  constructor(form, name, result) {
    this.name = name;
    this.inputs = [...form.querySelectorAll("input")].filter((input) => input.type !== "hidden");
    this.after = /** @type {HTMLInputElement} */ (form.elements.namedItem("after"));
    const sent = new FormData(form);
    this.basis = JSON.stringify([this.after.value, result, sent.has("closing"), sent.has("take")]);
    /** @type {Kept["step"] | null} */
    this.step = null;
    this.isStored = true;
  }

  get values() {
    const set = this.inputs.filter((input) => input.type !== "radio" || input.checked);
    return Object.fromEntries(set.map((input) => [input.name, input.value]));
  }

  /** @param {Kept["step"]} step */
  keep(step) {
    this.step = step;
    const kept = { values: this.values, basis: this.basis, after: this.after.value, step };
    try {
      localStorage.setItem(keyOf(this.name), JSON.stringify(kept));
    } catch {
      this.isStored = false;
    }
  }

  /** Put back what an earlier page kept, unless it has arrived. Returns whether it did. */
  restore() {
    const kept = readKept(this.name);
    const isCurrent = kept?.basis === this.basis;
    if (!kept || JSON.stringify(kept.values) === JSON.stringify(this.values)) return false;
    if (!isCurrent && kept.step !== "waiting") return false;
    for (const input of this.inputs) {
      if (input.type === "radio") input.checked = kept.values[input.name] === input.value;
      else input.value = kept.values[input.name] ?? "";
    }
    // If someone else has written meanwhile, the server then says so.
    this.after.value = kept.after;
    this.keep(isCurrent && kept.step === "waiting" ? "waiting" : "typed");
    return true;
  }
}

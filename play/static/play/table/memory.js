/** What outlasts a reload. A browser may forbid that, and everything must work without it. */

class Memory {
  #storage;

  /** @param {() => Storage} storage Merely naming a forbidden storage throws. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {string} key */
  recall(key) {
    try {
      return JSON.parse(this.#storage().getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value `null` forgets the key.
   */
  keep(key, value) {
    try {
      if (value === null) this.#storage().removeItem(key);
      else this.#storage().setItem(key, JSON.stringify(value));
    } catch {
      // Forbidden or full.
    }
  }
}

export const thisTab = new Memory(() => sessionStorage);
export const thisDevice = new Memory(() => localStorage);

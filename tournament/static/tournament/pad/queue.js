// The lines that the server has not got yet. They outlive the page, and tabs share them.

/**
 * A line's id, its type and that type's fields. While it waits, `after` names the line before it.
 * @typedef {{id: string, type: string, after?: string, [field: string]: any}} Line
 */

export class Queue {
  /** @param {string} name */
  constructor(name) {
    this.key = `pad:${name}`;
    /**
     * The lines, if the browser would not store them.
     * @type {Line[] | null}
     */
    this.unstored = null;
  }

  /** @returns {Line[]} */
  read() {
    try {
      const lines = this.unstored ?? JSON.parse(localStorage.getItem(this.key) ?? "[]");
      return Array.isArray(lines) ? lines : [];
    } catch {
      return [];
    }
  }

  /** @param {Line[]} lines */
  write(lines) {
    try {
      if (lines.length) localStorage.setItem(this.key, JSON.stringify(lines));
      else localStorage.removeItem(this.key);
      this.unstored = null;
    } catch {
      this.unstored = lines;
    }
  }
}

/** Unlike `crypto.randomUUID`, this works over plain HTTP. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The lines that have not been undone.
 * @param {Line[]} lines
 */
export function standing(lines) {
  const undone = new Set(lines.filter((line) => line.type === "undo").map((line) => line.line));
  return lines.filter((line) => line.type !== "undo" && !undone.has(line.id));
}

/**
 * The standing lines that still matter: a `carry` line voids all before it.
 * @param {Line[]} lines
 */
export function sinceCarry(lines) {
  const all = standing(lines);
  return all.slice(Math.max(all.map((line) => line.type).lastIndexOf("carry"), 0));
}

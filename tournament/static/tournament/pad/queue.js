// The lines that the server has not got yet. They outlive the page, and tabs share them.

/**
 * A line's id, its type and that type's fields. While it waits, `after` names the line before it.
 * It is `lost` if the server had it before it was set back, and the scribe has yet to decide.
 * @typedef {{id: string, type: string, after?: string, lost?: true, [field: string]: any}} Line
 */

const PADS_REMEMBERED = 50;

export class Queue {
  /** @param {string} name */
  constructor(name, shelf = "pad") {
    this.key = `${shelf}:${name}`;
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

/**
 * The lines that the server had when it last answered. After a restore they may be nowhere else.
 * @param {string} name
 */
export function seenLines(name) {
  const seen = new Queue(name, "seen");
  try {
    const others = Object.keys(localStorage).filter(
      (key) => /^seen:/.test(key) && key !== seen.key,
    );
    if (others.length > PADS_REMEMBERED) for (const key of others) localStorage.removeItem(key);
  } catch {
    // A browser that stores nothing has nothing to clear away.
  }
  return seen;
}

/**
 * Typed games and the score from a live table are lines that only the site writes.
 * @param {Line} line
 */
export function isSendable(line) {
  return line.type !== "score" && line.type !== "carry";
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

/** Shows scenes one after the other, each for as long as a person needs to take it in. */

/** @typedef {{hold: number}} Scene `hold` is how many milliseconds it stays before the next. */

/** With this many updates waiting, scenes get a third of their time, and then none. */
const BEHIND = { some: 3, far: 7 };

/** @template {Scene} S */
export class Pacer {
  #show;
  /** @type {S[][]} The scenes still to come, by the update that brought them. */
  #updates = [];
  /** @type {{since: number, hold: number} | null} */
  #holding = null;
  #timer = 0;

  /** @param {(scene: S, isLatest: boolean) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** @param {S[]} scenes What one update has to show. The last one is the state it leaves. */
  add(scenes) {
    this.#updates.push([...scenes]);
    if (this.#holding) this.#wait(this.#holding);
    else this.#next();
  }

  skip() {
    if (this.#holding) this.#next();
  }

  clear() {
    clearTimeout(this.#timer);
    this.#updates = [];
    this.#holding = null;
  }

  #next() {
    clearTimeout(this.#timer);
    const scene = /** @type {S} */ (this.#updates[0].shift());
    if (this.#updates[0].length === 0) this.#updates.shift();
    const isLatest = this.#updates.length === 0;
    this.#holding = isLatest ? null : { since: performance.now(), hold: scene.hold };
    this.#show(scene, isLatest);
    if (this.#holding) this.#wait(this.#holding);
  }

  /** @param {{since: number, hold: number}} holding */
  #wait({ since, hold }) {
    const behind = this.#updates.length;
    const share = document.hidden || behind >= BEHIND.far ? 0 : behind >= BEHIND.some ? 1 / 3 : 1;
    const left = since + hold * share - performance.now();
    clearTimeout(this.#timer);
    if (left > 0) this.#timer = setTimeout(() => this.#next(), left);
    else this.#next();
  }
}

/** The player's hands: what a tap, a drop or a key does to the draft. Nothing here is sent. */

import { announce } from "../table/announcer.js";
import { fill, find } from "../table/elements.js";
import { thisTab } from "../table/memory.js";
import { arriveFrom } from "../table/motion.js";
import { seating } from "../table/seating.js";
import { diceShown, drawBoard, emptyBoard, focusCursor } from "./board.js";
import { Draft } from "./draft.js";
import { askForLetter, forgetQuestion } from "./joker.js";
import { isJoined, tileAt, wordsOf } from "./shapes.js";
import { JOKER } from "./view.js";
import { dieName, progressText } from "./wording.js";

/** @import { Place } from "./board.js" */
/** @import { Square } from "./shapes.js" */

const KEPT = `figure:${seating.socket}`;

export class Builder {
  draft = new Draft(0, "");
  isLaying = false;
  /** Why the last thing tried did nothing. */
  objection = "";
  /** @type {number | null} The die that waits to be told where to go. */
  #lifted = null;
  /** @type {Draft | null} What "clear" swept away, until the next die is laid. */
  #cleared = null;
  #table;

  /** @param {{changed: () => void, thrown: (draft: Draft) => void}} table */
  constructor(table) {
    this.#table = table;
  }

  get canRestore() {
    return this.#cleared !== null;
  }

  get advice() {
    if (this.#lifted === null) return "";
    return this.draft.tileOf(this.#lifted)
      ? gettext("Choose a square for it, or tap it again to take it back.")
      : gettext("Choose the die that it replaces, or the bowl.");
  }

  /**
   * @param {number} round
   * @param {string} faces
   */
  takeUp(round, faces) {
    const isThisRoll = (/** @type {Draft | null} */ draft) =>
      draft?.round === round && draft.faces === faces;
    if (isThisRoll(this.draft)) return;
    const kept = thisTab.recall(KEPT);
    this.draft = Object.assign(new Draft(round, faces), isThisRoll(kept) ? kept : null);
    this.#lifted = this.#cleared = null;
    this.objection = "";
    emptyBoard();
    drawBoard(this.draft, null);
  }

  /** @param {boolean} isLaying */
  allow(isLaying) {
    this.isLaying = isLaying;
    if (!isLaying) forgetQuestion();
  }

  /** @param {Place} place */
  tap(place) {
    if ("bowl" in place) this.throwIn();
    else if ("slot" in place) this.#tapSlot(place.slot);
    else this.#tapSquare(place.square);
  }

  tapAtCursor() {
    this.#tapSquare(this.draft.cursor);
  }

  /**
   * @param {number} die
   * @param {Place | null} place
   * @param {DOMRect} from
   */
  drop(die, place, from) {
    if (place && "square" in place) this.#lay(die, place.square, { from });
    else if (place && "bowl" in place && !this.draft.tileOf(die)) this.throwIn();
    else this.#change(() => this.draft.takeBack(die), new Map([[die, from]]));
  }

  /** @param {string} letter One that no spare die shows is laid with a joker. */
  type(letter) {
    const { draft } = this;
    const die = draft.spare(letter) ?? draft.spare(JOKER);
    if (tileAt(draft.tiles, draft.cursor)?.letter === letter) this.#change(() => draft.advance());
    else if (die !== null) this.#lay(die, draft.nextFree, { letter });
    else this.#object(fill(gettext("No spare die shows %(die)s."), { die: dieName(letter) }));
    if (!find("#joker").contains(document.activeElement)) focusCursor();
  }

  /** @param {Square} direction */
  walk(direction) {
    this.draft.walk(direction);
    this.#show();
    focusCursor();
  }

  turn() {
    this.#change(() => this.draft.aimAt(this.draft.cursor));
  }

  takeBackLatest() {
    this.#takeBack(this.draft.tiles[this.draft.tiles.length - 1]?.die);
  }

  takeBackAtCursor() {
    this.#takeBack(tileAt(this.draft.tiles, this.draft.cursor)?.die);
  }

  /** Put down the lifted die, or else clear the grid. */
  cancel() {
    if (this.#lifted === null) this.clear();
    else this.#change(() => {});
  }

  /** A second time, it brings the figure back. */
  clear() {
    const { draft } = this;
    this.#change(() => {
      this.draft = this.#cleared ?? new Draft(draft.round, draft.faces);
      this.#cleared = draft.tiles.length ? draft : null;
    });
  }

  throwIn() {
    const { draft } = this;
    const warning = gettext("Not joined, so it is a mistake. Throw again if you mean it.");
    if (!draft.isFull) this.#object(`${gettext("Not yet.")} ${progressText(draft.tiles, false)}`);
    else if (!isJoined(draft.tiles) && this.objection !== warning) this.#object(warning);
    else this.#table.thrown(draft);
  }

  /** @param {number} die */
  #tapSlot(die) {
    const { draft } = this;
    const lifted = this.#lifted === null ? undefined : draft.tileOf(this.#lifted);
    if (draft.tileOf(die)) this.#takeBack(die);
    else if (lifted) this.#lay(die, lifted);
    else if (draft.isFull) this.#lift(die === this.#lifted ? null : die);
    else this.#lay(die, draft.nextFree);
  }

  /** @param {Square} square */
  #tapSquare(square) {
    const { draft } = this;
    const tile = tileAt(draft.tiles, square);
    if (tile?.die === this.#lifted) this.#takeBack(tile.die);
    else if (this.#lifted !== null) this.#lay(this.#lifted, square);
    else if (tile) this.#lift(tile.die);
    else this.#change(() => draft.aimAt(square));
  }

  /**
   * @param {number} die
   * @param {Square} square
   * @param {{letter?: string, from?: DOMRect}} how
   */
  #lay(die, square, { letter, from } = {}) {
    const { draft } = this;
    const shown = letter ?? draft.tileOf(die)?.letter ?? draft.faces[die];
    if (!draft.hasRoomFor(die) && !tileAt(draft.tiles, square)) {
      this.#object(gettext("Seven dice are laid. The eighth is for the bowl."));
    } else if (!draft.shows(square)) {
      this.#object(gettext("The grid ends there. Choose another square."));
    } else if (shown === JOKER) {
      askForLetter((chosen) => this.#lay(die, square, { letter: chosen }));
    } else {
      this.#cleared = null;
      this.#change(() => draft.put(die, square, shown), new Map(from && [[die, from]]));
      announce(wordsOf(draft.tiles).join(", ") || shown);
    }
  }

  /** @param {number} [die] */
  #takeBack(die) {
    if (die !== undefined) this.#change(() => this.draft.takeBack(die));
  }

  /** @param {number | null} die */
  #lift(die) {
    this.#lifted = die;
    this.#show();
  }

  /** @param {string} objection */
  #object(objection) {
    this.objection = objection;
    this.#table.changed();
  }

  /**
   * @param {() => void} change
   * @param {Map<number, DOMRect>} dropped Where a die was let go, if it was dragged.
   */
  #change(change, dropped = new Map()) {
    const before = diceShown();
    const places = new Map([...before].map(([die, piece]) => [die, piece.getBoundingClientRect()]));
    change();
    this.#lift(null);
    for (const [die, piece] of diceShown()) {
      const from = dropped.get(die) ?? (piece === before.get(die) ? null : places.get(die));
      if (from) arriveFrom(piece, from);
    }
  }

  #show() {
    const isOnGrid = find("#board").contains(document.activeElement);
    this.objection = "";
    thisTab.keep(KEPT, this.draft);
    drawBoard(this.draft, this.#lifted);
    if (isOnGrid) focusCursor();
    this.#table.changed();
  }
}

import { bitOf, digitsOf, lineOf } from "./grid.js";

/** @import { Position, Step } from "../../../../cmd/sudoku-wasm/js/types.js" */
/** @import { Shape } from "./grid.js" */

/**
 * @typedef {object} Deal
 * @property {string} puzzle empty until the first one arrives
 * @property {string} title
 * @property {boolean} [named] whether the title is the setter's
 * @property {string} [level]
 * @property {number} [effort] the seconds that a casual player needs
 * @property {boolean} [effortAtLeast] whether those are only for the first steps
 * @property {string} [variant] the names of its rules
 * @property {number} [grids] how many overlap, if there are several
 * @property {number} [cols] the width of the board
 * @property {string} [solution] a variant always has it, since the page cannot check every rule
 * @property {string} [author]
 * @property {string} [prose] the rules in the setter's words
 * @property {{digits: number[], marks: number[]}} [start] the position that a practice game begins at
 * @property {string} [request] the kind of random puzzle that an embedded board asked for
 * @property {string} [warning] what was left out of a pasted puzzle
 */

/**
 * What some cells held before a move. After a restart, the cell `score` has the seconds and the hints to give back.
 * @typedef {[cell: number, digit: number, marks: number][]} Change
 */

/**
 * @typedef {object} Progress
 * @property {number[]} [digits]
 * @property {number[]} [marks]
 * @property {Change[]} [past]
 * @property {Change[]} [future]
 * @property {number} [hints]
 * @property {number} [seconds]
 * @property {number} [resets] how often the clock was set on purpose
 * @property {boolean} [paused]
 * @property {number} [changed] when the latest move was saved
 * @property {boolean} [solved]
 */

/** @typedef {Deal & Progress} Saved */

const maxUndo = 500;
const score = -1;

/** This bit among a cell's marks says that they are all of its candidates. Without it they are only notes. */
export const complete = 1 << 30;

/**
 * One puzzle and the player's progress in it. An entry hides its digit in its peers'
 * marks and does not rub it out, so the marks return when a wrong entry goes.
 */
export class Game {
  /** What to tell the player when the game opens. */
  note = "";
  #past;
  #future;

  /**
   * @param {Saved} saved
   * @param {Shape} shape
   */
  constructor(saved, shape) {
    const { digits, marks, past = [], future = [], hints = 0, seconds = 0, resets = 0, paused = false, changed = 0 } = saved;
    const { puzzle, title, named, level, effort, effortAtLeast, variant, grids, cols, solution, author, prose, start, request, warning } = saved;
    /** @type {Deal} */
    this.deal = { puzzle, title, named, level, effort, effortAtLeast, variant, grids, cols, solution, author, prose, start, request, warning };
    this.shape = shape;
    this.clues = puzzle ? digitsOf(puzzle) : shape.cells.map(() => 0);
    this.digits = digits ?? [...this.clues];
    this.marks = marks ?? this.clues.map(() => 0);
    this.hints = hints;
    this.seconds = seconds;
    this.resets = resets;
    this.paused = paused;
    this.changed = changed;
    this.#past = past;
    this.#future = future;
  }

  /** @returns {Saved} */
  toJSON() {
    const { deal, digits, marks, hints, seconds, resets, changed, solved } = this;
    return { ...deal, digits, marks, past: this.#past, future: this.#future, hints, seconds, resets, changed, solved };
  }

  /**
   * Returns the game as the API takes it. Notes are left out, since a hint would take them for all of a cell's candidates.
   * @returns {Position}
   */
  position() {
    const marks = this.shape.cells.map((cell) => this.shape.digitsIn(this.#isComplete(cell) ? this.shownMarks(cell) : 0));
    return { puzzle: this.deal.puzzle, entries: lineOf(this.digits), marks };
  }

  get solved() {
    const { deal: { solution }, digits, shape } = this;
    if (solution) return lineOf(digits) === solution;
    return !digits.includes(0) && !shape.cells.some((cell) => shape.clashes(digits, cell));
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Makes some edits as one move, which undo takes back whole.
   * @param {() => void} edit
   * @returns {boolean} whether any cell changed
   */
  move(edit) {
    const before = this.#contents(this.shape.cells);
    edit();
    const change = before.filter(([cell, digit, marks]) => digit !== this.digits[cell] || marks !== this.marks[cell]);
    if (change.length === 0) return false;
    this.#past = [...this.#past.slice(1 - maxUndo), change];
    this.#future = [];
    return true;
  }

  undo() {
    return this.#travel(this.#past, this.#future);
  }

  redo() {
    return this.#travel(this.#future, this.#past);
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  place(cell, digit) {
    if (!this.clues[cell]) this.digits[cell] = digit;
  }

  /**
   * Takes out a cell's digit, or else its marks.
   * @param {number} cell
   */
  erase(cell) {
    if (this.digits[cell]) this.digits[cell] = this.clues[cell];
    else this.marks[cell] = 0;
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleMark(cell, digit) {
    if (this.digits[cell]) return;
    this.marks[cell] ^= bitOf(digit);
    if (!this.shownMarks(cell)) this.marks[cell] = 0;
  }

  /**
   * Returns the peer whose entry hides a mark, if there is one.
   * @param {number} cell
   * @param {number} digit
   */
  hiderOf(cell, digit) {
    return this.shape.peers[cell].find((peer) => this.digits[peer] === digit && !this.clues[peer]);
  }

  /** @param {number} cell */
  shownMarks(cell) {
    if (this.digits[cell]) return 0;
    const shown = this.shape.digitsIn(this.marks[cell]).filter((digit) => this.hiderOf(cell, digit) === undefined);
    return shown.reduce((marks, digit) => marks | bitOf(digit), 0);
  }

  /**
   * Returns the digits that can still go in a cell, whatever its notes say.
   * @param {number} cell
   */
  candidates(cell) {
    return this.digits[cell] ? 0 : this.#allMarks(cell) & ~this.shape.seen(this.digits, cell) & ~complete;
  }

  /** Marks every candidate, but for those that were taken out since it was last done. */
  markAll() {
    this.marks = this.shape.cells.map((cell) => (this.clues[cell] ? 0 : this.#allMarks(cell)));
  }

  /** @param {Step} step */
  apply({ technique, place, remove, because: { candidates = [] } }) {
    const { cellAt } = this.shape;
    if (technique === "wrong-entry") {
      this.erase(cellAt(remove[0]));
    } else if (technique === "missing-mark") {
      this.marks[cellAt(candidates[0])] |= bitOf(candidates[0].digit);
    } else {
      for (const mark of remove) this.marks[cellAt(mark)] = this.#allMarks(cellAt(mark)) & ~bitOf(mark.digit);
      for (const entry of place) this.place(cellAt(entry), entry.digit);
    }
  }

  /** Goes back to the first position, with no time and no hints, as a move. */
  restart() {
    const { digits, marks } = this.deal.start ?? { digits: this.clues, marks: this.clues.map(() => 0) };
    const moved = this.move(() => ([this.digits, this.marks] = [[...digits], [...marks]]));
    if (moved) this.#past.at(-1)?.push([score, this.seconds, this.hints]);
    this.#addToScore(-this.seconds, -this.hints);
  }

  /**
   * @param {number} seconds
   * @param {number} hints
   */
  #addToScore(seconds, hints) {
    this.seconds += seconds;
    this.hints += hints;
    this.resets++;
  }

  /**
   * A blank whose marks are all hidden has none to show the engine, which then gives it every candidate. So must we.
   * @param {number} cell
   */
  #isComplete(cell) {
    return (this.marks[cell] & complete) !== 0 && (this.digits[cell] !== 0 || this.shownMarks(cell) !== 0);
  }

  /**
   * Returns a cell's complete marks. New ones follow from the clues alone, since an entry may be wrong.
   * @param {number} cell
   */
  #allMarks(cell) {
    if (this.#isComplete(cell)) return this.marks[cell];
    return (this.shape.allowed[cell] & ~this.shape.seen(this.clues, cell)) | complete;
  }

  /**
   * @param {number[]} cells
   * @returns {Change}
   */
  #contents(cells) {
    return cells.map((cell) => [cell, this.digits[cell], this.marks[cell]]);
  }

  /**
   * @param {Change[]} from
   * @param {Change[]} to
   */
  #travel(from, to) {
    const change = from.pop();
    if (!change) return false;
    to.push(change.map(([cell, first, second]) => {
      if (cell === score) {
        this.#addToScore(first, second);
        return [score, -first, -second];
      }
      const [held] = this.#contents([cell]);
      [this.digits[cell], this.marks[cell]] = [first, second];
      return held;
    }));
    return true;
  }
}

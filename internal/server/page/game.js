import { bitOf, digitsOf, shapeOf } from "./grid.js";

/**
 * @typedef {object} Deal
 * @property {string} puzzle empty until the first one arrives
 * @property {string} title
 * @property {string} [level]
 */

/** @typedef {[cell: number, digit: number, marks: number][]} Change what some cells held before a move */
/** @typedef {Deal & {digits?: number[], marks?: number[], past?: Change[], seconds?: number, hints?: number}} Saved */

const maxUndo = 500;

/** One puzzle and the player's progress in it. */
export class Game {
  #past;
  /** @type {Change[]} */
  #future = [];

  /** @param {Saved} saved */
  constructor({ puzzle, title, level, digits, marks, past = [], seconds = 0, hints = 0 }) {
    this.deal = { puzzle, title, level };
    const line = puzzle || ".".repeat(81);
    this.shape = shapeOf(line);
    this.clues = digitsOf(line);
    this.digits = digits ?? [...this.clues];
    this.marks = marks ?? this.clues.map(() => 0);
    this.seconds = seconds;
    this.hints = hints;
    this.#past = past;
  }

  /** @returns {Saved} */
  toJSON() {
    const { deal, digits, marks, seconds, hints } = this;
    return { ...deal, digits, marks, past: this.#past, seconds, hints };
  }

  /** Returns the game as the API takes it for a hint. */
  position() {
    const { shape, digits } = this;
    const marks = this.marks.map((set, cell) => shape.digitsIn(digits[cell] ? 0 : set));
    return { puzzle: this.deal.puzzle, entries: shape.line(digits), marks };
  }

  get solved() {
    return !this.digits.includes(0) && !this.shape.cells.some((cell) => this.shape.clashes(this.digits, cell));
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /**
   * Makes some edits as one move, which undo takes back whole.
   * @param {() => void} edit
   */
  move(edit) {
    const before = this.#contents(this.shape.cells);
    edit();
    const change = before.filter(([cell, digit, marks]) => digit !== this.digits[cell] || marks !== this.marks[cell]);
    if (change.length === 0) return;
    this.#past = [...this.#past.slice(1 - maxUndo), change];
    this.#future = [];
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * Fills a cell, and rubs the digit out of its peers' marks unless it clashes.
   * @param {number} cell
   * @param {number} digit
   */
  place(cell, digit) {
    if (this.clues[cell]) return;
    this.digits[cell] = digit;
    if (this.shape.clashes(this.digits, cell)) return;
    for (const peer of this.shape.peers[cell]) this.marks[peer] &= ~bitOf(digit);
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
    if (!this.digits[cell]) this.marks[cell] ^= bitOf(digit);
  }

  /**
   * Returns a cell's own marks or, where it has none, every digit that could go there.
   * @param {number} cell
   */
  candidates(cell) {
    return this.digits[cell] ? 0 : this.marks[cell] || this.shape.candidates(this.digits, cell);
  }

  /** Gives marks to every empty cell that has none. */
  markAll() {
    this.marks = this.shape.cells.map((cell) => this.candidates(cell));
  }

  clear() {
    this.digits = [...this.clues];
    this.marks = this.clues.map(() => 0);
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
    if (!change) return;
    to.push(this.#contents(change.map(([cell]) => cell)));
    for (const [cell, digit, marks] of change) [this.digits[cell], this.marks[cell]] = [digit, marks];
  }
}

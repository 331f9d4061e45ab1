import { lineOf } from "./board/grid.js";
import { attempt } from "./board/storage.js";
import { cellName } from "./board/words.js";

/** @typedef {{cells: number[], sum: number}} Cage a sum of 0 is none */
/** @typedef {{size: number, rule: string, digits: number[], cages: Cage[]}} Typed */

const key = "sudoku.draft";

/**
 * @param {number} size
 * @returns {Typed}
 */
export const emptyGrid = (size, rule = "") => ({ size, rule, digits: Array(size * size).fill(0), cages: [] });

/** A puzzle that is being typed in. It outlasts a reload. */
export class Draft {
  /** @type {Typed} */
  typed = attempt(() => {
    const saved = JSON.parse(localStorage[key]);
    return saved.digits.length === saved.size ** 2 && Array.isArray(saved.cages) ? saved : undefined;
  }) ?? emptyGrid(9);

  /** @type {string[]} */
  #past = [];

  get canUndo() {
    return this.#past.length > 0;
  }

  get line() {
    return lineOf(this.typed.digits) + this.rules;
  }

  /** The part of the line that follows the cells. */
  get rules() {
    const { size, rule, cages } = this.typed;
    /** @param {number} cell */
    const name = (cell) => cellName({ row: Math.floor(cell / size) + 1, col: (cell % size) + 1 });
    const killers = cages.map(({ cells, sum }) => `~killer${sum ? `=${sum}` : ""}@${cells.map(name).join("")}`);
    return (rule && `~${rule}`) + killers.join("");
  }

  /** @param {number} cell */
  cageOf(cell) {
    return this.typed.cages.find(({ cells }) => cells.includes(cell));
  }

  /** @param {(typed: Typed) => unknown} edit */
  change(edit) {
    const before = JSON.stringify(this.typed);
    edit(this.typed);
    this.typed.cages = this.typed.cages.filter(({ cells }) => cells.length > 0);
    if (JSON.stringify(this.typed) !== before) this.#past.push(before);
    this.#save();
  }

  undo() {
    const before = this.#past.pop();
    if (before) this.typed = JSON.parse(before);
    this.#save();
  }

  #save() {
    attempt(() => localStorage.setItem(key, JSON.stringify(this.typed)));
  }
}

import { capitalize } from "./board/words.js";

/** @import { Axis } from "./board/board.js" */
/** @import { Shape } from "./board/grid.js" */

/**
 * What Build's board shows, and the words for it.
 * @typedef {object} Frame
 * @property {number[]} digits
 * @property {string} story
 * @property {(cell: number) => boolean} [isFresh]
 * @property {number[]} [clashes]
 */

export const lineNames = { row: "row", col: "column" };
const groupNames = { row: "band", col: "stack" };

/** A 9×9 grid from the shift method, and the swaps made in it since. */
export class ShiftGrid {
  #shape;
  #pattern;
  #order;
  #swapped = false;

  /**
   * @param {Shape} shape
   * @param {number[]} digits
   * @param {string} pattern
   */
  constructor(shape, digits, pattern) {
    this.#shape = shape;
    this.digits = digits;
    this.#pattern = pattern;
    // Both patterns run down the columns of the first box.
    const firstBox = shape.cells.filter((cell) => shape.region(cell) === 0);
    this.#order = firstBox.sort((a, b) => shape.col(a) - shape.col(b)).map((cell) => digits[cell]);
  }

  /**
   * @param {number} count how many digits to show
   * @returns {Frame}
   */
  filledTo(count) {
    const placed = this.#order.slice(0, count);
    const digits = this.digits.map((digit) => (placed.includes(digit) ? digit : 0));
    return { digits, isFresh: (cell) => digits[cell] === placed.at(-1), story: this.#story(count) };
  }

  /**
   * @param {Axis} axis
   * @param {number} index
   * @returns {Frame}
   */
  picked(axis, index) {
    const story = `Now pick the ${lineNames[axis]} to swap with ${lineNames[axis]} ${index + 1}.`;
    return { digits: this.digits, isFresh: (cell) => this.#shape[axis](cell) === index, story };
  }

  /**
   * Swaps two lines. Across bands or stacks it leaves the grid as it is, and marks what would clash.
   * @param {Axis} axis
   * @param {number} a
   * @param {number} b a later line
   * @returns {Frame}
   */
  swap(axis, a, b) {
    const shape = this.#shape;
    const stride = axis === "row" ? shape.size : 1;
    const shift = new Map([[a, (b - a) * stride], [b, (a - b) * stride]]);
    /** @param {number} cell */
    const partner = (cell) => cell + (shift.get(shape[axis](cell)) ?? 0);
    /** @param {number} cell */
    const isFresh = (cell) => partner(cell) !== cell;
    const swapped = shape.cells.map((cell) => this.digits[partner(cell)]);

    const [lines, group] = [`${capitalize(lineNames[axis])}s ${a + 1} and ${b + 1}`, groupNames[axis]];
    if (shape.region(a * stride) === shape.region(b * stride)) {
      [this.digits, this.#swapped] = [swapped, true];
      return { digits: swapped, isFresh, story: `${lines} swapped. They share a ${group}, so every box keeps its digits and the grid is still solved.` };
    }
    const first = shape.cells.find((cell) => shape.clashes(swapped, cell));
    if (first === undefined) {
      const story = `${lines} lie in different ${group}s. Here the boxes would survive by luck, but most would break, so nothing has moved.`;
      return { digits: this.digits, isFresh, story };
    }
    const [box, digit] = [shape.region(first), swapped[first]];
    const clashes = shape.cells.filter((cell) => shape.region(cell) === box && swapped[cell] === digit).map(partner);
    const story = `${lines} can’t swap: they lie in different ${group}s, so their digits would change boxes. ` +
      `Box ${box + 1} would hold both marked ${digit}s, so nothing has moved.`;
    return { digits: this.digits, isFresh, clashes, story };
  }

  /** @param {number} count */
  #story(count) {
    const [previous, digit] = [this.#order[count - 2], this.#order[count - 1]];
    if (count === 0) return "Each digit will go into all nine boxes, with nothing to search for and nothing to take back.";
    if (this.#swapped) return `Your swaps have moved the ${digit}s, but each row, column and box still has one. Watch starts again with no swaps.`;
    if (count === 1) return `Put ${digit} in every box. Shifting it from box to box gives each one its own row and column.`;
    if (count === 9) return `${digit} takes the last cell of every box, and the grid is solved. Now swap some rows or columns.`;
    if (this.#pattern === "carry") return `Put ${digit} under each ${previous}. Off the bottom of a box, it carries to the top of the next column.`;
    if (count % 3 === 1) return `That column of each box is full, so ${digit} starts the next one, level with ${this.#order[count - 4]}.`;
    return `Put ${digit} under each ${previous}. Off the bottom of a box, it wraps to the top of the same column.`;
  }
}

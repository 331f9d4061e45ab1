const symbols = ".123456789ABCDEFGHIJKLMNOP";

/** @param {number} digit */
export const symbolOf = (digit) => symbols[digit];

/**
 * Returns the digit that a character stands for, or 0.
 * @param {string} symbol
 */
export const digitOf = (symbol) => (symbol.length === 1 ? Math.max(symbols.indexOf(symbol.toUpperCase()), 0) : 0);

/**
 * Pencil marks are a set of these bits.
 * @param {number} digit
 */
export const bitOf = (digit) => 1 << (digit - 1);

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, i) => i);

/** The layout of a board. A cell is its index in reading order. */
export class Shape {
  /**
   * @param {number} boxRows
   * @param {number} boxCols
   */
  constructor(boxRows, boxCols) {
    this.boxRows = boxRows;
    this.boxCols = boxCols;
    this.size = boxRows * boxCols;
    this.digits = range(this.size).map((i) => i + 1);
    this.cells = range(this.size ** 2);
    /** For each cell, the others that share a house with it. */
    this.peers = this.cells.map((a) => this.cells.filter((b) => a !== b && this.#shareHouse(a, b)));
  }

  /** @param {number} cell */
  row = (cell) => Math.floor(cell / this.size);

  /** @param {number} cell */
  col = (cell) => cell % this.size;

  /** @param {number} cell */
  box = (cell) =>
    Math.floor(this.row(cell) / this.boxRows) * this.boxRows + Math.floor(this.col(cell) / this.boxCols);

  /** @param {{row: number, col: number}} place counted from 1, as in the API */
  cellAt = ({ row, col }) => (row - 1) * this.size + col - 1;

  /**
   * Reports whether a cell's digit stands twice in a house.
   * @param {number[]} digits
   * @param {number} cell
   */
  clashes(digits, cell) {
    return digits[cell] !== 0 && this.peers[cell].some((peer) => digits[peer] === digits[cell]);
  }

  /**
   * Returns the marks for the digits that no peer of a cell holds.
   * @param {number[]} digits
   * @param {number} cell
   */
  candidates(digits, cell) {
    return this.peers[cell].reduce((marks, peer) => (digits[peer] ? marks & ~bitOf(digits[peer]) : marks), 2 ** this.size - 1);
  }

  /** @param {number} marks */
  digitsIn(marks) {
    return this.digits.filter((digit) => marks & bitOf(digit));
  }

  /**
   * Returns the line that the API reads.
   * @param {number[]} digits
   */
  line(digits) {
    const cells = digits.map(symbolOf).join("");
    return this.boxRows === usualBoxRows(this.size) ? cells : `${cells} ${this.boxRows}x${this.boxCols}`;
  }

  /**
   * @param {number} a
   * @param {number} b
   */
  #shareHouse(a, b) {
    return this.row(a) === this.row(b) || this.col(a) === this.col(b) || this.box(a) === this.box(b);
  }
}

/** @param {number} size */
const usualBoxRows = (size) => [5, 4, 3, 2].find((rows) => rows * rows <= size && size % rows === 0) ?? 1;

/**
 * Returns the digits of a line from the API, with 0 for a blank.
 * @param {string} line
 */
export const digitsOf = (line) => [...line.split(" ")[0]].map(digitOf);

/** @param {string} line from the API */
export function shapeOf(line) {
  const [cells, box] = line.split(" ");
  const size = Math.sqrt(cells.length);
  const boxRows = box ? parseInt(box, 10) : usualBoxRows(size);
  return new Shape(boxRows, size / boxRows);
}

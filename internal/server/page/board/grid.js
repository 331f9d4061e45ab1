/** @import { Scene } from "./scene.js" */

/**
 * What the engine says of a board.
 * @typedef {object} BoardFacts
 * @property {Scene} scene
 * @property {number} size the number of digits
 * @property {number[]} grids the first cell of each grid that the board is made of
 * @property {number[][]} groups the cells in which no digit repeats
 * @property {number[]} allowed the marks that each cell of an empty board can have
 * @property {string} variant its heading, such as "Diagonal + Kropki"
 * @property {{name: string, title: string, about: string}[]} rules the kinds that a variant adds
 * @property {string[]} [notes] keys to its figures
 * @property {boolean} hasCages
 * @property {boolean} [hasCorners] whether circles lie on the corners of cells
 */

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

/**
 * Returns the cells of a line from the API, without the boxes or rules that may follow them.
 * @param {string} line
 */
export const cellsOf = (line) => line.split(/[ ~]/)[0];

/**
 * Returns the digits of a line from the API, with 0 for a blank.
 * @param {string} line
 */
export const digitsOf = (line) => [...cellsOf(line)].map(digitOf);

/** @param {number[]} digits */
export const lineOf = (digits) => digits.map(symbolOf).join("");

/** The region of a place between the grids of a board. */
const hole = -1;

/** A board and its rules. A cell is its index in reading order, and the holes between grids count too. */
export class Shape {
  /** @param {BoardFacts} facts */
  constructor({ scene, size, grids, groups, allowed, variant, rules, notes = [], hasCages, hasCorners }) {
    this.scene = scene;
    this.heading = variant;
    this.rules = rules;
    this.notes = notes;
    this.allowed = allowed;
    this.size = size;
    this.grids = grids;
    this.digits = range(this.size).map((i) => i + 1);
    this.cells = range(scene.rows * scene.cols);
    /** For each cell, the others that cannot hold the same digit. */
    this.peers = this.cells.map((cell) =>
      [...new Set(groups.filter((group) => group.includes(cell)).flat())].filter((peer) => peer !== cell),
    );
    const cols = Math.ceil(Math.sqrt(this.size));
    const side = Math.max(0.05, hasCages ? 0.11 : 0, hasCorners ? 0.19 : 0);
    /** Where the pencil marks lie in a cell. The margins, in cells, keep them clear of a cage, its sum and a quadruple's digits. */
    this.markGrid = { cols, rows: Math.ceil(this.size / cols), top: hasCages ? 0.27 : side, side };
  }

  get isOverlapping() {
    return this.grids.length > 1;
  }

  get isVariant() {
    return this.rules.length > 0;
  }

  /** @param {number} cell */
  row = (cell) => Math.floor(cell / this.scene.cols);

  /** @param {number} cell */
  col = (cell) => cell % this.scene.cols;

  /** @param {number} cell */
  region = (cell) => this.scene.regions[cell];

  /** @param {{row: number, col: number}} place counted from 1, as in the API */
  cellAt = ({ row, col }) => (row - 1) * this.scene.cols + col - 1;

  /**
   * Undoes cellAt.
   * @param {number} cell
   */
  placeOf = (cell) => ({ row: this.row(cell) + 1, col: this.col(cell) + 1 });

  /** @param {number} cell */
  isHole = (cell) => this.region(cell) === hole;

  /**
   * Returns the cells of a step's row, column or region, and none for a house of another kind.
   * @param {{kind: string, number: number}} house counted from 1, on through the grids
   */
  cellsIn({ kind, number }) {
    const { row, col, region, size } = this;
    const corner = this.grids[Math.floor((number - 1) / size)];
    const partOf = new Map([["row", row], ["column", col], ["box", region], ["region", region]]).get(kind);
    if (!partOf) return [];
    const grid = range(size * size).map((i) => corner + Math.floor(i / size) * this.scene.cols + (i % size));
    const parts = [...new Set(grid.map(partOf))].sort((a, b) => a - b);
    return grid.filter((cell) => partOf(cell) === parts[(number - 1) % size]);
  }

  /**
   * Reports whether a peer of a cell holds its digit too.
   * @param {number[]} digits
   * @param {number} cell
   */
  clashes(digits, cell) {
    return digits[cell] !== 0 && this.peers[cell].some((peer) => digits[peer] === digits[cell]);
  }

  /**
   * Returns the marks for the digits that the peers of a cell hold.
   * @param {number[]} digits
   * @param {number} cell
   */
  seen(digits, cell) {
    return this.peers[cell].reduce((marks, peer) => (digits[peer] ? marks | bitOf(digits[peer]) : marks), 0);
  }

  /** @param {number} marks */
  digitsIn(marks) {
    return this.digits.filter((digit) => marks & bitOf(digit));
  }
}

/** An empty square, which holds a board's place until the engine has answered. */
export const noShape = new Shape({
  scene: { rows: 9, cols: 9, regions: [], margin: { top: 0, right: 0, bottom: 0, left: 0 }, below: [], thin: [], thick: [], above: [] },
  size: 9,
  grids: [0],
  groups: [],
  allowed: [],
  variant: "",
  rules: [],
  hasCages: false,
});

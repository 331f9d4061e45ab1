import { make, makeSVG } from "./dom.js";
import { range, symbolOf } from "./grid.js";
import { layersOf } from "./scene.js";

/** @import { Shape } from "./grid.js" */
/** @import { Scene } from "./scene.js" */

/**
 * How to draw a cell.
 * @typedef {object} Look
 * @property {number} digit
 * @property {Record<string, boolean>} states the classes of board.css
 * @property {Map<number, string>} [marks] the class of each pencil mark
 */

/** @typedef {{cell: number, digit: number}} Candidate */
/** @typedef {{from: Candidate, to: Candidate, strong: boolean}} Link */
/** @typedef {"row" | "col"} Axis */

/** What a screen reader says for the states that colour shows. */
const spoken = new Map([
  ["clue", "clue"],
  ["clash", "clashes"],
  ["fresh", "new"],
  ["reason", "part of the hint"],
  ["place", "to be placed"],
  ["remove", "to be removed"],
]);

/** A grid on the page, in which the pointer and the arrow keys select a cell. */
export class Board {
  selected = 0;
  onSelect = () => {};
  #shape;
  #cells;
  #host;
  #layers = make("div", { class: "layers", "aria-hidden": "true" });
  #links = makeSVG("svg", { class: "links", "aria-hidden": "true" });
  /** @type {string[]} */
  #drawn = [];

  /**
   * @param {HTMLElement} host
   * @param {Shape} shape
   * @param {(axis: Axis, index: number) => HTMLElement} label makes what stands beside a row or above a column
   */
  constructor(host, shape, label = (_, index) => make("span", { "aria-hidden": "true" }, String(index + 1))) {
    const { size } = shape;
    this.#host = host;
    this.#shape = shape;
    this.#cells = shape.cells.map((cell) => this.#makeCell(cell));
    const rows = range(size).map((row) =>
      make("div", { class: "row", role: "row" }, ...this.#cells.slice(row * size, (row + 1) * size)),
    );
    const grid = make("div", { class: "cells", role: "grid", "aria-label": `${size} by ${size} grid` }, ...rows);
    grid.addEventListener("keydown", (event) => this.#move(event));
    this.#links.setAttribute("viewBox", `0 0 ${size} ${size}`);
    grid.append(this.#layers, this.#links);

    host.classList.add("board");
    host.style.setProperty("--size", String(size));
    host.style.setProperty("--box-rows", String(shape.boxRows));
    host.style.setProperty("--box-cols", String(shape.boxCols));
    host.replaceChildren(
      make("div", { class: "axis cols" }, ...range(size).map((i) => label("col", i))),
      make("div", { class: "axis rows" }, ...range(size).map((i) => label("row", i))),
      grid,
    );
  }

  /**
   * Draws the borders and figures, and makes room for those that lie outside.
   * @param {Scene} scene
   */
  showScene(scene) {
    const { cols, margin } = scene;
    this.#host.style.setProperty("--columns", `${margin.left}fr minmax(0, ${cols}fr) ${margin.right}fr`);
    this.#host.style.setProperty("--margin-top", String(margin.top));
    this.#host.style.setProperty("--margin-bottom", String(margin.bottom));
    this.#layers.replaceChildren(...layersOf(scene));
  }

  /** @param {number} cell */
  select(cell) {
    this.#cells[this.selected].tabIndex = -1;
    this.#cells[cell].tabIndex = 0;
    this.selected = cell;
    this.onSelect();
  }

  focus() {
    this.#cells[this.selected].focus({ preventScroll: true });
  }

  /**
   * @param {(cell: number) => Look} lookOf
   * @param {Link[]} links
   */
  draw(lookOf, links = []) {
    for (const cell of this.#shape.cells) this.#drawCell(cell, lookOf(cell));
    this.#links.replaceChildren(...links.map((link) => this.#makeLink(link)));
  }

  /**
   * Returns what a screen reader says of a cell.
   * @param {number} cell
   */
  describe(cell) {
    return this.#cells[cell].ariaLabel ?? "";
  }

  /** @param {number} cell */
  #makeCell(cell) {
    const shape = this.#shape;
    const [row, col] = [shape.row(cell), shape.col(cell)];
    const element = make("div", { role: "gridcell", tabindex: cell === this.selected ? "0" : "-1" });
    element.style.setProperty("--box", String(shape.box(cell)));
    element.style.setProperty("--diagonal", String(row + col));
    // A screen reader may move the focus without a click, or click without moving it.
    for (const type of ["focus", "click"]) element.addEventListener(type, () => this.select(cell));
    return element;
  }

  /**
   * @param {number} cell
   * @param {Look} look
   */
  #drawCell(cell, { digit, states, marks = new Map() }) {
    const element = this.#cells[cell];
    const classes = Object.keys(states).filter((state) => states[state]);
    element.className = ["cell", ...classes].join(" ");
    element.ariaSelected = String(Boolean(states.selected));
    element.ariaLabel = [
      `Row ${this.#shape.row(cell) + 1}`,
      `column ${this.#shape.col(cell) + 1}`,
      digit ? symbolOf(digit) : "empty",
      ...classes.flatMap((state) => spoken.get(state) ?? []),
      ...[...marks].map(([mark, state]) => `mark ${symbolOf(mark)} ${spoken.get(state) ?? ""}`.trim()),
    ].join(", ");

    // Replacing the same content would restart its animation, and lose a click on it.
    const content = JSON.stringify([digit, ...marks]);
    if (content === this.#drawn[cell]) return;
    this.#drawn[cell] = content;
    if (digit) {
      element.replaceChildren(make("span", { class: "digit", "aria-hidden": "true" }, symbolOf(digit)));
    } else if (marks.size > 0) {
      const slots = this.#shape.digits.map((mark) =>
        make("span", { class: marks.get(mark) ?? "" }, marks.has(mark) ? symbolOf(mark) : ""),
      );
      element.replaceChildren(make("span", { class: "marks", "aria-hidden": "true" }, ...slots));
    } else {
      element.replaceChildren();
    }
  }

  /** @param {Link} link */
  #makeLink({ from, to, strong }) {
    const [a, b] = [this.#centre(from), this.#centre(to)];
    const markRadius = 0.16 / Math.hypot(b.x - a.x, b.y - a.y);
    const [dx, dy] = [(b.x - a.x) * markRadius, (b.y - a.y) * markRadius];
    return makeSVG("line", { x1: a.x + dx, y1: a.y + dy, x2: b.x - dx, y2: b.y - dy, class: strong ? "strong" : "weak" });
  }

  /**
   * Returns where board.css puts a pencil mark, measured in cells.
   * @param {Candidate} candidate
   */
  #centre({ cell, digit }) {
    const { boxRows, boxCols, row, col } = this.#shape;
    return {
      x: col(cell) + 0.06 + (0.9 * (((digit - 1) % boxCols) + 0.5)) / boxCols,
      y: row(cell) + 0.06 + (0.9 * (Math.floor((digit - 1) / boxCols) + 0.5)) / boxRows,
    };
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const { size } = this.#shape;
    const [row, col] = [this.#shape.row(this.selected), this.#shape.col(this.selected)];
    const target = new Map([
      ["ArrowUp", [row - 1, col]],
      ["ArrowDown", [row + 1, col]],
      ["ArrowLeft", [row, col - 1]],
      ["ArrowRight", [row, col + 1]],
      ["Home", [row, 0]],
      ["End", [row, size - 1]],
    ]).get(event.key);
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [toRow, toCol] = target.map((index) => (index + size) % size);
    this.#cells[toRow * size + toCol].focus();
  }
}

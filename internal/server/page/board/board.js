import { makeArrows } from "./arrows.js";
import { make, makeSVG } from "./dom.js";
import { range, symbolOf } from "./grid.js";
import { layersOf, leaveGaps } from "./scene.js";

/** @import { Arrow } from "./arrows.js" */
/** @import { Shape } from "./grid.js" */
/** @import { Scene } from "./scene.js" */

/**
 * How to draw a cell.
 * @typedef {object} Look
 * @property {number} digit
 * @property {Record<string, boolean>} states the classes of style-board.js
 * @property {Map<number, string>} [marks] the class of each pencil mark
 */

/** @typedef {"row" | "col"} Axis */

/** What a screen reader says for the states that colour shows. */
const spoken = new Map([
  ["clue", "clue"],
  ["clash", "clashes"],
  ["fresh", "new"],
  ["caging", "in this cage"],
  ["reason", "part of the hint"],
  ["on", "true in the chain"],
  ["off", "false in the chain"],
  ["place", "to be placed"],
  ["remove", "to be removed"],
]);

/** The fewest pixels across in which a pencil mark can be read. */
const markWidth = 8;

/** A grid on the page, in which the pointer and the arrow keys select a cell. */
export class Board {
  selected;
  onSelect = () => {};
  /** Is called for a click on a cell, once that is selected, and only once for a double tap. */
  onTap = () => {};
  #tapped = -1;
  #shape;
  /** The element that scrolls when the board is zoomed. */
  #frame;
  #layers = make("div", { "class": "layers", "aria-hidden": "true" });
  #cells;
  #links = makeSVG("svg", { class: "links", "aria-hidden": "true" });
  /** @type {string[]} */
  #drawn = [];

  /**
   * @param {HTMLElement} host
   * @param {Shape} shape
   * @param {(axis: Axis, index: number) => HTMLElement} label makes what stands beside a row or above a column
   */
  constructor(host, shape, label = (_, index) => make("span", { "aria-hidden": "true" }, String(index + 1))) {
    const { scene, markGrid } = shape;
    const { rows, cols, margin } = scene;
    this.#shape = shape;
    this.#frame = host.parentElement ?? host;
    this.selected = shape.cells.findIndex((cell) => !shape.isHole(cell));
    this.#cells = shape.cells.map((cell) => this.#makeCell(cell));
    const lines = range(rows).map((row) =>
      make("div", { class: "row", role: "row" }, ...this.#cells.slice(row * cols, (row + 1) * cols)),
    );
    const grid = make("div", { class: "cells", role: "grid", "aria-label": `${rows} by ${cols} grid` }, ...lines);
    grid.addEventListener("keydown", (event) => {
      if (!event.altKey && !event.metaKey && this.move(event.key)) event.preventDefault();
    });
    this.#links.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    grid.append(this.#layers, this.#links);
    this.drawScene(scene);

    host.classList.add("board");
    host.classList.toggle("overlapping", shape.isOverlapping);
    const properties = {
      "rows": rows,
      "cols": cols,
      "columns": `${margin.left}fr minmax(0, ${cols}fr) ${margin.right}fr`,
      "margin-top": margin.top,
      "margin-bottom": margin.bottom,
      "mark-rows": markGrid.rows,
      "mark-cols": markGrid.cols,
      "mark-top": markGrid.top,
      "mark-side": markGrid.side,
    };
    for (const [name, value] of Object.entries(properties)) host.style.setProperty(`--${name}`, String(value));
    host.replaceChildren(
      make("div", { class: "axis cols" }, ...range(cols).map((i) => label("col", i))),
      make("div", { class: "axis rows" }, ...range(rows).map((i) => label("row", i))),
      grid,
    );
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

  get zoomed() {
    return this.#frame.classList.contains("zoomed");
  }

  set zoomed(zoomed) {
    this.#frame.classList.toggle("zoomed", zoomed);
    this.centre();
  }

  /** Whether pencil marks would be too small to read. */
  get isCramped() {
    const width = this.#cells[this.selected].offsetWidth;
    return width > 0 && width / this.#shape.markGrid.cols < markWidth;
  }

  /** @param {Scene} scene */
  drawScene(scene) {
    this.#layers.replaceChildren(...layersOf(scene, !this.#shape.isOverlapping));
  }

  /**
   * Scrolls the frame of a zoomed board, and not the page, to have a cell in its middle.
   * @param {number} cell
   */
  centre(cell = this.selected) {
    const frame = this.#frame;
    const [inner, outer] = [this.#cells[cell].getBoundingClientRect(), frame.getBoundingClientRect()];
    frame.scrollBy((inner.left + inner.right - outer.left - outer.right) / 2, (inner.top + inner.bottom - outer.top - outer.bottom) / 2);
  }

  /**
   * @param {(cell: number) => Look} lookOf
   * @param {Arrow[]} arrows
   */
  draw(lookOf, arrows = []) {
    const { cells, isHole, row, col } = this.#shape;
    const filled = [];
    const looks = new Map(cells.filter((cell) => !isHole(cell)).map((cell) => [cell, lookOf(cell)]));
    for (const [cell, look] of looks) {
      this.#drawCell(cell, look);
      if (look.digit) filled.push({ x: col(cell) + 0.5, y: row(cell) + 0.5 });
    }
    leaveGaps(this.#layers, filled);
    this.#links.replaceChildren(...makeArrows(arrows, looks, this.#shape));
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
    if (shape.isHole(cell)) return make("div", { "role": "gridcell", "aria-disabled": "true" });
    const [row, col] = [shape.row(cell), shape.col(cell)];
    const element = make("div", { role: "gridcell", tabindex: cell === this.selected ? "0" : "-1" });
    element.style.setProperty("--region", String(shape.region(cell)));
    element.style.setProperty("--diagonal", String(row + col));
    // A screen reader may move the focus without a click, or click without moving it.
    for (const type of ["focus", "click"]) element.addEventListener(type, () => this.select(cell));
    element.addEventListener("click", ({ detail }) => {
      if (detail < 2 || this.#tapped !== cell) this.onTap();
      this.#tapped = cell;
    });
    return element;
  }

  /**
   * @param {number} cell
   * @param {Look} look
   */
  #drawCell(cell, { digit, states, marks = new Map() }) {
    const element = this.#cells[cell];
    const classes = Object.keys(states).filter((state) => states[state]);
    const marked = this.#shape.digits.filter((mark) => marks.has(mark));
    element.className = ["cell", ...classes].join(" ");
    element.ariaSelected = String(Boolean(states.selected));
    element.ariaLabel = [
      `Row ${this.#shape.row(cell) + 1}`,
      `column ${this.#shape.col(cell) + 1}`,
      digit ? symbolOf(digit) : "empty",
      ...classes.flatMap((state) => spoken.get(state) ?? []),
      ...(marked.length > 0 ? [`${marked.length > 1 ? "marks" : "mark"} ${marked.map(symbolOf).join(", ")}`] : []),
      ...[...marks].flatMap(([mark, state]) => (spoken.has(state) ? `${symbolOf(mark)} ${spoken.get(state)}` : [])),
    ].join(", ");

    // Replacing the same content would restart its animation, and lose a click on it.
    const content = JSON.stringify([digit, ...marks]);
    if (content === this.#drawn[cell]) return;
    this.#drawn[cell] = content;
    if (digit) {
      element.replaceChildren(make("span", { class: "digit", "aria-hidden": "true" }, symbolOf(digit)));
    } else if (marks.size > 0) {
      const slots = this.#shape.digits.map((mark) =>
        make("span", { class: marks.get(mark) ?? "" }, marks.has(mark) ? `${symbolOf(mark)} ` : ""),
      );
      element.replaceChildren(make("span", { class: "marks", "aria-hidden": "true" }, ...slots));
    } else {
      element.replaceChildren();
    }
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it is one that moves the selection
   */
  move(key) {
    const { cells, row, col, isHole } = this.#shape;
    /** @param {(cell: number) => number} lineOf */
    const along = (lineOf) => cells.filter((cell) => lineOf(cell) === lineOf(this.selected) && !isHole(cell));
    /** @type {(line: number[], step: number) => number | undefined} It wraps round at the ends. */
    const next = (line, step) => line.at((line.indexOf(this.selected) + step) % line.length);
    const [across, down] = [along(row), along(col)];
    const target = new Map([
      ["ArrowUp", next(down, -1)],
      ["ArrowDown", next(down, 1)],
      ["ArrowLeft", next(across, -1)],
      ["ArrowRight", next(across, 1)],
      ["Home", across[0]],
      ["End", across.at(-1)],
    ]).get(key);
    if (target === undefined) return false;
    this.select(target);
    this.#cells[target].focus();
    return true;
  }
}

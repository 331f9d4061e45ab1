import { Board } from "./board.js";
import { generate, grid, sceneOf } from "./client.js";
import { byId, capitalize, find, make, onClick, onSubmit, Task, valuesOf } from "./dom.js";
import { digitsOf, Shape } from "./grid.js";

/** @import { Axis } from "./board.js" */

const pace = 1100; // milliseconds a digit

const words = {
  row: { line: "row", group: "band" },
  col: { line: "column", group: "stack" },
};

/** Shows the shift method at work: fill a grid, swap its lines, and dig a puzzle from it. */
export class BuildView {
  #shape = new Shape(3, 3);
  #form = find("#build-form", HTMLFormElement);
  #progress = find("#build-progress", HTMLInputElement);
  #playLink = find("#dig-play", HTMLAnchorElement);
  #task = new Task(byId("build-view"), byId("build-error"));
  /** @type {Record<Axis, HTMLElement[]>} */
  #handles = { row: [], col: [] };
  #board = new Board(byId("build-board"), this.#shape, (axis, index) => this.#makeHandle(axis, index));
  #grid = this.#shape.cells.map(() => 0);
  #order = this.#shape.digits;
  #pattern = "wrap";
  /** @type {{axis: Axis, index: number} | undefined} */
  #picked;
  #timer = 0;

  constructor() {
    onSubmit(this.#form, () => this.watch());
    this.#form.addEventListener("change", ({ target }) => target !== this.#progress && this.watch());
    this.#progress.addEventListener("input", () => this.#fill(this.#progress.valueAsNumber));
    onClick("build-shuffle", () => this.#shuffle());
    onClick("build-break", () => this.#swap("row", 2, 3));
    onSubmit(find("#dig-form", HTMLFormElement), (flags) => this.#dig(flags));
    this.#fill(0);
    const sceneTask = new Task(byId("build-board"), byId("build-error"));
    sceneTask.run(async (signal) => this.#board.showScene(await sceneOf(this.#shape, signal)));
  }

  /** Fills the board one digit at a time. */
  watch() {
    const { digits = "", pattern } = valuesOf(this.#form);
    clearTimeout(this.#timer);
    this.#task.run(async (signal) => {
      this.#grid = digitsOf(await grid({ method: "shift", swaps: "0", digits, pattern }, signal));
      // Both patterns run down the columns of the first box.
      this.#order = [0, 9, 18, 1, 10, 19, 2, 11, 20].map((cell) => this.#grid[cell]);
      this.#pattern = pattern;
      this.#fillFrom(1);
    });
  }

  #shuffle() {
    const order = [...this.#shape.digits];
    for (let i = order.length - 1; i > 0; i--) {
      const j = Math.floor(Math.random() * (i + 1));
      [order[i], order[j]] = [order[j], order[i]];
    }
    find("#build-form [name=digits]", HTMLInputElement).value = order.join("");
    this.watch();
  }

  /** @param {number} count */
  #fillFrom(count) {
    this.#fill(count);
    if (count < 9) this.#timer = window.setTimeout(() => this.#fillFrom(count + 1), pace);
  }

  /** @param {number} count how many digits to show */
  #fill(count) {
    const placed = this.#order.slice(0, count);
    const digits = this.#grid.map((digit) => (placed.includes(digit) ? digit : 0));
    this.#show(digits, (cell) => digits[cell] === placed.at(-1), this.#story(count));
    this.#progress.valueAsNumber = count;
  }

  /** @param {number} count */
  #story(count) {
    const [previous, digit] = [this.#order[count - 2], this.#order[count - 1]];
    if (count === 0) return "Each digit will go into all nine boxes, with nothing to search for and nothing to take back.";
    if (count === 1) return `Put ${digit} in every box. Shifting it from box to box gives each one its own row and column.`;
    if (count === 9) return `${digit} takes the last cell of every box, and the grid is solved. Now swap some rows or columns.`;
    if (this.#pattern === "carry") return `Put ${digit} under each ${previous}. Off the bottom of a box, it carries to the top of the next column.`;
    if (count % 3 === 1) return `That column of each box is full, so ${digit} starts the next one, level with ${this.#order[count - 4]}.`;
    return `Put ${digit} under each ${previous}. Off the bottom of a box, it wraps to the top of the same column.`;
  }

  /**
   * @param {Axis} axis
   * @param {number} index
   */
  #makeHandle(axis, index) {
    const handle = make("button", { "aria-label": `Swap ${words[axis].line} ${index + 1}` }, String(index + 1));
    handle.addEventListener("click", () => this.#pick(axis, index));
    this.#handles[axis].push(handle);
    return handle;
  }

  /**
   * @param {Axis} axis
   * @param {number} index
   */
  #pick(axis, index) {
    const first = this.#picked;
    const { line } = words[axis];
    if (first?.axis !== axis) {
      const story = `Now pick the ${line} to swap with ${line} ${index + 1}.`;
      this.#show(this.#grid, (cell) => this.#shape[axis](cell) === index, story);
      this.#picked = { axis, index };
      this.#handles[axis][index].ariaPressed = "true";
    } else if (first.index === index) {
      this.#show(this.#grid, () => false, "Pick two rows or two columns to swap.");
    } else {
      this.#swap(axis, Math.min(first.index, index), Math.max(first.index, index));
    }
  }

  /**
   * Swaps two lines. Across bands or stacks it only shows what would happen.
   * @param {Axis} axis
   * @param {number} a
   * @param {number} b
   */
  #swap(axis, a, b) {
    const lineOf = this.#shape[axis];
    const distance = (b - a) * (axis === "row" ? 9 : 1);
    const shift = new Map([[a, distance], [b, -distance]]);
    const swapped = this.#grid.map((_, cell) => this.#grid[cell + (shift.get(lineOf(cell)) ?? 0)]);

    const { line, group } = words[axis];
    const lines = `${capitalize(line)}s ${a + 1} and ${b + 1}`;
    const clash = this.#shape.cells.find((cell) => this.#shape.clashes(swapped, cell));
    let story;
    if (Math.floor(a / 3) === Math.floor(b / 3)) {
      this.#grid = swapped;
      story = `${lines} swapped. They share a ${group}, so every box keeps its digits and the grid is still solved.`;
    } else if (clash === undefined) {
      story = `${lines} lie in different ${group}s. In this grid the boxes survive by luck, but most would break, so the swap is not kept.`;
    } else {
      story = `${lines} can’t swap: they lie in different ${group}s, so their digits change boxes. ` +
        `Box ${this.#shape.box(clash) + 1} would hold ${swapped[clash]} twice. The swap is not kept.`;
    }
    this.#show(swapped, (cell) => shift.has(lineOf(cell)), story);
  }

  /** @param {Record<string, string>} flags */
  #dig(flags) {
    clearTimeout(this.#timer);
    this.#task.run(async (signal) => {
      const { puzzle, clues } = await generate({ ...flags, from: this.#shape.line(this.#grid) }, signal);
      this.#show(digitsOf(puzzle), () => false, `${clues} clues are left, and the grid that you built is their only solution.`);
      this.#playLink.href = `?${new URLSearchParams({ puzzle })}#play`;
      this.#playLink.hidden = false;
    });
  }

  /**
   * @param {number[]} digits
   * @param {(cell: number) => boolean} isFresh
   * @param {string} story
   */
  #show(digits, isFresh, story) {
    clearTimeout(this.#timer);
    this.#picked = undefined;
    this.#progress.valueAsNumber = 9;
    this.#playLink.hidden = true;
    for (const handle of Object.values(this.#handles).flat()) handle.ariaPressed = "false";
    const clashes = this.#shape.cells.map((cell) => this.#shape.clashes(digits, cell));
    this.#board.draw((cell) => ({
      digit: digits[cell],
      states: { built: true, clash: clashes[cell], fresh: isFresh(cell) && !clashes[cell] },
    }));
    byId("build-story").textContent = story;
    byId("build-story").classList.toggle("broken", clashes.includes(true));
  }
}

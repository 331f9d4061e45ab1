import { Board } from "./board/board.js";
import { shapeOf } from "./board/deals.js";
import { make } from "./board/dom.js";
import { digitsOf, lineOf, noShape } from "./board/grid.js";
import { Task } from "./board/task.js";
import { generate, grid } from "./client.js";
import { byId, find, onClick, onSubmit, valuesOf } from "./forms.js";
import { Lobby } from "./lobby.js";
import { lineNames, ShiftGrid } from "./shift.js";

/** @import { Axis } from "./board/board.js" */
/** @import { Shape } from "./board/grid.js" */
/** @import { Frame } from "./shift.js" */

/** @typedef {(built: ShiftGrid, signal: AbortSignal) => void | Promise<void>} Action */

const pace = 1100; // milliseconds a digit

/** Shows the shift method at work: fill a grid, swap its lines, and dig a puzzle from it. */
export class BuildView {
  #form = find("#build-form", HTMLFormElement);
  #progress = find("#build-progress", HTMLInputElement);
  #playLink = find("#dig-play", HTMLAnchorElement);
  #task = new Task(byId("build-view"), byId("build-error"));
  /** @type {Record<Axis, HTMLElement[]>} */
  #handles = { row: [], col: [] };
  #board = this.#makeBoard(noShape);
  #hasShape = false;
  /** @type {{grid: ShiftGrid, form: string} | undefined} The grid, and the form's values that it was made from. */
  #built;
  /** @type {{axis: Axis, index: number} | undefined} */
  #picked;
  #timer = 0;
  #dug = "";
  /** @type {Action[]} Those that wait for the grid. */
  #waiting = [];

  /** @param {(puzzle: string) => void} play */
  constructor(play) {
    onSubmit(this.#form, () => this.#watch());
    this.#form.addEventListener("change", ({ target }) => target !== this.#progress && this.#watch());
    this.#progress.addEventListener("input", () => {
      const count = this.#progress.valueAsNumber;
      this.#withGrid((built) => this.#show(built.filledTo(count), count));
    });
    onClick("build-shuffle", () => this.#shuffle());
    onClick("build-break", () => this.#withGrid((built) => {
      this.#show(built.swap("row", 2, 3));
      for (const id of ["build-board", "build-story"]) byId(id).scrollIntoView({ block: "nearest" });
    }));
    onSubmit(find("#dig-form", HTMLFormElement), (flags) => this.#dig(flags));
    this.#playLink.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // it opens in another tab
      event.preventDefault();
      play(this.#dug);
    });
    this.#watch();
  }

  /**
   * Acts on the grid that the form describes, which it fetches if need be. Each action ends the one before,
   * but those that came while the grid was on its way are all done, in their order.
   * @param {Action} action
   */
  #withGrid(action) {
    clearTimeout(this.#timer);
    this.#waiting.push(action);
    this.#task.run("Building", async (signal) => {
      const { digits = "", pattern } = valuesOf(this.#form);
      const form = `${digits} ${pattern}`;
      if (this.#built?.form !== form) {
        if ([...digits.replace(/[\s,]/g, "")].sort().join("") !== "123456789") {
          throw new Error("Order of digits: type each of the digits 1 to 9 once, as in 738145692.");
        }
        const line = await grid({ method: "shift", swaps: "0", digits, pattern }, signal);
        const shape = await shapeOf(line, signal);
        if (!this.#hasShape) [this.#board, this.#hasShape] = [this.#makeBoard(shape), true];
        this.#built = { grid: new ShiftGrid(shape, digitsOf(line), pattern), form };
      }
      for (const next of this.#waiting.splice(0)) {
        clearTimeout(this.#timer);
        await next(this.#built.grid, signal);
      }
    });
  }

  /** Fills the board anew, one digit at a time. */
  #watch() {
    [this.#built, this.#waiting] = [undefined, []];
    this.#withGrid((built) => this.#fillFrom(built, 1));
  }

  /**
   * @param {ShiftGrid} built
   * @param {number} count
   */
  #fillFrom(built, count) {
    this.#show(built.filledTo(count), count);
    if (count < 9) this.#timer = window.setTimeout(() => this.#fillFrom(built, count + 1), pace);
  }

  #shuffle() {
    const order = [..."123456789"];
    for (let i = order.length - 1; i > 0; i--) {
      const j = Math.floor(Math.random() * (i + 1));
      [order[i], order[j]] = [order[j], order[i]];
    }
    find("#build-form [name=digits]", HTMLInputElement).value = order.join("");
    this.#watch();
  }

  /** @param {Shape} shape */
  #makeBoard(shape) {
    const board = new Board(byId("build-board"), shape, (axis, index) => {
      const handle = make("button", { "aria-label": `Swap ${lineNames[axis]} ${index + 1}` }, String(index + 1));
      handle.addEventListener("click", () => this.#withGrid((built) => this.#pick(built, axis, index)));
      this.#handles[axis][index] = handle;
      return handle;
    });
    board.draw(() => ({ digit: 0, states: { built: true } }));
    return board;
  }

  /**
   * @param {ShiftGrid} built
   * @param {Axis} axis
   * @param {number} index
   */
  #pick(built, axis, index) {
    const first = this.#picked;
    if (first?.axis !== axis) {
      this.#show(built.picked(axis, index));
      this.#picked = { axis, index };
      this.#handles[axis][index].ariaPressed = "true";
    } else if (first.index === index) {
      this.#show({ digits: built.digits, story: "Pick two rows or two columns to swap." });
    } else {
      this.#show(built.swap(axis, Math.min(first.index, index), Math.max(first.index, index)));
    }
  }

  /** @param {Record<string, string>} flags */
  #dig(flags) {
    this.#withGrid(async (built, signal) => {
      const { puzzle, clues } = await generate({ ...flags, from: lineOf(built.digits) }, signal);
      this.#show({ digits: digitsOf(puzzle), story: `${clues} clues are left, and the grid that you built is their only solution.` });
      [this.#dug, this.#playLink.href] = [puzzle, Lobby.addressOf({ puzzle })];
    });
  }

  /**
   * @param {Frame} frame
   * @param {number} count how many of the digits are placed
   */
  #show({ digits, story, isFresh = () => false, clashes = [] }, count = 9) {
    this.#picked = undefined;
    this.#progress.valueAsNumber = count;
    this.#playLink.removeAttribute("href");
    for (const handle of Object.values(this.#handles).flat()) handle.ariaPressed = "false";
    this.#board.draw((cell) => {
      const clash = clashes.includes(cell);
      return { digit: digits[cell], states: { built: true, clash, fresh: isFresh(cell) && !clash } };
    });
    byId("build-story").textContent = story;
    byId("build-story").classList.toggle("broken", clashes.length > 0);
  }
}

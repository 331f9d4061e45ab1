import { Board } from "./board/board.js";
import { readGame, shapeOf } from "./board/deals.js";
import { noShape, range } from "./board/grid.js";
import { obey } from "./board/keys.js";
import { makePad } from "./board/pad.js";
import { keepFocus } from "./board/taps.js";
import { Task } from "./board/task.js";
import { counted } from "./board/words.js";
import { fault, Refusal, solve } from "./client.js";
import { Draft, emptyGrid } from "./draft.js";
import { byId, find, onClick, setTexts, setVisible } from "./forms.js";
import { adviceFor } from "./paste.js";

/** @import { Game } from "./board/game.js" */
/** @import { Cage, Typed } from "./draft.js" */

/** The work for one verdict, of about a second. Half of a killer's cages can take far more. */
const budget = 20;
/** With more than this many cells that differ, marking them helps nobody. */
const fewCells = 8;

/** An empty grid into which a player copies a puzzle, with a verdict after every change. */
export class TypingView {
  #draft = new Draft();
  #shape = noShape;
  #board = new Board(byId("type-board"), noShape);
  #task = new Task(byId("type-verdict"), byId("type-error"));
  #size = find("#type-size", HTMLSelectElement);
  #rule = find("#type-rule", HTMLSelectElement);
  /** The empty grid and the rules that the board shows. */
  #drawn = "";
  #caging = false;
  /** @type {Cage | undefined} The cage that taps and digits go to. */
  #cage;
  /** Whether its sum is being typed. The next digit then adds to that, and the next tap begins another cage. */
  #summing = false;
  /** @type {number[]} */
  #atFault = [];
  /** @type {number | undefined} The cell that was just typed into, until anything else is done. */
  #justTyped;

  /** @param {(game: Game) => void} play */
  constructor(play) {
    const commands = {
      enter: (/** @type {number} */ digit) => this.#enter(digit),
      move: (/** @type {string} */ key) => this.#board.move(key),
      zero: () => this.#enter(0),
      space: () => (this.#caging ? this.#tap() : this.#enter(0)),
      erase: () => this.#erase(),
      undo: () => this.#undo(),
      escape: () => this.#setCaging(this.#caging),
    };
    const actions = {
      "type-digits": () => this.#setCaging(false),
      "type-cages": () => this.#setCaging(true),
      "type-next": commands.escape,
      "type-undo": commands.undo,
      "type-erase": commands.erase,
      "type-clear": () => this.#replace(emptyGrid(this.#draft.typed.size)),
      "type-play": () => this.#task.run("Opening the puzzle", async (signal) => play(await readGame("Your puzzle", this.#draft.line, signal))),
    };
    for (const [id, action] of Object.entries(actions)) onClick(id, action);
    this.#size.addEventListener("change", () => this.#replace(emptyGrid(Number(this.#size.value), this.#rule.value)));
    this.#rule.addEventListener("change", () => this.#change((typed) => (typed.rule = this.#rule.value)));
    document.addEventListener("keydown", (event) => byId("type-view").hidden || obey(event, this.#caging ? 9 : this.#draft.typed.size, commands));
    keepFocus(byId("type-view"), () => this.#board.focus());
    this.#setCaging(false);
    this.#check();
  }

  /** @param {boolean} caging */
  #setCaging(caging) {
    [this.#caging, this.#cage] = [caging, undefined];
    const digits = caging ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] : range(this.#draft.typed.size).map((i) => i + 1);
    makePad(byId("type-pad"), digits, (digit) => this.#enter(digit));
    // A sum such as 11 is two taps on one button.
    if (caging) byId("type-pad").querySelectorAll("button").forEach((button) => button.removeAttribute("data-single-tap"));
    this.#draw();
  }

  /** @param {number} digit 0 is a blank, or part of a sum */
  #enter(digit) {
    const [cell, cage] = [this.#board.selected, this.#cage];
    if (!this.#caging) {
      this.#change(({ digits }) => (digits[cell] = digit));
      this.#board.select((cell + 1) % this.#shape.cells.length);
      this.#board.focus();
      this.#justTyped = cell;
    } else if (cage) {
      const sum = this.#summing ? cage.sum * 10 + digit : digit;
      const { size } = this.#draft.typed;
      this.#summing = true;
      this.#change(() => (cage.sum = sum > (size * (size + 1)) / 2 ? digit : sum));
    }
  }

  /** Adds the selected cell to the cage in hand, takes it out, or turns to the cage that has it. */
  #tap() {
    if (!this.#caging) return;
    const cell = this.#board.selected;
    const [owner, inHand] = [this.#draft.cageOf(cell), this.#summing ? undefined : this.#cage];
    const cage = owner ?? inHand ?? { cells: [], sum: 0 };
    [this.#cage, this.#summing] = [cage, false];
    this.#change(({ cages }) => {
      if (!cages.includes(cage)) cages.push(cage);
      if (!owner) cage.cells.push(cell);
      else if (owner === inHand) cage.cells = cage.cells.filter((other) => other !== cell);
    });
  }

  #erase() {
    const { selected } = this.#board;
    if (this.#caging) {
      const cage = this.#cage ?? this.#draft.cageOf(selected);
      this.#cage = undefined;
      this.#change(() => cage?.cells.splice(0));
      return;
    }
    // Entering a digit moves on, so straight after that, or on a blank, this goes back.
    const cell = this.#justTyped ?? (this.#draft.typed.digits[selected] ? selected : Math.max(selected - 1, 0));
    this.#change(({ digits }) => (digits[cell] = 0));
    this.#board.select(cell);
    this.#board.focus();
  }

  #undo() {
    this.#draft.undo();
    this.#setCaging(this.#caging);
    this.#check();
  }

  /** @param {Typed} other */
  #replace(other) {
    this.#change((typed) => Object.assign(typed, other));
    this.#board.select(0);
    this.#setCaging(this.#caging);
  }

  /** @param {(typed: Typed) => unknown} edit */
  #change(edit) {
    this.#draft.change(edit);
    this.#check();
  }

  #check() {
    const { line, rules, typed: { size } } = this.#draft;
    [this.#atFault, this.#justTyped] = [[], undefined];
    find("#type-play", HTMLButtonElement).disabled = true;
    this.#draw();
    this.#task.run("Checking the puzzle", async (signal) => {
      const empty = ".".repeat(size * size);
      if (size !== this.#shape.size || !this.#drawn) await this.#makeBoard(empty, signal);
      try {
        if (this.#drawn !== empty + rules) this.#board.drawScene((await shapeOf(empty + rules, signal)).scene);
        this.#drawn = empty + rules;
        await solve(line, signal, { budget });
        this.#tell("unique", "It has exactly one solution, so it is ready to play.");
      } catch (error) {
        if (signal.aborted || !(error instanceof Refusal) || error.code === "busy") throw error;
        await this.#explain(error, signal);
      }
    });
  }

  /**
   * @param {Refusal} refusal
   * @param {AbortSignal} signal
   */
  async #explain({ code, message }, signal) {
    const { line, typed: { size, digits, cages } } = this.#draft;
    const parts = [counted(digits.filter(Boolean).length, "digit"), cages.length > 0 && counted(cages.length, "cage")];
    const typed = parts.filter(Boolean).join(" and ");
    const text = { multiple: `With ${typed}, it has several solutions.`, none: "It has no solution.", invalid: message }[code];
    if (!text) return this.#tell("unknown", `With ${typed}, a quick search cannot tell whether it has one solution. Keep going.`);
    this.#tell(code, code === "multiple" ? `${text} Keep going.` : text);
    // In a grid that is nearly empty, two solutions may differ in few cells by chance.
    if (code === "multiple" && digits.filter(Boolean).length + cages.length < 2.5 * size) return;
    const { cells } = await fault(line, signal).catch(() => ({ cells: [] })); // it fails for a cage that cannot be
    if (signal.aborted || (code === "multiple" && (cells.length === 0 || cells.length > fewCells))) return;
    this.#atFault = code === "multiple" ? [] : cells.map(this.#shape.cellAt);
    this.#tell(code, `${text} ${adviceFor(code, cells)}`.trim());
  }

  /**
   * @param {string} empty
   * @param {AbortSignal} signal
   */
  async #makeBoard(empty, signal) {
    const shape = await shapeOf(empty, signal);
    const { selected } = this.#board;
    this.#board = new Board(byId("type-board"), shape);
    this.#board.select(this.#drawn ? 0 : Math.min(selected, shape.cells.length - 1));
    this.#board.onSelect = () => {
      this.#justTyped = undefined;
      this.#draw();
    };
    this.#board.onTap = () => this.#tap();
    [this.#shape, this.#drawn] = [shape, empty];
    this.#draw();
  }

  /**
   * @param {string} code
   * @param {string} text
   */
  #tell(code, text) {
    byId("type-verdict").className = `card ${code}`;
    find("#type-play", HTMLButtonElement).disabled = !["unique", "unknown"].includes(code);
    setTexts({ "type-verdict": text });
    this.#draw();
  }

  #draw() {
    const { typed: { size, rule, digits }, canUndo } = this.#draft;
    const cage = this.#cage?.cells.length ? this.#cage : undefined;
    this.#board.draw((cell) => ({
      digit: digits[cell] ?? 0,
      states: { clue: digits[cell] > 0, selected: cell === this.#board.selected, caging: Boolean(cage?.cells.includes(cell)), clash: this.#atFault.includes(cell) },
    }));
    [this.#size.value, this.#rule.value] = [String(size), rule];
    byId("type-digits").ariaPressed = String(!this.#caging);
    byId("type-cages").ariaPressed = String(this.#caging);
    byId("type-undo").ariaDisabled = String(!canUndo);
    setVisible({ "type-next": this.#caging });
    setTexts({ "type-help": this.#help(cage) });
  }

  /** @param {Cage | undefined} cage */
  #help(cage) {
    if (!this.#caging) return "Tap a cell, and then its digit.";
    if (!cage) return "Tap a cage’s cells, and then its sum.";
    return this.#summing ? "Tap a cell to begin the next cage." : `${counted(cage.cells.length, "cell")}. Tap more, or type the sum.`;
  }
}

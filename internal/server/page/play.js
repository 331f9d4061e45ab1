import { Board } from "./board.js";
import { readGame, startChooser, todaysGame } from "./chooser.js";
import { hint, sceneOf } from "./client.js";
import { announce, byId, capitalize, find, make, onClick, Task } from "./dom.js";
import { Game } from "./game.js";
import { symbolOf } from "./grid.js";
import { commandFor } from "./keys.js";
import { Lesson } from "./lesson.js";
import { loadGame, saveGame } from "./storage.js";

/** @import { Look } from "./board.js" */

/** @param {number} seconds */
function clockText(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":").replace(/^(00:)?0?/, "");
}

/** The game on the page: its board, controls, clock and hints. */
export class PlayView {
  #view = byId("play-view");
  #task = new Task(this.#view, byId("play-error"));
  /** A move cancels the other task, and must not cancel this one. */
  #sceneTask = new Task(byId("play-board"), byId("play-error"));
  #game = new Game({ puzzle: "", title: "Sudoku" });
  #board = new Board(byId("play-board"), this.#game.shape);
  /** @type {Lesson | undefined} */
  #lesson;
  #pencil = false;
  #paused = false;

  constructor() {
    startChooser((game) => {
      this.#open(game, "pushState");
      this.#board.focus();
    });
    onClick("undo", () => this.undo());
    onClick("erase", () => this.erase());
    onClick("pencil", () => this.togglePencil());
    onClick("mark-all", () => this.#move(() => this.#game.markAll()));
    onClick("hint", () => this.hint());
    onClick("hint-next", () => this.hint());
    onClick("hint-close", () => this.closeHint());
    onClick("pause", () => this.#pause(!this.#paused));
    onClick("resume", () => this.#pause(false));
    onClick("restart", () => this.#restart());
    onClick("share", () => this.#share());
    // A click on these leaves the focus on the board, where the keys go on working.
    for (const id of ["pad", "tools"]) byId(id).addEventListener("mousedown", (event) => event.preventDefault());
    document.addEventListener("keydown", (event) => this.#press(event));
    setInterval(() => this.#tick(), 1000);
    this.#makePad();
    this.#loadScene();
    this.#draw();
  }

  /** Opens the puzzle in the address, or else the latest unfinished game, or else today's. */
  followAddress() {
    const puzzle = new URLSearchParams(location.search).get("puzzle");
    if (puzzle === this.#game.deal.puzzle) return;
    const saved = loadGame(puzzle);
    if (saved && (puzzle || !saved.solved)) {
      this.#open(saved, "replaceState");
      return;
    }
    this.#task.run(async (signal) => {
      this.#open(await (puzzle ? readGame("Shared puzzle", puzzle, signal) : todaysGame(signal)), "replaceState");
    });
  }

  /**
   * @param {number} digit
   * @param {boolean} shifted whether to use the pencil if it is off, and the pen if it is on
   */
  enter(digit, shifted) {
    const [game, cell] = [this.#game, this.#board.selected];
    this.#move(() => {
      if (this.#pencil !== shifted) game.toggleMark(cell, digit);
      else if (game.digits[cell] === digit) game.erase(cell);
      else game.place(cell, digit);
    });
  }

  erase() {
    this.#move(() => this.#game.erase(this.#board.selected));
  }

  undo() {
    this.#change(() => this.#game.undo());
  }

  redo() {
    this.#change(() => this.#game.redo());
  }

  togglePencil() {
    this.#pencil = !this.#pencil;
    this.#draw();
    announce(this.#pencil ? "Pencil on" : "Pencil off");
  }

  /** Goes one stage further: names a step, shows it, or applies it. */
  hint() {
    const [game, lesson] = [this.#game, this.#lesson];
    if (!this.#playing) return;
    if (!lesson) {
      this.#task.run(async (signal) => {
        this.#lesson = new Lesson(game, await hint(game.position(), signal));
        game.hints++;
        this.#draw();
        announce(`${this.#lesson.title}. ${this.#lesson.text}`);
      });
    } else if (!lesson.shown) {
      lesson.shown = true;
      this.#draw();
      announce(lesson.text);
    } else {
      this.#board.select(lesson.cell);
      this.#move(() => lesson.apply());
    }
  }

  closeHint() {
    if (byId("hint-card").contains(document.activeElement)) byId("hint").focus();
    this.#task.cancel();
    this.#lesson = undefined;
    this.#draw();
  }

  focusBoard() {
    this.#board.focus();
  }

  get #playing() {
    return this.#game.deal.puzzle !== "" && !this.#paused && !this.#game.solved;
  }

  /**
   * @param {Game} game
   * @param {"pushState" | "replaceState"} record how the history takes the game's address
   */
  #open(game, record) {
    this.#game = game;
    this.#paused = false;
    this.#board = new Board(byId("play-board"), game.shape);
    this.#board.select(Math.max(game.digits.indexOf(0), 0));
    this.#board.onSelect = () => this.#draw();
    // The fragment keeps chat programs from taking a puzzle's last blanks for full stops.
    history[record](null, "", `?${new URLSearchParams({ puzzle: game.deal.puzzle })}${location.hash || "#play"}`);
    saveGame(game);
    this.#makePad();
    this.closeHint();
    this.#loadScene();
  }

  #loadScene() {
    this.#sceneTask.run(async (signal) => this.#board.showScene(await sceneOf(this.#game.shape, signal)));
  }

  #makePad() {
    const { size, boxCols, digits } = this.#game.shape;
    const pad = byId("pad");
    pad.style.setProperty("--pad-columns", String(size > 9 ? Math.ceil(size / Math.ceil(size / 9)) : size));
    pad.style.setProperty("--box-cols", String(boxCols));
    pad.replaceChildren(...digits.map((digit) => {
      const button = make("button", {}, symbolOf(digit), make("small", {}));
      button.addEventListener("click", (event) => this.enter(digit, event.shiftKey));
      return button;
    }));
  }

  /** @param {() => void} edit */
  #move(edit) {
    this.#change(() => this.#game.move(edit));
  }

  /** @param {() => void} change */
  #change(change) {
    if (!this.#playing) return;
    change();
    saveGame(this.#game);
    this.closeHint();
    announce(this.#game.solved ? `Solved! ${this.#summary()}` : this.#board.describe(this.#board.selected));
    if (this.#game.solved) byId("another").focus();
  }

  #restart() {
    if (this.#game.solved) this.#open(new Game(this.#game.deal), "replaceState");
    else this.#move(() => this.#game.clear());
  }

  /** @param {boolean} paused */
  #pause(paused) {
    this.#paused = paused;
    this.closeHint();
    (paused ? byId("resume") : this.#board).focus();
  }

  async #share() {
    const button = byId("share");
    try {
      await navigator.clipboard.writeText(location.href);
    } catch {
      // The clipboard is closed to pages on plain HTTP, other than on loopback.
      prompt("Copy this link:", location.href);
      return;
    }
    button.textContent = "Copied";
    announce("Link copied");
    setTimeout(() => (button.textContent = "Copy link"), 1500);
  }

  get #inView() {
    return !document.hidden && !this.#view.hidden && !find("#chooser", HTMLDialogElement).open;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#inView || !this.#playing || event.defaultPrevented) return;
    const command = commandFor(event, this.#game.shape.size, this);
    if (!command) return;
    event.preventDefault();
    command.call(this);
  }

  #tick() {
    if (!this.#inView || !this.#playing) return;
    byId("timer").textContent = clockText(++this.#game.seconds);
    saveGame(this.#game);
  }

  #summary() {
    const { seconds, hints } = this.#game;
    return `In ${clockText(seconds)}, with ${hints || "no"} ${hints === 1 ? "hint" : "hints"}.`;
  }

  #draw() {
    const [game, lesson] = [this.#game, this.#lesson];
    const { solved, shape: { size }, deal: { title, level } } = game;
    this.#board.draw((cell) => (lesson?.shown ? lesson.look(cell) : this.#look(cell, solved)), lesson?.shown ? lesson.links : []);
    this.#drawPad();

    const facts = [capitalize(level ?? ""), `${size}×${size}`, `${game.clues.filter(Boolean).length} clues`];
    const texts = {
      "play-title": title,
      "play-facts": game.deal.puzzle && facts.filter(Boolean).join(" · "),
      "timer": clockText(game.seconds),
      "solved-text": this.#summary(),
      "hint-title": lesson?.title ?? "",
      "hint-text": lesson?.text ?? "",
      "hint-next": lesson?.shown ? "Apply" : "Show me",
    };
    for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
    const visible = { "hint-card": lesson, "paused": this.#paused, "solved": solved, "pad": !solved, "tools": !solved, "pause": !solved };
    for (const [id, show] of Object.entries(visible)) byId(id).hidden = !show;
    this.#view.classList.toggle("paused", this.#paused);
    byId("play-board").inert = this.#paused;
    byId("pause").ariaPressed = String(this.#paused);
    byId("pencil").ariaPressed = String(this.#pencil);
    byId("undo").ariaDisabled = String(!game.canUndo);
  }

  #drawPad() {
    const { digits, shape } = this.#game;
    byId("pad").classList.toggle("pencil", this.#pencil);
    byId("pad").querySelectorAll("button").forEach((button, i) => {
      const left = Math.max(shape.size - digits.filter((digit) => digit === i + 1).length, 0);
      button.ariaLabel = `${symbolOf(i + 1)}, ${left} left`;
      button.classList.toggle("done", left === 0);
      button.children[0].textContent = left ? String(left) : "✓";
    });
  }

  /**
   * @param {number} cell
   * @param {boolean} solved
   * @returns {Look}
   */
  #look(cell, solved) {
    const { shape, digits, clues, marks } = this.#game;
    const { selected } = this.#board;
    const [digit, chosen] = [digits[cell], digits[selected]];
    const clue = clues[cell] !== 0;
    if (solved) return { digit, states: { clue, solved } };
    return {
      digit,
      states: {
        clue,
        selected: cell === selected,
        peer: shape.peers[selected].includes(cell),
        same: digit !== 0 && digit === chosen,
        clash: shape.clashes(digits, cell),
      },
      marks: new Map(shape.digitsIn(digit ? 0 : marks[cell]).map((mark) => [mark, mark === chosen ? "same" : ""])),
    };
  }
}

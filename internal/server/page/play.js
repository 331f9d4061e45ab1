import { Board } from "./board.js";
import { clashes } from "./client.js";
import { announce, ask, byId, onClick, setTexts, setVisible } from "./dom.js";
import { Game } from "./game.js";
import { noShape, symbolOf } from "./grid.js";
import { HintCard } from "./hints.js";
import { commandFor } from "./keys.js";
import { copyLink, notify, reportSave, showRules, warningOf } from "./notices.js";
import { drawPad, makePad } from "./pad.js";
import { factsOf } from "./saved.js";
import { saveClock, savedGame, saveGame } from "./storage.js";
import { Task } from "./task.js";
import { cellName, clockText, counted } from "./words.js";

/** @import { Look } from "./board.js" */

/** The game on the page: its board, controls and clock. */
export class PlayView {
  #view = byId("play-view");
  #frame = byId("play-frame");
  #game = new Game({ puzzle: "", title: "Sudoku" }, noShape);
  #board = new Board(byId("play-board"), noShape);
  #hints = new HintCard((cell) => {
    this.#board.select(this.#hints.lesson?.chain.cell ?? this.#board.selected);
    this.#board.centre(this.#frame, cell);
  });
  #rulesTask = new Task(this.#frame, byId("play-error"));
  /** @type {Set<number>} The cells that break a variant's rule, which only the server can tell. */
  #broken = new Set();
  #pencil = false;

  constructor() {
    const actions = {
      "undo": () => this.undo(),
      "redo": () => this.redo(),
      "erase": () => this.erase(),
      "pencil": () => this.togglePencil(),
      "mark-all": () => this.#move((game) => game.markAll()),
      "hint": () => this.hint(),
      "hint-next": () => this.hint(),
      "hint-close": () => this.closeHint(),
      "pause": () => this.#pause(!this.#game.paused),
      "resume": () => this.#pause(false),
      "zoom": () => this.#zoom(),
      "restart": () => this.#restart(),
      "share": copyLink,
      "show-rules": () => showRules(this.#game),
      "notice-close": () => notify(),
    };
    for (const [id, action] of Object.entries(actions)) onClick(id, action);
    // A click on these leaves the focus on the board, where the keys go on working.
    for (const id of ["pad", "tools"]) byId(id).addEventListener("mousedown", (event) => event.preventDefault());
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("visibilitychange", () => this.#catchUp());
    window.addEventListener("storage", () => this.#catchUp());
    setInterval(() => this.#tick(), 1000);
    makePad(noShape, () => {});
    this.#draw();
  }

  get puzzle() {
    return this.#game.deal.puzzle;
  }

  /** @param {Game} game */
  open(game) {
    this.#game = game;
    this.#broken.clear();
    this.#board = new Board(byId("play-board"), game.shape);
    const firstBlank = game.shape.cells.find((cell) => !game.digits[cell] && !game.shape.isHole(cell));
    this.#board.select(firstBlank ?? this.#board.selected);
    this.#board.onSelect = () => this.#draw();
    makePad(game.shape, (digit, shifted) => this.enter(digit, shifted));
    this.#catchUp(); // another tab may have moved while this one was loading
    reportSave(saveGame(this.#game));
    this.#refresh();
    notify(warningOf(game));
  }

  /**
   * @param {number} digit
   * @param {boolean} shifted whether to use the pencil if it is off, and the pen if it is on
   */
  enter(digit, shifted) {
    const { shape, digits } = this.#game;
    const cell = this.#board.selected;
    const hider = this.#game.hiderOf(cell, digit);
    if (this.#pencil === shifted) {
      this.#move((game) => (game.digits[cell] === digit ? game.erase(cell) : game.place(cell, digit)));
    } else if (hider === undefined) {
      this.#move((game) => game.toggleMark(cell, digit));
    } else if (this.#playing && !digits[cell]) {
      notify(`Your ${symbolOf(digit)} in ${cellName(shape.placeOf(hider))} rules out that mark.`);
    }
  }

  erase() {
    this.#move((game) => game.erase(this.#board.selected));
  }

  undo() {
    this.#change((game) => game.undo());
  }

  redo() {
    this.#change((game) => game.redo());
  }

  togglePencil() {
    this.#pencil = !this.#pencil;
    this.#draw();
    announce(this.#pencil ? "Pencil on" : "Pencil off");
  }

  /** Goes one stage further: names a step, shows it, or applies it. */
  hint() {
    const { lesson } = this.#hints;
    if (!this.#playing) return;
    if (!lesson) {
      notify();
      setVisible({ daily: false });
      this.#hints.ask(this.#game, () => {
        this.#game.hints++;
        reportSave(saveGame(this.#game));
      });
    } else if (!lesson.shown) {
      this.#hints.show();
    } else {
      this.#board.select(lesson.cell);
      this.#move((game) => game.apply(lesson.step));
    }
  }

  closeHint() {
    this.#hints.close();
    this.#draw();
  }

  focusBoard() {
    this.#board.focus();
  }

  get #playing() {
    return this.puzzle !== "" && !this.#game.paused && !this.#game.solved;
  }

  get #inView() {
    return !document.hidden && !this.#view.hidden && !document.querySelector("dialog[open]");
  }

  /** Takes over the moves that another tab has made in this game, and its time while this tab was hidden. */
  #catchUp() {
    const [game, saved] = [this.#game, savedGame(this.puzzle)];
    if (!saved) return;
    if (document.hidden) game.seconds = Math.max(game.seconds, saved.seconds ?? 0);
    if ((saved.changed ?? 0) <= game.changed) return;
    this.#game = new Game(saved, game.shape);
    this.#refresh();
  }

  /** @param {(game: Game) => void} edit */
  #move(edit) {
    this.#change((game) => game.move(() => edit(game)));
  }

  /** @param {(game: Game) => void} change */
  #change(change) {
    this.#catchUp();
    if (!this.#playing) return;
    change(this.#game);
    reportSave(saveGame(this.#game));
    notify();
    this.#refresh();
    announce(this.#game.solved ? `Solved! ${this.#summary()}` : this.#board.describe(this.#board.selected));
    if (this.#game.solved) byId("another").focus();
  }

  /** Shows a game whose cells have changed. */
  #refresh() {
    const game = this.#game;
    this.closeHint();
    this.#rulesTask.cancel();
    if (!game.shape.isVariant) return;
    this.#rulesTask.run("Checking the rules", async (signal) => {
      const found = await clashes(game.position(), signal);
      this.#broken = new Set(found.clashes.flatMap(({ cells }) => cells.map(game.shape.cellAt)));
      this.#draw();
      if (this.#broken.has(this.#board.selected)) announce(found.clashes.map(({ text }) => text).join(". "));
    });
  }

  async #restart() {
    if (!this.puzzle || !(await ask("Clear all your digits and marks, and start this puzzle again?", "Restart"))) return;
    const { solved, deal, shape, changed } = this.#game;
    if (solved) {
      this.open(new Game({ ...deal, changed }, shape));
    } else {
      this.#pause(false);
      this.#move((game) => game.clear());
    }
  }

  /** @param {boolean} paused */
  #pause(paused) {
    if (!this.puzzle || this.#game.solved) return;
    this.#game.paused = paused;
    saveClock(this.#game);
    this.closeHint();
    (paused ? byId("resume") : this.#board).focus();
  }

  #zoom() {
    byId("zoom").ariaPressed = String(this.#frame.classList.toggle("zoomed"));
    this.#board.centre(this.#frame);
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
    setTexts({ timer: clockText(++this.#game.seconds) });
    saveClock(this.#game);
  }

  #summary() {
    return `In ${clockText(this.#game.seconds)}, with ${counted(this.#game.hints, "hint")}.`;
  }

  #draw() {
    const game = this.#game;
    const { solved, paused, deal } = game;
    const lesson = this.#hints.lesson?.shown ? this.#hints.lesson : undefined;
    this.#board.draw((cell) => {
      const look = lesson?.look(cell) ?? this.#look(cell, solved);
      return { ...look, states: { ...look.states, selected: this.#playing && cell === this.#board.selected } };
    }, lesson?.chain.arrows);
    drawPad(game, this.#board.selected, this.#pencil);

    setTexts({
      "play-title": deal.title,
      "play-facts": deal.puzzle && factsOf(deal),
      "timer": clockText(game.seconds),
      "solved-text": this.#summary(),
    });
    setVisible({ paused, solved });
    this.#view.classList.toggle("paused", paused);
    this.#view.classList.toggle("idle", !this.#playing);
    byId("play-board").inert = paused;
    byId("pause").ariaPressed = String(paused);
    byId("pause").ariaDisabled = String(solved || !deal.puzzle);
    byId("pencil").ariaPressed = String(this.#pencil);
    byId("undo").ariaDisabled = String(!game.canUndo);
    byId("redo").ariaDisabled = String(!game.canRedo);
  }

  /**
   * @param {number} cell
   * @param {boolean} solved
   * @returns {Look}
   */
  #look(cell, solved) {
    const { shape, digits, clues } = this.#game;
    const { selected } = this.#board;
    const [digit, chosen] = [digits[cell], digits[selected]];
    const clue = clues[cell] !== 0;
    if (solved) return { digit, states: { clue, solved } };
    return {
      digit,
      states: {
        clue,
        peer: shape.peers[selected].includes(cell),
        same: digit !== 0 && digit === chosen,
        clash: shape.clashes(digits, cell) || (digit !== 0 && this.#broken.has(cell)),
      },
      marks: new Map(shape.digitsIn(this.#game.shownMarks(cell)).map((mark) => [mark, mark === chosen ? "same" : ""])),
    };
  }
}

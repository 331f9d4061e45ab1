import { Board } from "./board.js";
import { clashes } from "../client.js";
import { ask } from "./dom.js";
import { Game } from "./game.js";
import { noShape, symbolOf } from "./grid.js";
import { HintCard } from "./hints.js";
import { obey } from "./keys.js";
import { deletedElsewhere, factsOf, notSaved, showRules, warningOf } from "./notices.js";
import { drawPad, makePad } from "./pad.js";
import { savedGame, saveClock, saveGame } from "./storage.js";
import { Task } from "./task.js";
import { cellName, clockText, counted } from "./words.js";

/** @import { Step } from "../../../../cmd/sudoku-wasm/js/types.js" */
/** @import { Look } from "./board.js" */
/** @import { Scope } from "./dom.js" */

/** The game in a <sudoku-board>: its board, controls and clock. */
export class PlayView {
  game = new Game({ puzzle: "", title: "Sudoku" }, noShape);
  #ui;
  #host;
  #emit;
  #board;
  #hints;
  #rulesTask;
  /** @type {Set<number>} The cells that break a variant's rule, which only the engine can tell. */
  #broken = new Set();
  #pencil = false;
  /** Whether storage held the game when this board last looked. */
  #stored = false;

  /**
   * @param {Scope} ui
   * @param {HTMLElement} host whose attributes are the settings
   * @param {(event: string, more?: {step: Step}) => void} emit
   */
  constructor(ui, host, emit) {
    this.#ui = ui;
    this.#host = host;
    this.#emit = emit;
    this.#board = new Board(ui.byId("play-board"), noShape);
    this.#rulesTask = new Task(ui.byId("play-frame"), ui.byId("play-error"));
    this.#hints = new HintCard(ui, (cell) => {
      this.#board.select(this.#hints.lesson?.chain.cell ?? this.#board.selected);
      this.#board.centre(cell);
    });
    const actions = {
      "undo": this.commands.undo,
      "redo": this.commands.redo,
      "erase": this.commands.erase,
      "pencil": this.commands.space,
      "mark-all": () => this.#move((game) => game.markAll()),
      "hint": this.commands.hint,
      "hint-next": this.commands.hint,
      "hint-close": this.commands.escape,
      "pause": () => this.#pauseByHand(!this.game.paused),
      "resume": () => this.#pauseByHand(false),
      "zoom": () => this.#zoom(!this.#board.zoomed),
      "restart": async () => this.game.deal.puzzle &&
        (await ask(ui.root, "Start this puzzle again, with a new clock? Undo will bring your game back.", "Restart")) && this.restart(),
      "show-rules": () => showRules(ui, this.game),
      "notice-close": () => this.notify(),
    };
    for (const [id, action] of Object.entries(actions)) ui.onClick(id, action);
    makePad(ui.byId("pad"), noShape.digits, () => {});
    this.draw();
  }

  /** What the keys and the buttons do. */
  commands = {
    enter: (/** @type {number} */ digit, /** @type {boolean} */ shifted) => this.#enter(digit, shifted),
    move: (/** @type {string} */ key) => this.#board.move(key),
    erase: () => this.#move((game) => game.erase(this.#board.selected)),
    undo: () => this.#change((game) => game.undo()),
    redo: () => this.#change((game) => game.redo()),
    space: () => this.#togglePencil(),
    hint: () => this.#hint(),
    escape: () => this.#closeHint(),
  };

  /** @param {Game} game */
  open(game) {
    const ui = this.#ui;
    [this.game, this.#stored] = [game, false];
    this.#broken.clear();
    this.#board = new Board(ui.byId("play-board"), game.shape);
    const firstBlank = game.shape.cells.find((cell) => !game.digits[cell] && !game.shape.isHole(cell));
    this.#board.select(firstBlank ?? this.#board.selected);
    this.#board.onSelect = () => this.draw();
    makePad(ui.byId("pad"), game.shape.digits, this.commands.enter);
    ui.byId("lower").classList.remove("hinted");
    this.catchUp(); // another tab may have moved while this one was loading
    this.#save();
    this.#refresh();
    this.#zoom(false);
    this.#zoom(this.#board.isCramped && !game.solved);
    this.notify(`${warningOf(game.deal)} ${game.note}`.trim());
    this.#emit("ready");
  }

  /**
   * Shows a note, or with no text takes it away.
   * @param {string} text
   */
  notify(text = "") {
    this.#ui.setTexts({ "notice-text": text, ...(text && { announcer: text }) });
    this.#ui.setVisible({ notice: text !== "" });
    if (text && this.#hasKeys) this.#ui.byId("notice").scrollIntoView({ block: "nearest" });
  }

  restart() {
    if (!this.game.deal.puzzle) return;
    this.catchUp();
    this.game.paused = false;
    this.game.restart();
    this.#changed();
  }

  /** @param {boolean} paused */
  pause(paused) {
    if (!this.game.deal.puzzle || this.game.solved) return;
    this.catchUp();
    this.game.paused = paused;
    if (this.#stored) saveClock(this.game);
    this.#closeHint();
  }

  focusBoard() {
    this.#board.focus();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (this.#inView && this.#playing) obey(event, this.game.shape.size, this.commands);
  }

  /** Counts a second. */
  tick() {
    if (!this.#inView || !this.#playing) return;
    this.game.seconds++;
    if (this.#stored) saveClock(this.game);
    this.#ui.setTexts({ timer: clockText(this.game.seconds) });
  }

  /** Takes over what another tab has done with this game: its moves, and its time while this clock stands still. */
  catchUp() {
    if (this.#host.hasAttribute("no-save")) return;
    const [game, saved] = [this.game, savedGame(this.game.deal.puzzle)];
    if (this.#stored && !saved) this.notify(deletedElsewhere);
    this.#stored = Boolean(saved);
    if (!saved) return;
    if ((saved.changed ?? 0) > game.changed) {
      this.game = new Game({ ...saved, paused: game.paused }, game.shape);
      this.#refresh();
    } else if ((!this.#inView || game.paused) && (saved.resets ?? 0) === game.resets) {
      game.seconds = Math.max(game.seconds, saved.seconds ?? 0);
      this.#ui.setTexts({ timer: clockText(game.seconds) });
    }
  }

  draw() {
    const { game } = this;
    const { byId, setTexts, setVisible } = this.#ui;
    const { solved, paused, deal } = game;
    const lesson = this.#hints.lesson?.shown ? this.#hints.lesson : undefined;
    this.#board.draw((cell) => {
      const look = lesson?.look(cell) ?? this.#look(cell, solved);
      return { ...look, states: { ...look.states, selected: this.#playing && cell === this.#board.selected } };
    }, lesson?.chain.arrows);
    drawPad(byId("pad"), game, this.#board.selected);

    setTexts({
      "play-title": this.#host.getAttribute("heading") ?? deal.title,
      "play-facts": deal.puzzle && factsOf(deal),
      "timer": clockText(game.seconds),
      "solved-text": this.#summary(),
    });
    const hint = !this.#host.hasAttribute("no-hints");
    setVisible({ paused, solved, "pad": !solved, "tools": !solved, hint, "hint-key": hint });
    byId("play").classList.toggle("paused", paused);
    byId("pad").classList.toggle("pencil", this.#pencil);
    for (const id of ["play-board", "pad", "tools"]) byId(id).inert = paused || !deal.puzzle;
    byId("pause").ariaPressed = String(paused);
    byId("pause").ariaDisabled = String(solved || !deal.puzzle);
    byId("pencil").ariaPressed = String(this.#pencil);
    byId("undo").ariaDisabled = String(!game.canUndo);
    byId("redo").ariaDisabled = String(!game.canRedo);
  }

  get #playing() {
    return this.game.deal.puzzle !== "" && !this.game.paused && !this.game.solved;
  }

  /** Whether the player is at this board, which only then may scroll the page. */
  get #hasKeys() {
    return this.#host.matches("[global-keys], :focus-within");
  }

  get #inView() {
    const { top, bottom } = this.#host.getBoundingClientRect();
    const covered = this.#ui.root.querySelector("dialog[open]") ?? (this.#host.hasAttribute("global-keys") && document.querySelector(":modal"));
    return !document.hidden && bottom > 0 && top < innerHeight && !covered;
  }

  /**
   * @param {number} digit
   * @param {boolean} shifted whether to use the pencil if it is off, and the pen if it is on
   */
  #enter(digit, shifted) {
    const { shape, digits } = this.game;
    const cell = this.#board.selected;
    const hider = this.game.hiderOf(cell, digit);
    if (this.#pencil === shifted) {
      this.#move((game) => (game.digits[cell] === digit ? game.erase(cell) : game.place(cell, digit)));
    } else if (hider === undefined) {
      this.#move((game) => game.toggleMark(cell, digit));
    } else if (this.#playing && !digits[cell]) {
      this.notify(`Your ${symbolOf(digit)} in ${cellName(shape.placeOf(hider))} rules out that mark.`);
    }
  }

  #togglePencil() {
    this.#pencil = !this.#pencil;
    this.draw();
    this.#ui.setTexts({ announcer: this.#pencil ? "Pencil on" : "Pencil off" });
  }

  /** Goes one stage further: names a step, shows it, or applies it. */
  #hint() {
    const { lesson } = this.#hints;
    if (!this.#playing || this.#host.hasAttribute("no-hints")) return;
    if (!lesson) {
      this.notify();
      this.#hints.ask(this.game, ({ step }) => {
        this.game.hints++;
        this.#save();
        this.#emit("hint", { step });
      });
    } else if (!lesson.shown) {
      this.#hints.show();
    } else {
      this.#board.select(lesson.cell);
      this.#move((game) => game.apply(lesson.step));
    }
  }

  #closeHint() {
    this.#hints.close();
    this.draw();
  }

  /** @param {(game: Game) => void} edit */
  #move(edit) {
    this.#change((game) => game.move(() => edit(game)));
  }

  /** @param {(game: Game) => boolean} change which reports whether it changed anything */
  #change(change) {
    this.catchUp();
    if (!this.#playing) return;
    if (change(this.game)) this.#changed();
    else this.#closeHint();
  }

  #changed() {
    const { solved } = this.game;
    this.#save();
    this.notify();
    this.#refresh();
    this.#ui.setTexts({ announcer: solved ? `Solved! ${this.#summary()}` : this.#board.describe(this.#board.selected) });
    this.#emit("move");
    if (!solved) return;
    this.#zoom(false);
    this.#ui.byId("lower").classList.remove("hinted");
    this.#ui.byId("solved").focus({ preventScroll: true });
    this.#ui.byId("lower").scrollIntoView({ block: "nearest" });
    this.#emit("solved");
  }

  #save() {
    if (this.#host.hasAttribute("no-save")) return;
    this.#stored = saveGame(this.game);
    this.#ui.setTexts({ unsaved: this.#stored ? "" : notSaved });
  }

  /** Shows a game whose cells have changed. */
  #refresh() {
    const { game } = this;
    this.#closeHint();
    this.#rulesTask.cancel();
    if (!game.shape.isVariant) return;
    this.#rulesTask.run("Checking the rules", async (signal) => {
      const found = await clashes(game.position(), signal);
      this.#broken = new Set(found.clashes.flatMap(({ cells }) => cells.map(game.shape.cellAt)));
      this.draw();
      if (this.#broken.has(this.#board.selected)) this.#ui.setTexts({ announcer: found.clashes.map(({ text }) => text).join(". ") });
    });
  }

  /** @param {boolean} paused */
  #pauseByHand(paused) {
    this.pause(paused);
    (this.game.paused ? this.#ui.byId("resume") : this.#board).focus();
  }

  /** @param {boolean} zoomed */
  #zoom(zoomed) {
    this.#board.zoomed = zoomed;
    this.#ui.byId("zoom").ariaPressed = String(zoomed);
  }

  #summary() {
    return `In ${clockText(this.game.seconds)}, with ${counted(this.game.hints, "hint")}.`;
  }

  /**
   * @param {number} cell
   * @param {boolean} solved
   * @returns {Look}
   */
  #look(cell, solved) {
    const { shape, digits, clues } = this.game;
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
      marks: new Map(shape.digitsIn(this.game.shownMarks(cell)).map((mark) => [mark, mark === chosen ? "same" : ""])),
    };
  }
}

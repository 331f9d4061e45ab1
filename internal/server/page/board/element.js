// The element <sudoku-board>. element.d.ts and docs/board.md describe it.

import { dailyGame, freshGame, readGame, resume } from "./deals.js";
import { Scope } from "./dom.js";
import { lineOf } from "./grid.js";
import { markup } from "./markup.js";
import { PlayView } from "./play.js";
import { deleteSpareGames, savedGame, savedGames } from "./storage.js";
import { baseStyle } from "./style-base.js";
import { boardStyle } from "./style-board.js";
import { playStyle } from "./style-play.js";
import { guardDoubleTaps, keepFocus } from "./taps.js";
import { Task } from "./task.js";

/** @import { Game } from "./game.js" */

/** The attributes that are flags of generate. */
const flagNames = ["variant", "size", "difficulty", "seed"];
/** The attributes that choose the puzzle. */
const choosing = ["puzzle", "daily", ...flagNames];

export class SudokuBoard extends HTMLElement {
  static observedAttributes = [...choosing, "heading", "no-hints"];

  #ui;
  #play;
  #task;
  /** Ends the clock and the listeners outside the element, when it leaves the document. */
  #connection = new AbortController();
  /** Whether the attributes have changed since they last chose a puzzle. */
  #stale = true;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [baseStyle, boardStyle, playStyle];
    root.innerHTML = markup;
    this.#ui = new Scope(root);
    this.#play = new PlayView(this.#ui, this, (event, more) => this.#emit(event, { ...this.state, ...more }));
    this.#task = new Task(this.#ui.byId("play"), this.#ui.byId("play-error"));
    this.#ui.onClick("play-another", () => this.newGame());
    this.addEventListener("keydown", (event) => this.#play.press(event));
    guardDoubleTaps(this);
    keepFocus(this, () => this.focus());
  }

  connectedCallback() {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const clock = setInterval(() => this.#play.tick(), 1000);
    signal.addEventListener("abort", () => clearInterval(clock));
    window.addEventListener("storage", () => this.#play.catchUp(), { signal });
    document.addEventListener("visibilitychange", () => this.#play.catchUp(), { signal });
    document.addEventListener("keydown", (event) => this.hasAttribute("global-keys") && this.#play.press(event), { signal });
    // A script may have set the property before this class was defined.
    const early = Object.getOwnPropertyDescriptor(this, "puzzle");
    if (early && Reflect.deleteProperty(this, "puzzle")) this.puzzle = early.value;
    this.#followAttributes();
  }

  disconnectedCallback() {
    this.#connection.abort();
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    this.#stale ||= choosing.includes(name);
    this.#play.draw();
    this.#followAttributes();
  }

  get puzzle() {
    return this.#play.game.deal.puzzle;
  }

  set puzzle(text) {
    this.#stale ||= text !== this.puzzle;
    this.setAttribute("puzzle", text);
    this.#followAttributes();
  }

  get state() {
    const { game } = this.#play;
    const { deal: { puzzle }, shape, digits, seconds, hints, paused, solved } = game;
    return { puzzle, entries: lineOf(digits), marks: shape.cells.map((cell) => shape.digitsIn(game.shownMarks(cell))), seconds, hints, paused, solved };
  }

  newGame() {
    this.#load((signal) => this.#randomGame({ ...this.#flags, seed: "" }, signal));
  }

  hint() {
    this.#play.commands.hint();
  }

  undo() {
    this.#play.commands.undo();
  }

  redo() {
    this.#play.commands.redo();
  }

  restart() {
    this.#play.restart();
  }

  pause() {
    this.#play.pause(true);
  }

  resume() {
    this.#play.pause(false);
  }

  focus() {
    this.#play.focusBoard();
  }

  /** @param {string} text */
  notify(text) {
    this.#play.notify(text);
  }

  /**
   * Plays a game that our own page has chosen.
   * @param {Game} game
   */
  open(game) {
    this.#play.open(game);
    if (this.#saves) deleteSpareGames();
  }

  get #saves() {
    return !this.hasAttribute("no-save");
  }

  /** @returns {Record<string, string>} */
  get #flags() {
    const given = flagNames.map((name) => [name, this.getAttribute(name)]).filter(([, value]) => value);
    return { difficulty: "medium", ...Object.fromEntries(given) };
  }

  /** Waits for the script that is running, so that several attributes which change together choose one puzzle. */
  async #followAttributes() {
    await Promise.resolve();
    if (!this.#stale || !this.isConnected) return;
    this.#stale = false;
    const isRandom = !["puzzle", "daily", "seed"].some((name) => this.hasAttribute(name));
    this.#ui.setVisible({ "play-another": isRandom });
    if (this.getAttribute("puzzle") === "") this.#task.cancel();
    else this.#load((signal) => this.#chosenGame(signal));
  }

  /** @param {AbortSignal} signal */
  #chosenGame(signal) {
    const [puzzle, daily, flags, saves] = [this.getAttribute("puzzle"), this.getAttribute("daily"), this.#flags, this.#saves];
    if (puzzle !== null) {
      const saved = saves && savedGame(puzzle);
      return saved ? resume(saved, signal) : readGame("Sudoku", puzzle, signal, saves);
    }
    if (daily !== null) return dailyGame({ ...flags, date: daily }, signal, saves);
    if (flags.seed) return freshGame("Sudoku", flags, signal, saves);
    const latest = saves && savedGames().find(({ request }) => request === requestOf(flags));
    return latest && !latest.solved ? resume(latest, signal) : this.#randomGame(flags, signal);
  }

  /**
   * @param {Record<string, string>} flags
   * @param {AbortSignal} signal
   */
  async #randomGame(flags, signal) {
    const game = await freshGame("Sudoku", flags, signal, this.#saves);
    game.deal.request = requestOf(flags);
    return game;
  }

  /** @param {(signal: AbortSignal) => Promise<Game>} fetchGame */
  #load(fetchGame) {
    this.#task.run("Opening the puzzle", async (signal) => {
      const game = await fetchGame(signal).catch((error) => {
        if (!signal.aborted) this.#emit("error", { code: error.code ?? "", message: error.message });
        throw error;
      });
      if (!signal.aborted) this.open(game);
    });
  }

  /**
   * @param {string} event
   * @param {object} detail
   */
  #emit(event, detail) {
    this.dispatchEvent(new CustomEvent(`sudoku-${event}`, { detail, bubbles: true, composed: true }));
  }
}

/**
 * Names a kind of random puzzle, so that a reload finds the unfinished one.
 * @param {Record<string, string>} flags
 */
const requestOf = ({ variant, size, difficulty }) => [variant, size, difficulty].join("/");

if (!customElements.get("sudoku-board")) customElements.define("sudoku-board", SudokuBoard);

import { addWords, dailyGame, dailyTitle, readGame, resume, today } from "./board/deals.js";
import { savedGame, savedGames } from "./board/storage.js";
import { Task } from "./board/task.js";
import { Chooser } from "./chooser.js";
import { byId, onClick, setVisible } from "./forms.js";
import { isBadPuzzle } from "./paste.js";

/** @import { SudokuBoard } from "./board/element.js" */
/** @import { Deal, Game } from "./board/game.js" */

/** Decides which game is played, and keeps the address in step with it. */
export class Lobby {
  #board;
  #task = new Task(byId("play-view"), byId("lobby-error"));
  #chooser = new Chooser((game) => {
    this.#task.cancel();
    this.#open(game, "pushState");
    this.#board.focus();
  });
  /** The latest date whose puzzle the player was told of. */
  #offered = "";
  /** The link to the game on the board. */
  #link = "";

  /**
   * The setter's words go in the fragment, whose length no host limits.
   * Its last word keeps chat programs from taking a puzzle's last blanks for full stops.
   * @param {Partial<Deal> & {puzzle: string}} deal
   */
  static addressOf({ puzzle, title, named, author, prose, warning }) {
    const words = Object.entries({ title: named ? title : "", author, prose, warning })
      .flatMap(([name, text]) => (text ? [new URLSearchParams({ [name]: text })] : []));
    return `?${new URLSearchParams({ puzzle })}#${[...words, "play"].join("&")}`;
  }

  /** @param {SudokuBoard} board */
  constructor(board) {
    this.#board = board;
    for (const id of ["new-game", "another"]) onClick(id, () => this.#chooser.open(board.puzzle));
    onClick("share", () => this.#copyLink());
    onClick("daily-play", () => this.#task.run("Making the puzzle", async (signal) => this.#open(await dailyGame({}, signal), "pushState")));
    onClick("daily-close", () => setVisible({ daily: false }));
    document.addEventListener("visibilitychange", async () => {
      if (board.puzzle && (await this.#isDailyNew(new AbortController().signal))) setVisible({ daily: true });
    });
  }

  /** Opens the puzzle in the address, or else the latest unfinished game, or else today's. */
  followAddress() {
    const puzzle = new URLSearchParams(location.search).get("puzzle")?.trim();
    this.#task.cancel();
    if (puzzle && puzzle === this.#board.puzzle) return;
    this.#task.run("Opening the puzzle", async (signal) => {
      try {
        await this.#load(puzzle, signal);
      } catch (error) {
        if (!puzzle || !isBadPuzzle(error)) throw error;
        await this.#load(undefined, signal);
        this.#chooser.paste(puzzle, this.#board.puzzle);
      }
    });
  }

  /** Stops opening a game, since its address would replace that of another view. */
  leave() {
    this.#task.cancel();
  }

  /**
   * @param {string | undefined} puzzle
   * @param {AbortSignal} signal
   */
  async #load(puzzle, signal) {
    const saved = puzzle ? savedGame(puzzle) : savedGames().slice(0, 1).find(({ solved }) => !solved);
    const game = await (saved ? resume(saved, signal) : puzzle ? readGame("Shared puzzle", puzzle, signal) : dailyGame({}, signal));
    // The notice comes with the game, since later it would move the buttons under a finger.
    const daily = saved !== undefined && (await this.#isDailyNew(signal));
    signal.throwIfAborted();
    if (puzzle) addWords(game.deal, Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
    this.#open(game, "replaceState");
    setVisible({ daily });
  }

  /**
   * @param {Game} game
   * @param {"pushState" | "replaceState"} record how the history takes the game's address
   */
  #open(game, record) {
    history[record](null, "", Lobby.addressOf(game.deal));
    this.#link = location.href;
    setVisible({ daily: false });
    this.#board.open(game);
  }

  /**
   * Reports, once a day, that the player has not opened today's puzzle by any way, nor another of today's.
   * @param {AbortSignal} signal
   */
  async #isDailyNew(signal) {
    const date = today();
    if (this.#offered === date || savedGames().some(({ title }) => title === dailyTitle(date))) return false;
    this.#offered = date;
    const daily = await dailyGame({}, signal).catch(() => undefined);
    return daily !== undefined && !savedGame(daily.deal.puzzle) && daily.deal.puzzle !== this.#board.puzzle;
  }

  async #copyLink() {
    const link = this.#link || location.href;
    try {
      await navigator.clipboard.writeText(link);
      this.#board.notify("The link is copied.");
    } catch {
      // The clipboard is closed to pages on plain HTTP, other than on loopback.
      prompt("Copy this link:", link);
    }
  }
}

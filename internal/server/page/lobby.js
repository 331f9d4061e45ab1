import { dailyGame, dailyTitle, readGame, resume, today } from "./board/deals.js";
import { savedGame, savedGames } from "./board/storage.js";
import { Task } from "./board/task.js";
import { Chooser } from "./chooser.js";
import { byId, onClick, setVisible } from "./forms.js";
import { isBadPuzzle } from "./paste.js";

/** @import { SudokuBoard } from "./board/element.js" */
/** @import { Game } from "./board/game.js" */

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

  /**
   * The fragment keeps chat programs from taking a puzzle's last blanks for full stops.
   * @param {string} puzzle
   */
  static addressOf = (puzzle) => `?${new URLSearchParams({ puzzle })}#play`;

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
    if (saved) {
      // The notice comes with the game, since later it would move the buttons under a finger.
      const [game, daily] = [await resume(saved, signal), await this.#isDailyNew(signal)];
      signal.throwIfAborted();
      this.#open(game, "replaceState");
      setVisible({ daily });
    } else {
      this.#open(await (puzzle ? readGame("Shared puzzle", puzzle, signal) : dailyGame({}, signal)), "replaceState");
    }
  }

  /**
   * @param {Game} game
   * @param {"pushState" | "replaceState"} record how the history takes the game's address
   */
  #open(game, record) {
    history[record](null, "", Lobby.addressOf(game.deal.puzzle));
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
    try {
      await navigator.clipboard.writeText(location.href);
      this.#board.notify("The link is copied.");
    } catch {
      // The clipboard is closed to pages on plain HTTP, other than on loopback.
      prompt("Copy this link:", location.href);
    }
  }
}

import { Chooser } from "./chooser.js";
import { readGame, resume, todaysGame } from "./deals.js";
import { byId, onClick, setVisible } from "./dom.js";
import { offerDaily } from "./notices.js";
import { isBadPuzzle } from "./paste.js";
import { deleteSpareGames, savedGame, savedGames } from "./storage.js";
import { Task } from "./task.js";

/** @import { Game } from "./game.js" */
/** @import { PlayView } from "./play.js" */

/** Decides which game is played, and keeps the address in step with it. */
export class Lobby {
  #play;
  #task = new Task(byId("play-view"), byId("play-error"));
  #chooser = new Chooser((game) => {
    this.#task.cancel();
    this.#open(game, "pushState");
    this.#play.focusBoard();
  });

  /** @param {PlayView} play */
  constructor(play) {
    this.#play = play;
    for (const id of ["new-game", "another"]) onClick(id, () => this.#chooser.open(play.puzzle));
    onClick("daily-play", () => this.#task.run("Making the puzzle", async (signal) => this.#open(await todaysGame({}, signal), "pushState")));
    onClick("daily-close", () => setVisible({ daily: false }));
    document.addEventListener("visibilitychange", () => play.puzzle && offerDaily());
  }

  /** Opens the puzzle in the address, or else the latest unfinished game, or else today's. */
  followAddress() {
    const puzzle = new URLSearchParams(location.search).get("puzzle")?.trim();
    this.#task.cancel();
    if (puzzle && puzzle === this.#play.puzzle) return;
    this.#task.run("Opening the puzzle", async (signal) => {
      try {
        await this.#load(puzzle, signal);
      } catch (error) {
        if (!puzzle || !isBadPuzzle(error)) throw error;
        await this.#load(undefined, signal);
        this.#chooser.paste(puzzle, this.#play.puzzle);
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
      this.#open(await resume(saved, signal), "replaceState");
      offerDaily();
    } else {
      this.#open(await (puzzle ? readGame("Shared puzzle", puzzle, signal) : todaysGame({}, signal)), "replaceState");
    }
  }

  /**
   * @param {Game} game
   * @param {"pushState" | "replaceState"} record how the history takes the game's address
   */
  #open(game, record) {
    // The fragment keeps chat programs from taking a puzzle's last blanks for full stops.
    history[record](null, "", `?${new URLSearchParams({ puzzle: game.deal.puzzle })}#play`);
    setVisible({ daily: false });
    this.#play.open(game);
    deleteSpareGames();
  }
}

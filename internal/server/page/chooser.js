import { generate, rate, solve } from "./client.js";
import { byId, find, onClick, onSubmit, Task } from "./dom.js";
import { Game } from "./game.js";
import { bitOf, digitsOf } from "./grid.js";
import { offerLevels } from "./levels.js";
import { loadGame } from "./storage.js";

/**
 * @param {string} title
 * @param {Record<string, string>} flags
 * @param {AbortSignal} signal
 */
async function dealGame(title, flags, signal) {
  const { puzzle } = await generate({ symmetry: "rotate180", ...flags }, signal);
  return loadGame(puzzle) ?? new Game({ puzzle, title, level: flags.difficulty });
}

/**
 * Returns the game whose seed is the player's date.
 * @param {AbortSignal} signal
 */
export function todaysGame(signal) {
  const now = new Date();
  const seed = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
  const day = now.toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  return dealGame(`Daily, ${day}`, { seed, difficulty: "medium" }, signal);
}

/**
 * Returns the game of a puzzle in any format, with the entries and marks that the text holds.
 * @param {string} title
 * @param {string} text
 * @param {AbortSignal} signal
 */
export async function readGame(title, text, signal) {
  const { puzzle, entries, marks } = await solve(text, signal);
  const saved = loadGame(puzzle);
  if (saved && !entries && !marks) return saved;
  // A puzzle that takes long to rate is played with no level.
  const grade = await rate(puzzle, AbortSignal.any([signal, AbortSignal.timeout(1500)])).catch(() => undefined);
  signal.throwIfAborted();
  const game = new Game({ puzzle, title, level: grade?.level });
  if (entries) game.digits = digitsOf(entries).map((digit, cell) => game.clues[cell] || digit);
  if (marks) game.marks = marks.map((digits) => digits.reduce((set, digit) => set | bitOf(digit), 0));
  return game;
}

/**
 * Sets up the dialog for a new game.
 * @param {(game: Game) => void} start
 */
export function startChooser(start) {
  const dialog = find("#chooser", HTMLDialogElement);
  const form = find("#choose-form", HTMLFormElement);
  const task = new Task(dialog, byId("chooser-error"));

  /** @param {(signal: AbortSignal) => Promise<Game>} fetchGame */
  const choose = (fetchGame) =>
    task.run(async (signal) => {
      const game = await fetchGame(signal);
      dialog.close();
      start(game);
    });

  offerLevels(form);
  onSubmit(form, (flags) => choose((signal) => dealGame("Free play", flags, signal)));
  onClick("today", () => choose(todaysGame));
  onSubmit(find("#paste-form", HTMLFormElement), ({ puzzle }) => choose((signal) => readGame("Your puzzle", puzzle, signal)));
  for (const id of ["new-game", "another"]) onClick(id, () => dialog.showModal());
  onClick("chooser-close", () => dialog.close());
  dialog.addEventListener("close", () => task.cancel());
}

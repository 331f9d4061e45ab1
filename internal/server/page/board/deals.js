// The ways to come by a game. Each finds the saved game of its puzzle, unless `saves` is false.

import { describe, generate, rate, solve, steps } from "../client.js";
import { Game } from "./game.js";
import { bitOf, cellsOf, digitsOf, lineOf, Shape } from "./grid.js";
import { isInProgress, savedGame, savedGames } from "./storage.js";
import { techniqueName } from "./words.js";

/** @import { Deal, Saved } from "./game.js" */

/**
 * @param {string} puzzle
 * @param {AbortSignal} signal
 */
export const shapeOf = async (puzzle, signal) => new Shape(await describe(puzzle, signal));

/**
 * What a board tells of its puzzle. Saved games keep it for their list.
 * @param {Shape} shape
 */
const factsOfBoard = ({ isVariant, isOverlapping, heading, grids, scene }) =>
  ({ variant: isVariant ? heading : undefined, grids: isOverlapping ? grids.length : undefined, cols: scene.cols });

/**
 * @param {Saved} saved
 * @param {AbortSignal} signal
 */
export async function resume(saved, signal) {
  const shape = await shapeOf(saved.puzzle, signal);
  const grade = saved.effort === undefined && (await gradeOf(saved, signal).catch(() => signal.throwIfAborted()));
  return new Game({ ...saved, ...grade, ...factsOfBoard(shape) }, shape);
}

/**
 * Finds a puzzle's level and expected time, as far as half a second of work tells them.
 * @param {Deal} deal
 * @param {AbortSignal} signal
 */
async function gradeOf({ puzzle, level }, signal) {
  const grade = await rate(puzzle, signal, { effort: true, budget: 50 });
  const isSure = !grade.at_least || grade.level === "extreme";
  return { level: level ?? (isSure ? grade.level : undefined), effort: grade.effort, effortAtLeast: grade.effort_at_least };
}

/**
 * @param {Deal & {solution: string}} deal
 * @param {AbortSignal} signal
 * @param {boolean} saves
 */
function gameOf(deal, signal, saves) {
  return resume({ ...deal, solution: cellsOf(deal.solution), ...(saves && savedGame(deal.puzzle)) }, signal);
}

/**
 * @param {string} title
 * @param {Record<string, string>} flags an empty one is left out
 * @param {AbortSignal} signal
 */
export async function freshGame(title, flags, signal, saves = true) {
  const given = Object.entries(flags).filter(([, value]) => value);
  const { puzzle, solution, level } = await generate({ symmetry: "rotate180", ...Object.fromEntries(given) }, signal);
  return gameOf({ puzzle, solution, title, level }, signal, saves);
}

/** The player's date, such as 2026-01-31, which is how Swedish writes one. */
export const today = () => new Date().toLocaleDateString("sv");

/** @param {string} date */
export function dailyTitle(date) {
  const noon = new Date(`${date}T12:00`);
  if (noon.toLocaleDateString("sv") !== date) throw new Error(`The date “${date}” must be a day such as 2026-01-31.`);
  return `Daily, ${noon.toLocaleDateString("en-GB", { day: "numeric", month: "short" })}`;
}

/**
 * Returns the puzzle of a date, by default the player's.
 * @param {{date?: string, difficulty?: string, variant?: string, size?: string}} kind
 * @param {AbortSignal} signal
 */
export async function dailyGame({ date, difficulty = "medium", variant = "", size = "" }, signal, saves = true) {
  const seed = date || today();
  const title = dailyTitle(seed);
  const game = await freshGame(title, { seed, difficulty, variant, size }, signal, saves);
  // A game that was begun today stays the daily, even if a new release deals another.
  const begun = saves && savedGames().find((other) => other.title === title && other.level === difficulty &&
    other.variant?.toLowerCase() === game.deal.variant?.toLowerCase() && other.digits?.length === game.digits.length &&
    new Date(other.played ?? 0).toLocaleDateString("sv") === seed);
  if (begun) return resume(begun, signal);
  game.deal.title = title; // it may have come by a link first
  return game;
}

/**
 * Returns a game that is played up to the first step of some technique.
 * @param {string} technique
 * @param {AbortSignal} signal
 */
export async function practiceGame(technique, signal) {
  const techniques = "everyday";
  const game = await freshGame(`${techniqueName(technique)} practice`, { needs: technique, techniques, symmetry: "none" }, signal);
  if (!technique.endsWith("-single")) game.markAll();
  for (const step of await steps({ puzzle: game.deal.puzzle, techniques }, signal)) {
    if (step.technique === technique) break;
    game.apply(step);
  }
  game.deal.start = { digits: [...game.digits], marks: [...game.marks] };
  return game;
}

/**
 * Adds the words that came with a puzzle to its deal, which keeps any others.
 * @param {Deal} deal
 * @param {{title?: string, author?: string, prose?: string, warning?: string | null}} words
 */
export function addWords(deal, { title, author, prose, warning }) {
  const given = Object.entries({ title, named: Boolean(title), author, prose, warning }).filter(([, value]) => value);
  Object.assign(deal, Object.fromEntries(given));
}

/**
 * Returns the game of a puzzle in any format, with the setter's words and the progress that the text holds.
 * @param {string} untitled the title, if the text has none
 * @param {string} text
 * @param {AbortSignal} signal
 */
export async function readGame(untitled, text, signal, saves = true) {
  const { puzzle, solution, entries, marks, ...words } = await solve(text, signal).catch((error) => {
    if (error.code === "gave-up") error.message = "The search for this puzzle’s solution reached its limit, so it cannot be played here.";
    throw error;
  });
  const game = await gameOf({ puzzle, solution, title: untitled }, signal, saves);
  addWords(game.deal, words);

  // Setters' links often hold the whole solution as entries, which is no player's progress.
  const digits = entries && digitsOf(entries).map((digit, cell) => game.clues[cell] || digit);
  if ((!digits && !marks) || (digits && lineOf(digits) === game.deal.solution)) return game;
  const begun = isInProgress(game.toJSON());
  const changed = game.move(() => {
    game.digits = digits || [...game.clues];
    game.marks = game.clues.map((_, cell) => marks?.[cell].reduce((set, digit) => set | bitOf(digit), 0) ?? 0);
  });
  if (begun && changed) game.note = "The digits and marks that came with this puzzle have replaced yours. Undo brings yours back.";
  return game;
}

// The ways to come by a game.

import { generate, rate, shapeOf, solve, steps } from "./client.js";
import { Game } from "./game.js";
import { bitOf, cellsOf, digitsOf } from "./grid.js";
import { savedGame, savedGames } from "./storage.js";
import { techniqueName, variantName } from "./words.js";

/** @import { Deal, Saved } from "./game.js" */

/**
 * @param {Saved} saved
 * @param {AbortSignal} signal
 */
export const resume = async (saved, signal) => new Game(saved, await shapeOf(saved.puzzle, signal));

/**
 * Returns a puzzle's saved game, or else a new one.
 * @param {Deal & {solution: string}} deal
 * @param {AbortSignal} signal
 */
async function gameOf({ solution, ...deal }, signal) {
  const shape = await shapeOf(deal.puzzle, signal);
  const names = deal.variant?.split("+") ?? shape.rules.map(({ name }) => name);
  const rules = shape.isVariant && { solution: cellsOf(solution), variant: names.map(variantName).join(" + ") };
  const grids = shape.isOverlapping ? shape.grids.length : undefined;
  return new Game({ ...deal, ...rules, grids, ...savedGame(deal.puzzle) }, shape);
}

/**
 * @param {string} title
 * @param {Record<string, string>} flags
 * @param {AbortSignal} signal
 */
export async function freshGame(title, flags, signal) {
  const { puzzle, solution, level, variant } = await generate({ symmetry: "rotate180", ...flags }, signal);
  return gameOf({ puzzle, solution, title, level, variant }, signal);
}

export const dailyTitle = () => `Daily, ${new Date().toLocaleDateString("en-GB", { day: "numeric", month: "short" })}`;

/**
 * Returns a game of the player's date.
 * @param {{difficulty?: string, variant?: string}} kind
 * @param {AbortSignal} signal
 */
export function todaysGame({ difficulty = "medium", variant }, signal) {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
  const title = dailyTitle();
  // A game that was begun today stays the daily, even if a new release deals another.
  const begun = savedGames().find((game) => game.title === title && game.level === difficulty &&
    game.variant === (variant ? variantName(variant) : undefined) && new Date(game.played ?? 0).toDateString() === now.toDateString());
  return begun ? resume(begun, signal) : freshGame(title, { seed: date, difficulty, ...(variant && { variant }) }, signal);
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
  return game;
}

/**
 * Returns the game of a puzzle in any format, with the entries and marks that the text holds.
 * @param {string} title
 * @param {string} text
 * @param {AbortSignal} signal
 */
export async function readGame(title, text, signal) {
  const { puzzle, solution, entries, marks, warning } = await solve(text, signal);
  // A puzzle that takes long to rate is played with no level.
  const grade = await rate(puzzle, AbortSignal.any([signal, AbortSignal.timeout(1500)])).catch(() => undefined);
  const game = await gameOf({ puzzle, solution, title, level: grade?.level }, signal);
  game.deal.warning = warning ?? game.deal.warning;
  // As a move, so that Undo brings back a saved game of the same puzzle.
  game.move(() => {
    if (entries || marks) game.clear();
    if (entries) digitsOf(entries).forEach((digit, cell) => game.place(cell, digit));
    if (marks) game.marks = marks.map((digits) => digits.reduce((set, digit) => set | bitOf(digit), 0));
  });
  return game;
}

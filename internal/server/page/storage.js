import { Game } from "./game.js";

/** @import { Saved } from "./game.js" */

const key = "sudoku.games";
const maxGames = 20;

/** @returns {Saved[]} the games, latest first */
function savedGames() {
  try {
    /** @type {Saved[]} */
    const games = JSON.parse(localStorage.getItem(key) ?? "[]");
    return games.filter(({ puzzle, digits }) => digits?.length === puzzle.split(" ")[0].length);
  } catch {
    return [];
  }
}

/**
 * Returns the game of a puzzle, or with no puzzle the latest game.
 * @param {string | null} puzzle
 */
export function loadGame(puzzle) {
  const saved = savedGames().find((game) => !puzzle || game.puzzle === puzzle);
  return saved && new Game(saved);
}

/** @param {Game} game */
export function saveGame(game) {
  const others = savedGames().filter(({ puzzle }) => puzzle !== game.deal.puzzle);
  try {
    localStorage.setItem(key, JSON.stringify([game, ...others].slice(0, maxGames)));
  } catch {
    // Storage is full or forbidden. The game goes on unsaved.
  }
}

// Turns a game that the first release saved into one of today's.

import { complete } from "./game.js";

/** @import { Saved } from "./game.js" */

/**
 * The first release had no notes: a cell's marks were all of its candidates.
 * @param {number} marks
 */
const asComplete = (marks) => marks && marks | complete;

/**
 * The first release had only classic puzzles, and did not save whether one was solved.
 * @param {Saved} game
 */
function isSolved({ puzzle, digits = [] }) {
  const size = Math.sqrt(digits.length);
  const usualRows = [5, 4, 3, 2].find((rows) => rows * rows <= size && size % rows === 0) ?? 1;
  const boxRows = parseInt(puzzle.split(" ")[1], 10) || usualRows;
  const places = digits.flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = [Math.floor(row / boxRows), Math.floor(column / (size / boxRows))];
    return [`${digit} row ${row}`, `${digit} column ${column}`, `${digit} box ${box.join()}`];
  });
  return !digits.includes(0) && new Set(places).size === places.length;
}

/**
 * @param {Saved} game
 * @returns {Saved}
 */
export const fromFirstRelease = (game) => ({
  ...game,
  marks: game.marks?.map(asComplete),
  past: game.past?.map((change) => change.map(([cell, digit, marks]) => [cell, digit, asComplete(marks)])),
  solved: isSolved(game),
});

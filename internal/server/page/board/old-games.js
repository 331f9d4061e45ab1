// Turns the games that earlier releases saved into today's.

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

/**
 * The second release did not save where a practice game began, but taking back every move leads there.
 * @param {Saved} game
 * @returns {Saved}
 */
export function withStart(game) {
  if (game.start || !game.title.endsWith(" practice")) return game;
  const start = { digits: [...game.digits ?? []], marks: [...game.marks ?? []] };
  for (const [cell, digit, marks] of (game.past ?? []).toReversed().flat()) [start.digits[cell], start.marks[cell]] = [digit, marks];
  return { ...game, start };
}

// Each game has two keys in localStorage: one for its moves, and one for its clock.
// So a tab that only ticks, or plays another game, never writes over a move.

import { cellsOf, lineOf } from "./grid.js";

/** @import { Game, Saved } from "./game.js" */
/** @typedef {{seconds: number, paused: boolean, played: number}} Clock */

const gameKey = "sudoku.game:";
const clockKey = "sudoku.clock:";
/** The first release kept all games in one list, which is still read. */
const listKey = "sudoku.games";
/** How many untouched games are kept, and how many solved ones. */
const maxSpare = 20;

/**
 * Runs something that throws if storage is forbidden, full or damaged.
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {unknown}
 */
const read = (key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? "null"));

/**
 * @param {string} key
 * @param {object} value
 * @returns {boolean} whether the browser kept it
 */
const write = (key, value) => attempt(() => (localStorage.setItem(key, JSON.stringify(value)), true)) ?? false;

/** @param {unknown} value */
function gamesIn(value) {
  const games = /** @type {Saved[]} */ ([value].flat());
  return games.filter((game) => typeof game?.puzzle === "string" && game.digits?.length === cellsOf(game.puzzle).length);
}

/**
 * A game from the list does not say whether it is solved. Its rows and columns must tell, until it is opened.
 * @param {number[]} digits
 */
function looksSolved(digits) {
  const size = Math.sqrt(digits.length);
  const places = digits.flatMap((digit, cell) => [`${digit} row ${Math.floor(cell / size)}`, `${digit} column ${cell % size}`]);
  return !digits.includes(0) && new Set(places).size === places.length;
}

/**
 * @param {string} puzzle
 * @returns {(Saved & Partial<Clock>) | undefined}
 */
export function savedGame(puzzle) {
  const game = gamesIn(read(gameKey + puzzle))[0] ?? gamesIn(read(listKey)).find((old) => old.puzzle === puzzle);
  if (!game) return undefined;
  return { solved: game.solved ?? looksSolved(game.digits ?? []), ...game, .../** @type {Clock | null} */ (read(clockKey + puzzle)) };
}

/** Returns the games, latest first. */
export function savedGames() {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(gameKey));
  const puzzles = new Set([...keys.map((key) => key.slice(gameKey.length)), ...gamesIn(read(listKey)).map(({ puzzle }) => puzzle)]);
  return [...puzzles].flatMap((puzzle) => savedGame(puzzle) ?? []).sort((a, b) => (b.played ?? 0) - (a.played ?? 0));
}

/**
 * @param {Game} game
 * @returns {boolean} whether the browser kept it
 */
export function saveGame(game) {
  game.changed = Math.max(Date.now(), game.changed + 1);
  return write(gameKey + game.deal.puzzle, game) && saveClock(game);
}

/** @param {Game} game */
export function saveClock({ deal, seconds, paused }) {
  return write(clockKey + deal.puzzle, { seconds, paused, played: Date.now() });
}

/** @param {string} puzzle */
export function deleteGame(puzzle) {
  for (const key of [gameKey, clockKey]) attempt(() => localStorage.removeItem(key + puzzle));
  const old = gamesIn(read(listKey));
  if (old.length > 0) write(listKey, old.filter((game) => game.puzzle !== puzzle));
}

/** @param {Saved} game */
export const isInProgress = ({ puzzle, digits = [], marks = [], past = [], solved }) =>
  !solved && (past.length > 0 || marks.some(Boolean) || lineOf(digits) !== cellsOf(puzzle));

/** Deletes the oldest of the untouched games and of the solved ones, and never a game in progress. */
export function deleteSpareGames() {
  const spare = savedGames().filter((game) => !isInProgress(game));
  for (const kind of [spare.filter(({ solved }) => solved), spare.filter(({ solved }) => !solved)]) {
    for (const { puzzle } of kind.slice(maxSpare)) deleteGame(puzzle);
  }
}

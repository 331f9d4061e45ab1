// Each game has two keys in localStorage: one for its moves, and one for its clock.
// So a tab that only ticks, or plays another game, never writes over a move.

import { cellsOf, digitsOf, lineOf } from "./grid.js";
import { fromFirstRelease, withStart } from "./old-games.js";

/** @import { Game, Saved } from "./game.js" */
/** @typedef {{seconds: number, resets?: number, paused: boolean, played: number}} Clock */

const gameKey = "sudoku.game:";
const clockKey = "sudoku.clock:";
/** The first release kept all games in one list, latest first. */
const listKey = "sudoku.games";
/** How many untouched games are kept, and how many solved ones. */
const maxSpare = 20;

/**
 * Runs something that throws if storage is forbidden, full or damaged.
 * @template T
 * @param {() => T} action
 */
export function attempt(action) {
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

/** The games of the first release's list that storage has no room to move yet. */
let unmoved = gamesIn(read(listKey));

/**
 * A damaged game stays as it is.
 * @param {Saved} game
 */
const updated = (game) => attempt(() => fromFirstRelease(game)) ?? game;

/** @param {string} puzzle */
function unlist(puzzle) {
  unmoved = unmoved.filter((game) => game.puzzle !== puzzle);
  if (unmoved.length > 0) write(listKey, unmoved);
  else attempt(() => localStorage.removeItem(listKey));
}

/** Gives each game of the list a key of its own, unless it has one from being played since. */
function moveListedGames() {
  for (const [place, game] of unmoved.entries()) {
    const [before, key] = [unmoved, gameKey + game.puzzle];
    // The list shrinks first, since a full storage has no room for two copies.
    unlist(game.puzzle);
    if (gamesIn(read(key)).length > 0 || write(key, { ...updated(game), played: -place })) continue;
    unmoved = before;
    write(listKey, unmoved);
  }
}

moveListedGames();

/**
 * @param {string} puzzle
 * @returns {(Saved & Partial<Clock>) | undefined}
 */
export function savedGame(puzzle) {
  const game = gamesIn(read(gameKey + puzzle))[0] ?? unmoved.filter((old) => old.puzzle === puzzle).map(updated)[0];
  if (!game) return undefined;
  const clock = clockOf(puzzle);
  // A restart writes the moves first, so for a moment the clock is that of the game before.
  const isOlder = (clock?.resets ?? 0) < (game.resets ?? 0);
  return { ...(attempt(() => withStart(game)) ?? game), ...clock, ...(isOlder && { seconds: game.seconds, resets: game.resets }) };
}

/** @param {string} puzzle */
const clockOf = (puzzle) => /** @type {Clock | null | undefined} */ (read(clockKey + puzzle));

/** Returns the games, latest first. */
export function savedGames() {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(gameKey));
  const puzzles = new Set([...keys.map((key) => key.slice(gameKey.length)), ...unmoved.map(({ puzzle }) => puzzle)]);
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

/**
 * Saves the clock, and first catches up with any other window's. Only a restart sets it back.
 * @param {Game} game
 */
export function saveClock(game) {
  const { deal: { puzzle }, resets, paused } = game;
  const { seconds = 0, resets: savedResets = 0 } = clockOf(puzzle) ?? {};
  if (savedResets === resets) game.seconds = Math.max(game.seconds, seconds);
  return write(clockKey + puzzle, { seconds: game.seconds, resets, paused, played: Date.now() });
}

/** @param {string} puzzle */
export function deleteGame(puzzle) {
  for (const key of [gameKey, clockKey]) attempt(() => localStorage.removeItem(key + puzzle));
  if (unmoved.length > 0) unlist(puzzle);
}

/** @param {Saved} game */
export const isInProgress = ({ puzzle, digits = [], marks = [], past = [], future = [], start, solved }) =>
  !solved && (past.length + future.length > 0 || (!start && (marks.some(Boolean) || lineOf(digits) !== lineOf(digitsOf(puzzle)))));

/** Deletes the oldest of the untouched games and of the solved ones, and never a game in progress. */
export function deleteSpareGames() {
  const spare = savedGames().filter((game) => !isInProgress(game));
  for (const kind of [spare.filter(({ solved }) => solved), spare.filter(({ solved }) => !solved)]) {
    for (const { puzzle } of kind.slice(maxSpare)) deleteGame(puzzle);
  }
}

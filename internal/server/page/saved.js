import { ask, make, makeSVG } from "./board/dom.js";
import { digitsOf } from "./board/grid.js";
import { factsOf } from "./board/notices.js";
import { deleteGame, isInProgress, savedGames } from "./board/storage.js";
import { clockText, counted } from "./board/words.js";
import { byId } from "./forms.js";

/** @import { Saved } from "./board/game.js" */

/**
 * A dot in a solution is a hole between grids.
 * @type {(game: Saved, cell: number) => boolean}
 */
const isHole = ({ solution }, cell) => solution?.[cell] === ".";

/** @param {Saved} game */
function progressOf(game) {
  const { digits = [], seconds = 0, solved } = game;
  if (solved) return `Solved in ${clockText(seconds)}`;
  if (!isInProgress(game)) return "Not begun";
  const blanks = digits.filter((digit, cell) => !digit && !isHole(game, cell));
  return `${counted(blanks.length, "cell")} left, after ${clockText(seconds)}`;
}

/** @param {number} [played] which the first release did not save */
const whenText = (played = 0) =>
  (played > 1 ? new Date(played).toLocaleString("en-GB", { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" }) : "");

/**
 * Returns a path along a line, or between the neighbouring cells of an area such as a cage or a quadruple.
 * @param {string} rule as a puzzle's line spells it
 */
function traceOf(rule) {
  const cells = [...rule.matchAll(/r(\d+)c(\d+)/g)].map(([, row, col]) => ({ x: Number(col), y: Number(row) }));
  const sides = cells.flatMap((p) => cells.filter((q) => q.x + q.y === p.x + p.y + 1 && q.x >= p.x && q.y >= p.y).map((q) => [p, q]));
  const inReadingOrder = cells.slice(1).every((q, i) => (q.y - cells[i].y || q.x - cells[i].x) > 0);
  const strokes = inReadingOrder && sides.length >= cells.length - 1 ? sides : [cells];
  return strokes.map((stroke) => "M" + stroke.map(({ x, y }) => `${x} ${y}`).join(" ")).join("");
}

/**
 * Draws which cells are clues and which are filled in, and traces each cage or line.
 * @param {Saved} game
 */
function thumbnailOf(game) {
  const { puzzle, digits = [], cols = Math.sqrt(digits.length) } = game;
  const clues = digitsOf(puzzle);
  const paths = { blank: "", clue: "", entry: "" };
  digits.forEach((digit, cell) => {
    const kind = clues[cell] ? "clue" : digit ? "entry" : "blank";
    if (!isHole(game, cell)) paths[kind] += `M${cell % cols} ${Math.floor(cell / cols)}h.85v.85h-.85z`;
  });
  const traces = puzzle.split("~").slice(1).map(traceOf).join("");
  return makeSVG("svg", { "viewBox": `0 0 ${cols} ${digits.length / cols}`, "aria-hidden": "true" },
    ...Object.entries(paths).map(([kind, d]) => makeSVG("path", { class: kind, d })),
    makeSVG("path", { class: "traces", d: traces, transform: "translate(-.57 -.57)" }),
  );
}

/**
 * Lists the saved games, with those in progress first.
 * @param {(game: Saved) => void} choose
 * @param {string} current the puzzle on the board, which its next move would only save again
 */
export function listSavedGames(choose, current) {
  const games = savedGames().sort((a, b) => Number(isInProgress(b)) - Number(isInProgress(a)));
  byId("saved-list").replaceChildren(...games.map((game) => {
    const when = game.puzzle === current ? "On the board" : whenText(game.played);
    const details = [factsOf({ ...game, effort: 0 }), progressOf(game), when].map((text) => make("span", { class: "quiet" }, text));
    const open = make("button", {}, thumbnailOf(game), make("span", {}, game.title, ...details));
    const remove = make("button", { "class": "round close", "aria-label": `Delete ${game.title}, ${when}` });
    const item = make("li", {}, open, remove);
    remove.disabled = game.puzzle === current;
    open.addEventListener("click", () => choose(game));
    remove.addEventListener("click", async () => {
      if (isInProgress(game) && !(await ask(document.body, `Delete “${game.title}” and your progress in it?`, "Delete"))) return;
      deleteGame(game.puzzle);
      item.remove();
    });
    return item;
  }));
}

import { ask, byId, make, makeSVG } from "./dom.js";
import { digitsOf } from "./grid.js";
import { deleteGame, isInProgress, savedGames } from "./storage.js";
import { capitalize, clockText, counted } from "./words.js";

/** @import { Deal, Saved } from "./game.js" */

/** @param {Deal} deal */
export function factsOf({ puzzle, level = "", variant, grids }) {
  const clues = digitsOf(puzzle);
  const size = Math.sqrt(clues.length);
  return [capitalize(level), grids ? `${grids} grids` : `${size}×${size}`, variant ?? counted(clues.filter(Boolean).length, "clue")].filter(Boolean).join(" · ");
}

/** @param {Saved} game */
function progressOf(game) {
  const { digits = [], seconds = 0, solved, solution } = game;
  if (solved) return `Solved in ${clockText(seconds)}`;
  if (!isInProgress(game)) return "Not begun";
  const blanks = digits.filter((digit, cell) => !digit && solution?.[cell] !== "."); // a dot there is a hole
  return `${counted(blanks.length, "cell")} left, after ${clockText(seconds)}`;
}

/**
 * Lists the saved games, with those in progress first.
 * @param {(game: Saved) => void} choose
 * @param {string} current the puzzle on the board, which its next move would only save again
 */
export function listSavedGames(choose, current) {
  const games = savedGames().sort((a, b) => Number(isInProgress(b)) - Number(isInProgress(a)));
  byId("saved-list").replaceChildren(...games.map((game) => {
    const details = [factsOf(game), progressOf(game)].map((text) => make("span", { class: "quiet" }, text));
    const open = make("button", {}, game.title, ...details);
    const icon = makeSVG("svg", { "aria-hidden": "true" }, makeSVG("use", { href: "#icon-close" }));
    const remove = make("button", { "class": "round", "aria-label": `Delete ${game.title}` }, icon);
    const item = make("li", {}, open, remove);
    remove.disabled = game.puzzle === current;
    open.addEventListener("click", () => choose(game));
    remove.addEventListener("click", async () => {
      if (isInProgress(game) && !(await ask(`Delete “${game.title}” and your progress in it?`, "Delete"))) return;
      deleteGame(game.puzzle);
      item.remove();
    });
    return item;
  }));
}

import { Board } from "./board/board.js";
import { readGame, shapeOf } from "./board/deals.js";
import { digitsOf } from "./board/grid.js";
import { cellName, listed, sentence } from "./board/words.js";
import { fault, Refusal } from "./client.js";
import { byId } from "./forms.js";

/**
 * Reports whether an error is the fault of a puzzle's text.
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export const isBadPuzzle = (error) => error instanceof Refusal && ["invalid", "none", "multiple", "unsupported"].includes(error.code);

/**
 * Returns the game of some pasted text, or shows the cells that are wrong with it and throws.
 * @param {string} pasted
 * @param {AbortSignal} signal
 */
export async function pastedGame(pasted, signal) {
  // Mail and chat programs wrap a long line.
  const joined = pasted.replace(/\s/g, "");
  const text = /^[\d.]{81}$/.test(joined) ? joined : pasted;
  try {
    return await readGame("Your puzzle", text, signal);
  } catch (error) {
    if (!isBadPuzzle(error)) throw error;
    if (error.code === "unsupported") throw new Error(`This puzzle cannot be played here. ${error.message}`, { cause: error });
    const cells = await showFault(text, signal).catch(() => []); // it fails for text that is no grid
    const advice = error.warning ? `It may differ from its source. ${sentence(error.warning)}` : adviceFor(error.code, cells);
    throw new Error(`${error.message} ${advice}`.trim(), { cause: error });
  }
}

/**
 * Draws a puzzle with the cells where it goes wrong, and returns them.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function showFault(text, signal) {
  const { puzzle, cells } = await fault(text, signal);
  const shape = await shapeOf(puzzle, signal);
  const [digits, marked] = [digitsOf(puzzle), cells.map(shape.cellAt)];
  new Board(byId("paste-board"), shape).draw((cell) => ({ digit: digits[cell], states: { built: true, clash: marked.includes(cell) } }));
  byId("paste-board").hidden = false;
  return cells;
}

/**
 * @param {string} code
 * @param {{row: number, col: number}[]} places where the puzzle goes wrong
 */
export function adviceFor(code, places) {
  const cells = places.map(cellName);
  if (cells.length === 0) return "";
  if (code === "none") return `If one clue is wrong, it is ${cells.length > 1 ? "among " : ""}${listed(cells)}.`;
  if (code !== "multiple") return "";
  return `Two of them differ in ${cells.length > 8 ? `the ${cells.length} marked cells` : listed(cells)}, so a clue may be missing there.`;
}

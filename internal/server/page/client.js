import { Shape } from "./grid.js";
import { sentence } from "./words.js";

/** @import { Cell, Clashes, Puzzle, Solution, Grade, Step, Position, HintRequest } from "../../../cmd/sudoku-wasm/js/types.js" */
/** @typedef {{variants: string[], boards: string[], techniques: string[], book: Record<string, string[]>, maxCount: number}} Choices */

const warningHeader = "Sudoku-Warning";

/** The page's words for the problems whose own words are meant for a program's author. */
const advice = new Map([
  ["busy", "The server is busy. Try again in a moment."],
  ["too-much-work", "That takes longer than this server allows. Try again, or choose something smaller or easier."],
  ["gave-up", "No such puzzle was found. Choose another size or level."],
]);

/** What the server says is wrong with a request. */
export class Refusal extends Error {
  /**
   * @param {{code: string, detail: string}} problem
   * @param {string | null} warning what was left out of the puzzle, which may be why it is refused
   */
  constructor({ code, detail }, warning) {
    super(advice.get(code) ?? sentence(detail).replace(/^R(?=\d)/, "r"));
    this.warning = warning;
    this.code = code;
    this.detail = detail;
  }
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {object} [body]
 */
async function send(path, signal, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { signal, ...post }).catch((cause) => {
    throw new Error("The server did not answer. Is it still running?", { cause });
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new Refusal({ code: "", detail: `the server answered ${response.status}`, ...problem }, response.headers.get(warningHeader));
}

/**
 * @param {Record<string, string>} flags
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
export async function generate(flags, signal) {
  const response = await send(`v1/puzzles?${new URLSearchParams(flags)}`, signal);
  return (await response.json())[0];
}

/**
 * @param {Record<string, string>} flags
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function grid(flags, signal) {
  const response = await send(`v1/grids?${new URLSearchParams(flags)}`, signal);
  return (await response.json())[0].solution;
}

/**
 * @param {string} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Solution & {warning: string | null}>}
 */
export async function solve(puzzle, signal) {
  const response = await send("v1/solve", signal, { puzzle });
  return { ...(await response.json()), warning: response.headers.get(warningHeader) };
}

/**
 * @param {string} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Grade>}
 */
export const rate = async (puzzle, signal) => (await send("v1/rate", signal, { puzzle })).json();

/**
 * @param {string} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<{puzzle: string, cells: Cell[]}>}
 */
export const fault = async (puzzle, signal) => (await send("page/fault", signal, { puzzle })).json();

/**
 * @param {HintRequest} position
 * @param {AbortSignal} signal
 * @returns {Promise<Step>}
 */
export const hint = async (position, signal) => (await send("v1/hint", signal, position)).json();

/**
 * @param {HintRequest} position
 * @param {AbortSignal} signal
 * @returns {Promise<Step[]>}
 */
export const steps = async (position, signal) => (await send("v1/steps", signal, position)).json();

/**
 * @param {Position} position
 * @param {AbortSignal} signal
 * @returns {Promise<Clashes>}
 */
export const clashes = async (position, signal) => (await send("v1/clashes", signal, position)).json();

/**
 * @param {Record<string, string>} flags
 * @param {AbortSignal} signal
 */
export async function book(flags, signal) {
  const response = await send("v1/book", signal, flags);
  return { pdf: await response.blob(), warning: response.headers.get(warningHeader) };
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Choices>}
 */
export const choices = async (signal) => (await send("page/choices", signal)).json();

/**
 * Returns the board of a line from the API.
 * @param {string} puzzle
 * @param {AbortSignal} signal
 */
export const shapeOf = async (puzzle, signal) => new Shape(await (await send("page/scene", signal, { puzzle })).json());

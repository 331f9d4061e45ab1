// All that the page asks of the engine, wherever that runs.

import { call, makesBooks } from "./connection.js";

/** @import * as api from "../../../cmd/sudoku-wasm/js/types.js" */
/** @typedef {Record<string, string>} Flags */
/** @typedef {{variants: string[], boards: string[], titles: Record<string, string>, techniques: string[]}} PlayChoices */
/** @typedef {{book: Record<string, string[]>, maxCount: number}} BookChoices */
/** @typedef {PlayChoices & Partial<BookChoices>} Choices */

/** Whether Print works, which takes a server. */
export const canPrint = makesBooks;

/** The page's words for the problems whose own words are meant for a program's author. */
const advice = new Map([
  ["busy", "The server is busy. Try again in a moment."],
  ["too-much-work", "That takes longer than this server allows. Try again, or choose something smaller or easier."],
  ["gave-up", "No such puzzle was found. Choose another size or level."],
]);

/** What the engine says is wrong with a request. */
export class Refusal extends Error {
  /**
   * @param {{code: string, detail: string}} problem
   * @param {string | null} warning what was left out of the puzzle, which may be why it is refused
   */
  constructor({ code, detail }, warning) {
    // A cell's name, such as r1c1, keeps its small letter.
    super(advice.get(code) ?? detail.replace(/^(?!r\d)./, (first) => first.toUpperCase()).replace(/[^.]$/, "$&."));
    this.warning = warning;
    this.code = code;
    this.detail = detail;
  }
}

/**
 * @template T
 * @param {string} name
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<{answer: T, warning: string | null}>}
 */
async function askWithWarning(name, request, signal) {
  const { answer, problem, warning } = await call(name, request, signal);
  if (problem) throw new Refusal(problem, warning);
  return { answer: /** @type {T} */ (answer), warning };
}

/** @type {<T>(name: string, request: object, signal: AbortSignal) => Promise<T>} */
const ask = async (name, request, signal) => /** @type {never} */ ((await askWithWarning(name, request, signal)).answer);

/** @type {(flags: Flags, signal: AbortSignal) => Promise<api.Puzzle>} */
export const generate = (flags, signal) => ask("generate", flags, signal);

/** @type {(flags: Flags, signal: AbortSignal) => Promise<api.Grid>} */
export const grid = (flags, signal) => ask("page/grid", flags, signal);

/** @type {(puzzle: string, signal: AbortSignal, flags?: Partial<api.SolveRequest>) => Promise<api.Solution & {warning: string | null}>} */
export const solve = async (puzzle, signal, flags) => {
  const { answer, warning } = await askWithWarning("solve", { ...flags, puzzle }, signal);
  return { .../** @type {api.Solution} */ (answer), warning };
};

/** @type {(puzzle: string, signal: AbortSignal, flags?: Partial<api.RateRequest>) => Promise<api.Grade>} */
export const rate = (puzzle, signal, flags) => ask("rate", { ...flags, puzzle }, signal);

/**
 * Says whether a draft has 0, 1 or (as 2) several solutions, and where it goes wrong.
 * @type {(puzzle: string, signal: AbortSignal) => Promise<{puzzle: api.Grid, solutions: number, cells: api.Cell[]}>}
 */
export const fault = (puzzle, signal) => ask("page/fault", { puzzle }, signal);

/** @type {(position: api.HintRequest, signal: AbortSignal) => Promise<api.Step>} */
export const hint = (position, signal) => ask("hint", position, signal);

/** @type {(position: api.HintRequest, signal: AbortSignal) => Promise<api.Step[]>} */
export const steps = (position, signal) => ask("steps", position, signal);

/** @type {(position: api.Position, signal: AbortSignal) => Promise<api.Clashes>} */
export const clashes = (position, signal) => ask("clashes", position, signal);

/**
 * Returns the facts of a puzzle's board and rules: boardFacts, in internal/request/pagecalls.
 * @type {<Facts>(puzzle: string, signal: AbortSignal) => Promise<Facts>}
 */
export const describe = (puzzle, signal) => ask("page/scene", { puzzle }, signal);

/** @type {(flags: Flags, signal: AbortSignal) => Promise<{pdf: Blob, warning: string | null}>} */
export const book = async (flags, signal) => {
  const { answer, warning } = await askWithWarning("book", flags, signal);
  return { pdf: /** @type {Blob} */ (answer), warning };
};

/** @type {(signal: AbortSignal) => Promise<Choices>} */
export const choices = async (signal) => ({
  .../** @type {PlayChoices} */ (await ask("page/choices", {}, signal)),
  ...(canPrint && /** @type {BookChoices} */ (await ask("page/book-choices", {}, signal))),
});

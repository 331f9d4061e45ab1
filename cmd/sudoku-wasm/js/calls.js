import { callNames } from "./names.js";

/** @import { ErrorCode, Sudoku } from "./types.js" */

/**
 * What the Go program gives for a call: an answer, an error, or a fault of its own.
 * @typedef {{json: string, code?: undefined} | {code: ErrorCode, detail: string}} Outcome
 * @typedef {Outcome & {warning?: string, needsFull?: boolean, fault?: string}} Reply
 */

/** What to do when a bundler has left the package's files behind. */
export const bundlerAdvice =
  "worker.js, classic.wasm and sudoku.wasm must lie beside the bundle. For esbuild, add: " +
  "sudoku-wasm/worker.js sudoku-wasm/classic.wasm sudoku-wasm/sudoku.wasm --loader:.wasm=copy --entry-names=[name] --format=esm";

export class SudokuError extends Error {
  name = "SudokuError";

  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Returns the value in a reply, or throws its error.
 * @param {Reply} reply
 * @returns {unknown}
 */
export function answer(reply) {
  if (reply.fault) throw new Error(`the Sudoku engine failed: ${reply.fault}`);
  if (reply.code) throw new SudokuError(reply.code, reply.detail);
  return JSON.parse(reply.json);
}

/**
 * Returns the methods of Sudoku, over a way of making calls.
 * @param {(name: string, request: string) => unknown} call
 */
export function methodsOf(call) {
  const methods = callNames.map((name) => [
    name,
    (/** @type {string | object} */ request = {}) =>
      call(name, JSON.stringify(typeof request === "object" ? request : { puzzle: request })),
  ]);
  return /** @type {Record<keyof Sudoku, unknown>} */ (Object.fromEntries(methods));
}

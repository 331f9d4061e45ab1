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
 * Returns a call's arguments as the JSON that the engine reads.
 * @param {unknown[]} args
 */
export function requestOf(args) {
  const [request = {}, second] = args;
  // A call may be the callback of map or Array.from, whose further arguments are no options.
  if (args.length === 2 && ["object", "string"].includes(typeof second)) {
    throw new SudokuError("bad-request", 'a call takes one argument: put the options beside the puzzle, as in {puzzle, format: "svg"}');
  }
  if (typeof request === "object" && request && "puzzle" in request && "clues" in request && "index" in request) {
    throw new SudokuError("bad-request", "give the Puzzle's .puzzle, which is its text");
  }
  return JSON.stringify(typeof request === "object" ? request : { puzzle: request });
}

/**
 * Returns a Sudoku, over a way of making calls. That hands each reply to `deliver`, and returns what it gives.
 * @param {(name: string, args: unknown[], deliver: (reply: Reply) => unknown) => unknown} call
 */
export function sudokuOf(call) {
  /** @type {Pick<Sudoku, "onwarning">} */
  const sudoku = { onwarning: (message) => console.warn(`sudoku-wasm: ${message}`) };
  /** @param {Reply} reply */
  const deliver = (reply) => {
    if (reply.warning) sudoku.onwarning?.(reply.warning);
    return answer(reply);
  };
  const methods = callNames.map((name) => [name, (/** @type {unknown[]} */ ...args) => call(name, args, deliver)]);
  return /** @type {Record<keyof Sudoku, unknown>} */ (Object.assign(sudoku, Object.fromEntries(methods)));
}

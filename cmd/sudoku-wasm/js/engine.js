import "./wasm_exec.js";

/** @import { ErrorCode, Position, Source } from "./types.js" */

/** @typedef {{json: string, code?: undefined} | {code: ErrorCode, detail: string}} Reply */
/** @typedef {(name: string, request: string) => Reply} Call */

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
 * Starts the Go program, and returns the one function that it offers.
 * @param {Source} wasm
 * @returns {Promise<Call>}
 */
export async function startEngine(wasm) {
  const bytes = typeof wasm === "string" || wasm instanceof URL ? await read(wasm) : wasm;
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(bytes, go.importObject);
  // This runs main until it waits for calls, so no other instance can come between the two lines.
  void go.run(instance);
  const call = Reflect.get(globalThis, "sudokuCall");
  Reflect.deleteProperty(globalThis, "sudokuCall");
  return call;
}

/** @param {string | URL} address */
async function read(address) {
  if (globalThis.process?.versions?.node && !/^https?:/.test(String(address))) {
    // A name in a variable keeps bundlers from looking for Node's module.
    const name = "node:fs/promises";
    /** @type {typeof import("node:fs/promises")} */
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
    return readFile(address);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded: status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Returns the value in a reply, or throws its error.
 * @param {Reply} reply
 * @returns {unknown}
 */
export function answer(reply) {
  if (reply.code) throw new SudokuError(reply.code, reply.detail);
  return JSON.parse(reply.json);
}

/**
 * Returns the methods of Sudoku, over a way of making calls.
 * @param {(name: string, request: string) => unknown} call
 */
export function methodsOf(call) {
  /** @param {string} name */
  const aboutPuzzle = (name) => (/** @type {string | Position} */ puzzle) =>
    call(name, JSON.stringify(typeof puzzle === "object" ? puzzle : { puzzle }));
  return {
    generate: (options = {}) => call("generate", JSON.stringify(options)),
    solve: aboutPuzzle("solve"),
    rate: aboutPuzzle("rate"),
    hint: aboutPuzzle("hint"),
  };
}

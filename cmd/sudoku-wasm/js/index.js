import { answer, bundlerAdvice, methodsOf } from "./calls.js";

/** @import * as types from "./types.js" */
/** @import { Reply } from "./calls.js" */

export { SudokuError } from "./calls.js";

function wasmAddress() {
  if (!import.meta.url) throw new Error(`the bundle is not a module: ${bundlerAdvice}`);
  return new URL("./sudoku.wasm", import.meta.url);
}

/** @type {typeof types.load} */
export async function load(wasm = wasmAddress()) {
  // The Go runtime defines globals, which a page that uses only a worker is spared.
  const { startEngine } = await import("./engine.js");
  const call = await startEngine(wasm);
  return /** @type {types.Sudoku} */ (methodsOf((name, request) => answer(call(name, request))));
}

/** @type {typeof types.startWorker} */
export function startWorker(wasm = wasmAddress()) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /**
   * The calls in the order that the worker will answer them.
   * @type {{resolve: (reply: Reply) => void, reject: (error: Error) => void}[]}
   */
  const waiting = [];
  /** @type {Error | undefined} */
  let stopped;

  /** @param {Error} error */
  function stop(error) {
    stopped ??= error;
    worker.terminate();
    for (const { reject } of waiting.splice(0)) reject(error);
  }

  /**
   * @param {string} name
   * @param {string} request
   * @returns {Promise<Reply>}
   */
  const call = (name, request) =>
    new Promise((resolve, reject) => {
      if (stopped) throw stopped;
      waiting.push({ resolve, reject });
      worker.postMessage({ name, request });
    });

  worker.addEventListener("message", ({ data }) => (data instanceof Error ? stop(data) : waiting.shift()?.resolve(data)));
  worker.addEventListener("error", (event) => stop(new Error(event.message ?? `the Sudoku worker could not start: ${bundlerAdvice}`)));
  worker.postMessage(typeof wasm === "string" || wasm instanceof URL ? new URL(wasm, location.href).href : wasm);
  return /** @type {types.SudokuWorker} */ ({
    ...methodsOf((name, request) => call(name, request).then(answer)),
    close: () => stop(new Error("the Sudoku worker was closed")),
  });
}

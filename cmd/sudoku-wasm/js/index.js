import { compile, compileClassic, fileSystemOf, fullAddress } from "./builds.js";
import { requestOf, sudokuOf } from "./calls.js";
import { Thread } from "./thread.js";

/** @import * as types from "./types.js" */

export { SudokuError } from "./calls.js";

/** @type {typeof types.load} */
export async function load(wasm) {
  // The Go runtime defines globals, which a page that uses only a worker is spared.
  const { startEngine, startEngineNow } = await import("./engine.js");
  // These calls cannot wait for a download, so only with a disk can the full build come later.
  const files = wasm === undefined ? await fileSystemOf(fullAddress()) : undefined;
  let engine = await startEngine(await (files ? compileClassic() : compile(wasm ?? fullAddress())));
  return /** @type {types.Sudoku} */ (sudokuOf((name, args, deliver) => {
    const request = requestOf(args);
    const reply = engine(name, request);
    if (!reply.needsFull || !files) return deliver(reply);
    engine = startEngineNow(files.readFileSync(fullAddress()));
    return deliver(engine(name, request));
  }));
}

/** @type {typeof types.startWorker} */
export function startWorker(wasm) {
  const [thread, closing] = [new Thread(wasm), new AbortController()];
  if (wasm === undefined) compileClassic().catch(() => {}); // a head start; the first call reports any failure
  const sudoku = sudokuOf(async (name, args, deliver) => deliver(await thread.call(name, requestOf(args), closing.signal)));
  return /** @type {types.SudokuWorker} */ (Object.assign(sudoku, {
    close() {
      closing.abort(new Error("the Sudoku worker was closed"));
      thread.stop();
    },
  }));
}

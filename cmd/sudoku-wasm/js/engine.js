import "./wasm_exec.js";

/** @import { Reply } from "./calls.js" */

/** @typedef {(name: string, request: string) => Reply} Call */

/**
 * Starts the Go program, and returns the one function that it offers.
 * @param {WebAssembly.Module} module
 */
export async function startEngine(module) {
  const go = new Go();
  return run(go, await WebAssembly.instantiate(module, go.importObject));
}

/**
 * Is startEngine with no wait, which a browser refuses on a page's own thread.
 * @param {BufferSource} bytes
 */
export function startEngineNow(bytes) {
  const go = new Go();
  return run(go, new WebAssembly.Instance(new WebAssembly.Module(bytes), go.importObject));
}

/**
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 * @returns {Call}
 */
function run(go, instance) {
  // This runs main until it waits for calls, so no other instance can come between the two lines.
  void go.run(instance);
  const call = Reflect.get(globalThis, "sudokuCall");
  Reflect.deleteProperty(globalThis, "sudokuCall");
  return call;
}

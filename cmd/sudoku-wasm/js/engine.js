import { bundlerAdvice } from "./calls.js";
import "./wasm_exec.js";

/** @import { Source } from "./types.js" */
/** @import { Reply } from "./calls.js" */

/** @typedef {(name: string, request: string) => Reply} Call */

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
    return readFile(String(address).startsWith("file:") ? new URL(address) : address);
  }
  const response = await fetch(address);
  // Many servers answer for a missing file with their home page.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`${address} could not be loaded: status ${response.status}, and no WebAssembly. ${bundlerAdvice}`);
  }
  return response.arrayBuffer();
}

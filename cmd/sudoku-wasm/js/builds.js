// The two builds of the engine, and how they are fetched.

import { bundlerAdvice } from "./calls.js";

/** @import { Source } from "./types.js" */

/** @param {() => URL} address */
function beside(address) {
  if (!import.meta.url) throw new Error(`the bundle is not a module: ${bundlerAdvice}`);
  return address();
}

// Bundlers follow an address only where it is spelled out like this.
export const classicAddress = () => beside(() => new URL("./classic.wasm", import.meta.url));
export const fullAddress = () => beside(() => new URL("./sudoku.wasm", import.meta.url));

/** @type {Map<string, Promise<WebAssembly.Module>>} by address */
const compiled = new Map();

/**
 * Compiles a build, and fetches it only once.
 * @param {Source} source
 */
export function compile(source) {
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  const key = String(source);
  const module = compiled.get(key) ?? read(source).then((bytes) => WebAssembly.compile(bytes));
  compiled.set(key, module);
  module.catch(() => compiled.delete(key));
  return module;
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let classic;

/** Compiles the classic build, or the full one where a bundler has copied only that. */
export function compileClassic() {
  classic ??= compile(classicAddress()).catch(() => compile(fullAddress()));
  classic.catch(() => (classic = undefined));
  return classic;
}

/**
 * Returns Node's file system, if an address is in it.
 * @param {string | URL} address
 * @returns {Promise<typeof import("node:fs") | undefined>}
 */
export async function fileSystemOf(address) {
  if (!globalThis.process?.versions?.node || /^https?:/.test(String(address))) return undefined;
  // A name in a variable keeps bundlers from looking for Node's module.
  const name = "node:fs";
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}

/** @param {string | URL} address */
async function read(address) {
  const files = await fileSystemOf(address);
  if (files) return files.promises.readFile(String(address).startsWith("file:") ? new URL(address) : address);
  const response = await fetch(address);
  // Many servers answer for a missing file with their home page.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`${address} could not be loaded: status ${response.status}, and no WebAssembly. ${bundlerAdvice}`);
  }
  return response.arrayBuffer();
}

/** @import { Puzzle, Solution, Grade, Step, Position } from "../../../cmd/sudoku-wasm/js/types.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Shape } from "./grid.js" */

/**
 * Sends a request, and throws what the server says is wrong with it.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {object} [body]
 */
async function send(path, signal, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`v1/${path}`, { signal, ...post }).catch((cause) => {
    throw new Error("The server did not answer. Is it still running?", { cause });
  });
  if (response.ok) return response;
  /** @type {{detail?: string}} */
  const { detail = `the server answered ${response.status}` } = await response.json().catch(() => ({}));
  throw new Error(`Sorry: ${detail}.`);
}

/**
 * @param {Record<string, string>} flags
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
export async function generate(flags, signal) {
  const response = await send(`puzzles?${new URLSearchParams(flags)}`, signal);
  return (await response.json())[0];
}

/**
 * @param {Record<string, string>} flags
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function grid(flags, signal) {
  const response = await send(`grids?${new URLSearchParams(flags)}`, signal);
  return (await response.json())[0].solution;
}

/**
 * @param {string} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Solution>}
 */
export const solve = async (puzzle, signal) => (await send("solve", signal, { puzzle })).json();

/**
 * @param {string} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Grade>}
 */
export const rate = async (puzzle, signal) => (await send("rate", signal, { puzzle })).json();

/**
 * @param {Position} position
 * @param {AbortSignal} signal
 * @returns {Promise<Step>}
 */
export const hint = async (position, signal) => (await send("hint", signal, position)).json();

/**
 * @param {Record<string, string>} flags
 * @param {AbortSignal} signal
 */
export const book = async (flags, signal) => (await send("book", signal, flags)).blob();

/** @type {Map<string, Scene>} */
const scenes = new Map();

/**
 * Returns what a board looks like. The server is asked once for each shape.
 * @param {Shape} shape
 * @param {AbortSignal} signal
 * @returns {Promise<Scene>}
 */
export async function sceneOf(shape, signal) {
  const puzzle = shape.line(shape.cells.map(() => 0));
  const scene = scenes.get(puzzle) ?? (await (await send("scene", signal, { puzzle })).json());
  scenes.set(puzzle, scene);
  signal.throwIfAborted();
  return scene;
}

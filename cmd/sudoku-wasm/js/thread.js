import { compile, compileClassic, fullAddress } from "./builds.js";
import { bundlerAdvice } from "./calls.js";

/** @import { Source } from "./types.js" */
/** @import { Reply } from "./calls.js" */

/** How long an aborted call may go on, in milliseconds. Most end sooner than a new worker would start. */
const grace = 200;

/** Spots most requests about variants, which then need not wait for the classic build to decline them. */
const variantRequest = /"variant":"[^"]|"puzzle":"[^"]*~/;

/** Answers calls in a Web Worker, one after another. */
export class Thread {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {WebAssembly.Module | undefined} the build that the worker runs */
  #running;
  /** @type {Promise<WebAssembly.Module> | undefined} the build for every call: the caller's, or the full one once it has come */
  #only;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Source} [source] */
  constructor(source) {
    this.#only = source === undefined ? undefined : compile(source);
    this.#only?.catch(() => {}); // each call reports it
  }

  /**
   * @param {string} name
   * @param {string} request
   * @param {AbortSignal} signal rejects the call at once, and ends its work
   * @returns {Promise<Reply>}
   */
  call(name, request, signal) {
    const reply = this.#queue.then(() => this.#answer(name, request, signal));
    this.#queue = reply.catch(() => {});
    return unlessAborted(reply, signal);
  }

  /** Ends the worker. A later call starts another. */
  stop() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
  }

  /**
   * @param {string} name
   * @param {string} request
   * @param {AbortSignal} signal
   */
  async #answer(name, request, signal) {
    signal.throwIfAborted();
    if (!this.#only) {
      const reply = variantRequest.test(request) ? undefined : await this.#send(compileClassic(), name, request, signal);
      if (reply && !reply.needsFull) return reply;
      const full = compile(fullAddress());
      await unlessAborted(full, signal);
      this.#only = full;
    }
    return this.#send(this.#only, name, request, signal);
  }

  /**
   * @param {Promise<WebAssembly.Module>} build
   * @param {string} name
   * @param {string} request
   * @param {AbortSignal} signal
   * @returns {Promise<Reply>}
   */
  async #send(build, name, request, signal) {
    const module = await unlessAborted(build, signal);
    signal.throwIfAborted();
    if (typeof Worker === "undefined") throw new Error("startWorker needs a browser's Web Worker: in Node, use load");
    const worker = (this.#worker ??= new Worker(new URL("./worker.js", import.meta.url), { type: "module" }));
    worker.postMessage({ module: module === this.#running ? undefined : module, name, request });
    this.#running = module;
    /** @type {Promise<Reply>} */
    const reply = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(data));
      worker.onerror = (event) => reject(new Error(event.message ?? `the Sudoku worker could not start: ${bundlerAdvice}`));
    });
    return unlessAborted(reply, signal).catch(() => unlessAborted(reply, AbortSignal.timeout(grace))).catch((error) => {
      this.stop();
      throw error;
    });
  }
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
const unlessAborted = (promise, signal) =>
  new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });

import { startEngine } from "./engine.js";

/** @type {ReturnType<typeof startEngine> | undefined} */
let engine;

// The first message says where the WebAssembly is, and each later one is a call.
addEventListener("message", async ({ data }) => {
  try {
    if (engine) postMessage((await engine)(data.name, data.request));
    else await (engine = startEngine(data));
  } catch (error) {
    postMessage(new Error(error instanceof Error ? error.message : String(error)));
  }
});

import { startEngine } from "./engine.js";

/** @type {import("./engine.js").Call} */
let engine;

// Each message is a call. It brings a build of the engine if that is not the one that is running.
addEventListener("message", async ({ data: { module, name, request } }) => {
  try {
    if (module) engine = await startEngine(module);
    postMessage(engine(name, request));
  } catch (error) {
    postMessage(new Error(error instanceof Error ? error.message : String(error)));
  }
});

// Vite's development server copies a package's .js entry to a folder of its own, away
// from the worker and the WebAssembly. It leaves an entry of any other kind in place.
export * from "./index.js";

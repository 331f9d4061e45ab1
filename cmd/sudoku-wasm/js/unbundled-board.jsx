// See unbundled.jsx.
export * from "./board/element.js";

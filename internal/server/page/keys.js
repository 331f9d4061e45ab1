import { digitOf } from "./grid.js";

/**
 * @typedef {object} Commands
 * @property {(digit: number, shifted: boolean) => void} enter
 * @property {() => void} erase
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} togglePencil
 * @property {() => void} hint
 * @property {() => void} closeHint
 * @property {() => void} focusBoard
 */

/**
 * Returns the command that a key asks for, if any, to be called on commands.
 * @param {KeyboardEvent} event
 * @param {number} size
 * @param {Commands} commands
 * @returns {(() => void) | undefined}
 */
export function commandFor(event, size, commands) {
  const { key, code, shiftKey, target } = event;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    return { z: shiftKey ? commands.redo : commands.undo, y: commands.redo }[key.toLowerCase()];
  }
  // With Shift, or on a French keyboard, a digit's key types something else.
  const symbol = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key;
  const digit = digitOf(symbol);
  if (key === "?") return commands.hint;
  if (digit >= 1 && digit <= size) return () => commands.enter(digit, shiftKey);
  if (["0", ".", "Backspace", "Delete"].includes(symbol)) return commands.erase;
  if (key === "Escape") return commands.closeHint;
  if (key === " " && !(target instanceof Element && target.matches("button, summary"))) return commands.togglePencil;
  // In a hint, the arrows scroll its text.
  if (key.startsWith("Arrow") && !(target instanceof Element && target.closest("#hint-text"))) return commands.focusBoard;
  return undefined;
}

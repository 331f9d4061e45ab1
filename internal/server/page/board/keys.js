import { digitOf } from "./grid.js";
import { controlOf } from "./taps.js";

/**
 * What the keys can ask of a board that is played or typed into.
 * @typedef {object} Commands
 * @property {(digit: number, shifted: boolean) => void} enter
 * @property {(key: string) => void} move
 * @property {() => void} erase
 * @property {() => void} undo
 * @property {() => void} space
 * @property {() => void} [zero] which by default erases
 * @property {() => void} [redo]
 * @property {() => void} [hint]
 * @property {() => void} [escape]
 */

/**
 * Does what a key asks for, if anything.
 * @param {KeyboardEvent} event
 * @param {number} size the greatest digit
 * @param {Commands} commands
 */
export function obey(event, size, commands) {
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.altKey) return;
  if (target instanceof HTMLElement && (target.isContentEditable || target.closest("input, select, textarea, dialog"))) return;
  const command = commandFor(event, size, commands);
  if (!command) return;
  event.preventDefault();
  // A key that is held would enter a digit and erase it, over and over.
  if (!event.repeat || event.key.startsWith("Arrow") || event.ctrlKey || event.metaKey) command();
}

/**
 * @param {KeyboardEvent} event
 * @param {number} size
 * @param {Commands} commands
 */
function commandFor(event, size, commands) {
  const { key, code, shiftKey } = event;
  if (event.ctrlKey || event.metaKey) {
    return { z: shiftKey ? commands.redo : commands.undo, y: commands.redo }[key.toLowerCase()];
  }
  // With Shift, or on a French keyboard, a digit's key types something else.
  const symbol = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key;
  const digit = digitOf(symbol);
  if (key === "?") return commands.hint;
  if (digit >= 1 && digit <= size) return () => commands.enter(digit, shiftKey);
  if (symbol === "0" || symbol === ".") return commands.zero ?? commands.erase;
  if (key === "Backspace" || key === "Delete") return commands.erase;
  if (key === "Escape") return commands.escape;
  if (key === " " && !controlOf(event)?.matches("button, summary")) return commands.space;
  if (key.startsWith("Arrow")) return () => commands.move(key);
  return undefined;
}

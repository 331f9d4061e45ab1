import { make } from "./dom.js";
import { bitOf, symbolOf } from "./grid.js";

/** @import { Game } from "./game.js" */

/**
 * Makes a button for each digit. A double tap would enter a digit and erase it, so it counts once.
 * @param {HTMLElement} pad
 * @param {number[]} digits
 * @param {(digit: number, shifted: boolean) => void} enter
 */
export function makePad(pad, digits, enter) {
  pad.style.setProperty("--pad-columns", String(Math.ceil(digits.length / Math.ceil(digits.length / 10))));
  pad.style.setProperty("--pad-square", String(Math.ceil(Math.sqrt(digits.length))));
  pad.replaceChildren(...digits.map((digit) => {
    const button = make("button", { "data-single-tap": "" }, digit ? symbolOf(digit) : "0", " ", make("small", {}));
    button.addEventListener("click", (event) => enter(digit, event.shiftKey));
    return button;
  }));
}

/**
 * Shows how many of each digit are left, and the selected cell's marks, which may be too small to read on the board.
 * @param {HTMLElement} pad
 * @param {Game} game
 * @param {number} selected
 */
export function drawPad(pad, game, selected) {
  const marks = game.shownMarks(selected);
  const { cells, isHole, size } = game.shape;
  const ofEachDigit = cells.filter((cell) => !isHole(cell)).length / size;
  pad.querySelectorAll("button").forEach((button, i) => {
    const left = Math.max(Math.round(ofEachDigit) - game.digits.filter((digit) => digit === i + 1).length, 0);
    const marked = (marks & bitOf(i + 1)) !== 0;
    button.ariaLabel = `${symbolOf(i + 1)}, ${left} left${marked ? ", marked" : ""}`;
    button.classList.toggle("done", left === 0);
    button.classList.toggle("marked", marked);
    button.children[0].textContent = left ? String(left) : "✓";
  });
}

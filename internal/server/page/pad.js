import { byId, make } from "./dom.js";
import { bitOf, symbolOf } from "./grid.js";

/** @import { Game } from "./game.js" */
/** @import { Shape } from "./grid.js" */

/**
 * Makes a button for each digit.
 * @param {Shape} shape
 * @param {(digit: number, shifted: boolean) => void} enter
 */
export function makePad({ size, digits, markGrid }, enter) {
  const pad = byId("pad");
  pad.style.setProperty("--pad-columns", String(Math.ceil(size / Math.ceil(size / 9))));
  pad.style.setProperty("--mark-cols", String(markGrid.cols));
  pad.replaceChildren(...digits.map((digit) => {
    const button = make("button", {}, symbolOf(digit), make("small", {}));
    button.addEventListener("click", (event) => enter(digit, event.shiftKey));
    return button;
  }));
}

/**
 * Shows how many of each digit are left, and the selected cell's marks, which may be too small to read on the board.
 * @param {Game} game
 * @param {number} selected
 * @param {boolean} pencil
 */
export function drawPad(game, selected, pencil) {
  const marks = game.shownMarks(selected);
  const { cells, isHole, size } = game.shape;
  const ofEachDigit = cells.filter((cell) => !isHole(cell)).length / size;
  byId("pad").classList.toggle("pencil", pencil);
  byId("pad").querySelectorAll("button").forEach((button, i) => {
    const left = Math.max(ofEachDigit - game.digits.filter((digit) => digit === i + 1).length, 0);
    const marked = (marks & bitOf(i + 1)) !== 0;
    button.ariaLabel = `${symbolOf(i + 1)}, ${left} left${marked ? ", marked" : ""}`;
    button.classList.toggle("done", left === 0);
    button.classList.toggle("marked", marked);
    button.children[0].textContent = left ? String(left) : "✓";
  });
}

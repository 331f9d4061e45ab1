import { makeSVG } from "./dom.js";

/** @import { Shape } from "./grid.js" */
/** @typedef {{cell: number, digit: number}} Mark */

/**
 * One inference of a chain.
 * @typedef {object} Arrow
 * @property {Mark} from
 * @property {Mark} to
 * @property {boolean} strong whether it makes the mark true
 * @property {number} order its place in the chain
 * @property {boolean} faint
 */

/**
 * Returns where style-board.js puts a pencil mark, measured in cells.
 * @param {Mark} mark
 * @param {Shape} shape
 */
function centreOf({ cell, digit }, { row, col, markGrid: { rows, cols, top, side } }) {
  return {
    x: col(cell) + side + ((1 - 2 * side) * (((digit - 1) % cols) + 0.5)) / cols,
    y: row(cell) + top + ((1 - top - side) * (Math.floor((digit - 1) / cols) + 0.5)) / rows,
  };
}

/**
 * @param {Arrow} arrow
 * @param {Shape} shape
 */
export function makeArrow({ from, to, strong, order, faint }, shape) {
  const [a, b] = [centreOf(from, shape), centreOf(to, shape)];
  const [markRadius, head] = [0.45 / shape.markGrid.cols, 0.16];
  const tip = Math.hypot(b.x - a.x, b.y - a.y) - markRadius;
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  // It is drawn along the x axis, and then turned.
  const drawing = makeSVG("g", { transform: `translate(${a.x} ${a.y}) rotate(${degrees})`, class: `${strong ? "strong" : "weak"}${faint ? " faint" : ""}` },
    makeSVG("line", { x1: markRadius, x2: tip - head }),
    makeSVG("polygon", { points: `${tip},0 ${tip - head},${0.4 * head} ${tip - head},${-0.4 * head}` }),
  );
  const upright = `translate(${(tip + markRadius - head) / 2}) rotate(${-degrees}) scale(0.0024)`;
  if (!faint) drawing.append(makeSVG("text", { transform: upright, y: 36 }, String(order)));
  return drawing;
}

import { makeSVG } from "./dom.js";
import { range } from "./grid.js";

/** @import { Look } from "./board.js" */
/** @import { Shape } from "./grid.js" */
/** @import { Point } from "./scene.js" */
/** @typedef {Point & {rx: number, ry: number}} Box a middle, with half of the width and of the height */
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

/** In cells, as are all lengths here. */
const [headLength, labelSize] = [0.16, 0.21];

/**
 * Returns where style-board.js puts a pencil mark.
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
 * Returns the boxes that a board's digits, pencil marks and labels take up.
 * @param {Map<number, Look>} looks of each cell
 * @param {Shape} shape
 * @returns {Box[]}
 */
function writingOf(looks, shape) {
  const labels = shape.scene.above.flatMap((figure) => ("label" in figure ? [figure.label] : []));
  return [
    ...labels.map(({ at, size, text }) => ({ ...at, rx: 0.6 * size * text.length, ry: size / 2 })),
    ...[...looks].flatMap(([cell, { digit, marks = [] }]) => {
      if (digit) return [{ x: shape.col(cell) + 0.5, y: shape.row(cell) + 0.5, rx: 0.2, ry: 0.25 }];
      return [...marks].map(([mark, state]) => {
        const radius = (state ? 0.55 : 0.36) / shape.markGrid.cols; // one that the hint uses lies on a disc
        return { ...centreOf({ cell, digit: mark }, shape), rx: radius, ry: radius };
      });
    }),
  ];
}

/**
 * Returns the free place for an arrow's label that is nearest to its middle, on it or else beside it, if there is one.
 * @param {Point} a
 * @param {Point} b
 * @param {string} label
 * @param {Box[]} taken
 */
function placeFor(a, b, label, taken) {
  const [rx, ry, stride] = [0.4 * labelSize * label.length, 0.45 * labelSize, 0.05];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
  const [reach, beside] = [Math.max(length / 2 - headLength - 2 * rx, 0), Math.abs(dy) * rx + Math.abs(dx) * ry + stride];
  const distances = range(Math.floor(reach / stride) + 1).flatMap((i) => [-i * stride, i * stride]);
  return [0, -beside, beside]
    .flatMap((across) => distances.map((along) => ({ x: (a.x + b.x) / 2 + along * dx - across * dy, y: (a.y + b.y) / 2 + along * dy + across * dx, rx, ry })))
    .find(({ x, y }) => taken.every((box) => Math.abs(box.x - x) >= box.rx + rx || Math.abs(box.y - y) >= box.ry + ry));
}

/**
 * Draws arrows, each with its number where that covers no writing.
 * @param {Arrow[]} arrows
 * @param {Map<number, Look>} looks of each cell
 * @param {Shape} shape
 */
export function makeArrows(arrows, looks, shape) {
  if (arrows.length === 0) return [];
  const taken = writingOf(looks, shape);
  return arrows.map(({ from, to, strong, order, faint }) => {
    const [a, b] = [centreOf(from, shape), centreOf(to, shape)];
    const markRadius = 0.45 / shape.markGrid.cols;
    const tip = Math.hypot(b.x - a.x, b.y - a.y) - markRadius;
    // It is drawn along the x axis, and then turned.
    const transform = `translate(${a.x} ${a.y}) rotate(${(Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI})`;
    const drawing = makeSVG("g", { class: `${strong ? "strong" : "weak"}${faint ? " faint" : ""}` },
      makeSVG("line", { transform, x1: markRadius, x2: tip - headLength }),
      makeSVG("polygon", { transform, points: `${tip},0 ${tip - headLength},${0.4 * headLength} ${tip - headLength},${-0.4 * headLength}` }),
    );
    const label = `#${order}`; // a bare number would read as a pencil mark
    const place = !faint && placeFor(a, b, label, taken);
    if (place) {
      taken.push(place);
      drawing.append(makeSVG("text", { transform: `translate(${place.x} ${place.y}) scale(${labelSize / 100})`, y: 36 }, label));
    }
    return drawing;
  });
}

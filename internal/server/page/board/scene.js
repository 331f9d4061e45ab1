// Draws a scene, in the form that internal/scene gives it. Lengths are in cells.

import { makeSVG } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{from: Point, to: Point}} Segment */
/** @typedef {{points: Point[], fill: string}} Polygon */
/** @typedef {{points: Point[], width: number, dash?: number, color: string, yields?: boolean}} Line */
/** @typedef {{center: Point, radius: number, fill?: string, stroke?: string, width?: number}} Disc */
/** @typedef {{text: string, at: Point, size: number, anchor: string, bold?: boolean, color: string}} Label */
/** @typedef {{polygon: Polygon} | {line: Line} | {disc: Disc} | {label: Label}} Figure */

/**
 * @typedef {object} Scene
 * @property {number} rows
 * @property {number} cols
 * @property {number[]} regions of each cell in reading order, with -1 for a hole
 * @property {{top: number, right: number, bottom: number, left: number}} margin
 * @property {Figure[]} below
 * @property {Segment[]} thin
 * @property {Segment[]} thick
 * @property {Figure[]} above
 */

/** The width of the gap that a line which yields leaves for a digit. */
const gapWidth = 0.64;
let masksMade = 0;

/**
 * Returns the pictures to lay over a board's cells, from the lowest up.
 * @param {Scene} scene
 * @param {boolean} framed whether the cells' element has a border, with round corners, in place of the outermost lines
 */
export function layersOf({ rows, cols, below, thin, thick, above }, framed) {
  const viewBox = `0 0 ${cols} ${rows}`;
  const inside = thick.filter(({ from, to }) => to.x > 0 && to.y > 0 && from.x < cols && from.y < rows);
  const [id, area] = [`gaps-${masksMade++}`, { x: 0, y: 0, width: cols, height: rows }];
  const mask = makeSVG("mask", { id, maskUnits: "userSpaceOnUse", ...area },
    makeSVG("rect", { ...area, fill: "white" }),
    makeSVG("path", { "class": "gaps", "stroke": "black", "stroke-width": gapWidth, "stroke-linecap": "round" }),
  );
  const lowest = below.map((figure) =>
    ("line" in figure && figure.line.yields ? makeSVG("g", { mask: `url(#${id})` }, makeFigure(figure)) : makeFigure(figure)));
  return [
    makeSVG("svg", { viewBox, class: "below" }, mask, ...lowest),
    makeSVG("svg", { viewBox, class: "borders" }, makeBorders("thin", thin), makeBorders("thick", framed ? inside : thick)),
    makeSVG("svg", { viewBox, class: "above" }, ...above.map(makeFigure)),
  ];
}

/**
 * Breaks the lines that yield, such as an arrow's shaft, round the cells that hold a digit.
 * @param {Element} layers which holds the pictures of layersOf
 * @param {Point[]} middles of those cells
 */
export const leaveGaps = (layers, middles) =>
  layers.querySelector(".gaps")?.setAttribute("d", middles.map((middle) => `M${pairs([middle])}h0`).join(""));

/**
 * @param {string} weight
 * @param {Segment[]} segments
 */
const makeBorders = (weight, segments) =>
  makeSVG("path", { class: weight, d: segments.map(({ from, to }) => `M${pairs([from, to])}`).join("") });

/** @param {Figure} figure */
function makeFigure(figure) {
  if ("polygon" in figure) return makePolygon(figure.polygon);
  if ("line" in figure) return makeLine(figure.line);
  if ("disc" in figure) return makeDisc(figure.disc);
  return makeLabel(figure.label);
}

/** @param {Polygon} polygon */
const makePolygon = ({ points, fill }) => makeSVG("polygon", { points: pairs(points), fill: paint(fill) });

/** @param {Line} line */
const makeLine = ({ points, width, dash, color }) =>
  makeSVG("polyline", {
    "points": pairs(points),
    "fill": "none",
    "stroke": paint(color),
    "stroke-width": width,
    "stroke-linejoin": "round",
    ...(dash ? { "stroke-dasharray": dash } : { "stroke-linecap": "round" }),
  });

/** @param {Disc} disc */
const makeDisc = ({ center, radius, fill, stroke, width = 0 }) =>
  makeSVG("circle", { "cx": center.x, "cy": center.y, "r": radius, "fill": paint(fill), "stroke": paint(stroke), "stroke-width": width });

/** @param {Label} label */
function makeLabel({ text, at, size, anchor, bold, color }) {
  // Browsers lay out a font of under one unit badly, so set it large and scale it down.
  const [fontSize, halfADigit] = [100, 36];
  return makeSVG("text", {
    "transform": `translate(${at.x} ${at.y}) scale(${size / fontSize})`,
    "y": halfADigit,
    "font-size": fontSize,
    "font-weight": bold ? "bold" : "normal",
    "text-anchor": anchor,
    "fill": paint(color),
  }, text);
}

/** @param {Point[]} points */
const pairs = (points) => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** @param {string} [color] as #rrggbb, or a name to which style-board.js gives a value in each theme */
function paint(color) {
  if (!color) return "none";
  return color.startsWith("#") ? color : `var(--scene-${color})`;
}

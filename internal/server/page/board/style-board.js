import { css } from "./dom.js";

/**
 * A board is its cells, with the numbers of the rows and columns beside them.
 * Between the two, and on the other sides, lies the scene's margin.
 */
export const boardStyle = css`
.board {
  --edge: 16px;
  position: relative;
  display: grid;
  grid-template: var(--edge) auto auto auto / var(--edge) var(--columns, 0 minmax(0, 1fr) 0);
  user-select: none;
  -webkit-user-select: none;
  -webkit-tap-highlight-color: transparent;
}

/* A percentage of padding is one of the width, which here is that of the cells. */
.board::before { content: ""; grid-area: 2 / 3; padding-top: calc(100% * var(--margin-top, 0) / var(--cols)); }
.board::after { content: ""; grid-area: 4 / 3; padding-top: calc(100% * var(--margin-bottom, 0) / var(--cols)); }

.frame { margin-left: -0.6rem; }
.frame.zoomed { isolation: isolate; aspect-ratio: 1; margin: 0; overflow: auto; scroll-padding: 20px; border-radius: 6px; box-shadow: 0 0 0 1px var(--rule); }
.zoomed .board { width: max(150%, var(--cols) * var(--mark-cols) * 0.875rem); }

.axis { display: grid; grid-auto-columns: 1fr; grid-auto-rows: 1fr; place-items: center; color: var(--quiet); font-size: 10.5px; line-height: 1; }
.axis.cols { grid-area: 1 / 3; grid-auto-flow: column; }
.axis.rows { grid-area: 3 / 1; }

/* The numbers stay in sight as a zoomed board scrolls. A sticky item moves only within its own area of the grid. */
.zoomed .axis { position: sticky; z-index: 1; background: var(--page); font-size: 10.5px; }
.zoomed .axis.cols { top: 0; grid-row: 1 / -1; align-self: start; height: var(--edge); }
.zoomed .axis.rows { left: 0; grid-column: 1 / -1; justify-self: start; width: var(--edge); }

.axis button { width: 27px; min-height: 27px; padding: 0; border-radius: 50%; font-size: 13px; }
.axis.cols button { align-self: start; }
.axis.rows button { justify-self: start; }
.axis [aria-pressed="true"] { background: var(--accent); color: var(--on-accent); }

.cells {
  container-type: inline-size;
  position: relative;
  isolation: isolate;
  display: grid;
  grid-area: 3 / 3;
  grid-auto-rows: minmax(0, 1fr);
  aspect-ratio: var(--cols) / var(--rows);
  border: 2px solid var(--frame);
  border-radius: 6px;
  background: var(--paper);
  box-shadow: var(--shadow);
}

.row { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; }

.cell {
  position: relative;
  display: grid;
  place-content: center;
  min-height: 0;
  color: var(--accent);
  font-size: calc(58cqi / var(--cols));
  line-height: 1;
  cursor: pointer;
  touch-action: manipulation;
}

.row:first-child > :first-child { border-top-left-radius: 4px; }
.row:first-child > :last-child { border-top-right-radius: 4px; }
.row:nth-last-child(1 of .row) > :first-child { border-bottom-left-radius: 4px; }
.row:nth-last-child(1 of .row) > :last-child { border-bottom-right-radius: 4px; }

/* From the bottom up: the paper, the figures below, the cells' tints, the borders, the figures above, the digits. */
.layers { display: contents; }
.cells svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none; }
.cells .below { z-index: -1; }
.cell > * { z-index: 1; }
.cells .borders { overflow: hidden; shape-rendering: crispEdges; }
.borders path { fill: none; vector-effect: non-scaling-stroke; }
.borders .thin { stroke: var(--rule); stroke-width: 1px; }
.borders .thick { stroke: var(--frame); stroke-width: 2px; stroke-linecap: square; }

/* The colours that internal/scene names. */
.layers {
  --scene-paper: var(--paper);
  --scene-shade: light-dark(#e6e6e6, #2a3140);
  --scene-grey: light-dark(#c8c8c8, #4d5568);
  --scene-pencil: light-dark(#707070, #a0a9bd);
  --scene-ink: var(--ink);
  --scene-blue: var(--accent);
  --scene-green: var(--good);
  --scene-red: var(--bad);
  --scene-amber: var(--hint);
}

/* Grids that overlap have no frame: the page shows between them, and the scene has their outline. */
.overlapping .cells { border-color: transparent; background: none; box-shadow: none; }
.overlapping .cells .borders { overflow: visible; }
.overlapping .row > .cell { border-radius: 0; font-size: calc(68cqi / var(--cols)); }
.overlapping .cell::before { content: ""; position: absolute; inset: 0; z-index: -2; background: var(--paper); }
:not(.zoomed) > .overlapping .axis { font-size: min(10.5px, 45cqi / var(--cols)); }

.marks {
  position: absolute;
  inset: calc(100% * var(--mark-top)) calc(100% * var(--mark-side)) calc(100% * var(--mark-side));
  display: grid;
  grid-template: repeat(var(--mark-rows), minmax(0, 1fr)) / repeat(var(--mark-cols), minmax(0, 1fr));
  place-items: center;
  color: var(--quiet);
  font-size: calc(88cqi * (1 - var(--mark-top) - var(--mark-side) / 2) / var(--cols) / max(var(--mark-cols), 3));
  font-weight: 400;
}

.marks span { display: grid; place-content: center; width: 1.3em; height: 1.3em; border-radius: 50%; }
.marks .same { color: var(--accent); font-weight: 700; }
.marks :is(.reason, .off) { background: var(--hint); color: var(--paper); font-weight: 700; }
.marks .on { background: var(--accent); color: var(--paper); font-weight: 700; }
.marks .other { background: var(--quiet); color: var(--paper); font-weight: 700; }
.marks .place { background: var(--good); color: var(--paper); font-weight: 700; }
.marks .remove { background: var(--bad); color: var(--paper); font-weight: 700; text-decoration: line-through; }

.cell.clue { color: var(--ink); font-weight: 600; }
.cell.built { color: var(--ink); cursor: default; }
.cell { background: color-mix(in srgb, var(--tint, transparent) var(--strength, 0%), transparent); }
.cell.peer { --tint: var(--accent); --strength: 7%; }
.cell.same { --tint: var(--accent); --strength: 19%; }
.cell.selected { --tint: var(--accent); --strength: 22%; box-shadow: inset 0 0 0 3px var(--accent); }
.cell.house { --tint: #ffbf1f; --strength: 13%; }
.cell:is(.reason, .caging) { --tint: light-dark(#ffb800, #b98500); --strength: 38%; }
.cell.place { --tint: var(--good); --strength: 18%; color: var(--good); }
.cell.clash { --tint: var(--bad); --strength: 15%; color: var(--bad); }
.cell.clash > .digit { text-decoration: underline wavy 0.05em; text-underline-offset: 0.14em; }
.cell.fresh { --tint: var(--accent); --strength: 12%; color: var(--accent); font-weight: 600; }
.cell.fresh > .digit { animation: drop 0.3s calc(var(--region) * 55ms) backwards; }
/* From a clear color-mix(), Chromium fades through bright yellow. */
.cell.solved { background: none; animation: wave 0.7s calc(var(--diagonal) * 45ms); }
.cell:focus-visible { outline: 3px solid var(--accent); outline-offset: -3px; }

.links { z-index: 2; }
.links g { color: var(--hint); }
.links .strong { color: var(--accent); }
.links .faint { opacity: 0.4; }
.links line { stroke: currentcolor; stroke-width: 0.03; }
.links .weak line { stroke-dasharray: 0.08 0.06; }
.links :is(polygon, text) { fill: currentcolor; }
.links text { stroke: var(--paper); stroke-width: 28; paint-order: stroke; font-size: 100px; font-style: italic; font-weight: 700; text-anchor: middle; }

@keyframes drop { from { opacity: 0; translate: 0 -0.6em; } }
@keyframes wave { 40% { background: var(--good-wash); color: var(--good); } }
@media (forced-colors: active) { .cell:is(.selected, .reason, .place, .caging) { outline: 3px solid Highlight; outline-offset: -3px; } }
@media (forced-colors: active) { .borders :is(.thin, .thick) { stroke: CanvasText; } }
`;

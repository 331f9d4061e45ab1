import { css } from "./dom.js";

/** The colours, the layout and the controls that <sudoku-board> and the page around it share. */
export const baseStyle = css`
:root, :host {
  --page: var(--sudoku-background, light-dark(#f6f5f1, #12151c));
  --paper: var(--sudoku-paper, light-dark(#fff, #1c212c));
  --ink: var(--sudoku-ink, light-dark(#1b2130, #e9ecf3));
  --accent: var(--sudoku-accent, light-dark(#2a4fcc, #96b2ff));
  --quiet: color-mix(in srgb, var(--ink) 76%, var(--paper));
  --rule: color-mix(in srgb, var(--ink) 17%, var(--paper));
  --frame: light-dark(var(--ink), color-mix(in srgb, var(--ink) 55%, var(--paper)));
  --on-accent: var(--paper);
  --accent-wash: color-mix(in srgb, var(--accent) 12%, var(--paper));
  --bad: light-dark(#b81f2e, #ff9a9a);
  --bad-wash: light-dark(#fde5e5, #4a2329);
  --good: light-dark(#0f6b3a, #7fe0a8);
  --good-wash: light-dark(#d7f3e1, #1b4230);
  --hint: light-dark(#855000, #f6c866);
  --hint-wash: light-dark(#fff4d6, #332e20);
  --shadow: 0 1px 2px #0000000f, 0 8px 28px -8px #0000002b;
}

body, :host { color: var(--ink); font: 1rem/1.45 var(--sudoku-font, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif); }
* { box-sizing: border-box; }
[hidden], .message:empty { display: none !important; }
h1, h2, h3, p { margin: 0; }
h2 { font-size: 1.25rem; line-height: 1.2; letter-spacing: -0.015em; overflow-wrap: anywhere; }
h3 { font-size: 1rem; }
kbd { padding: 0 0.3em; border: 1px solid var(--rule); border-radius: 4px; background: var(--paper); font: inherit; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.quiet { color: var(--quiet); font-size: 0.875rem; }
.unseen { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

/* One column on a phone, and the board beside its controls where they fit. No card ever lies over a control. */

.table { display: grid; grid-template-columns: minmax(0, 36rem); justify-content: center; gap: 0.5rem; }
.heading { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0 0.25rem; }
.heading > :first-child { flex: 1 1 8rem; min-width: 0; }
.stage { position: relative; }
.controls { display: flex; flex-direction: column; gap: 0.5rem; min-width: 0; }
.sheet { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.1rem; align-content: start; }
.actions { display: flex; flex-wrap: wrap; gap: 0.5rem; }
.actions > * { flex: 1 1 auto; width: auto; padding-inline: 0.5rem; font-size: 0.9rem; }
.list { display: grid; gap: 0.5rem; margin: 0; padding: 0; list-style: none; }

button, .button {
  min-height: 2.75rem;
  padding: 0.55rem 0.9rem;
  border: 1px solid var(--rule);
  border-radius: 10px;
  background: var(--paper);
  color: inherit;
  font: inherit;
  font-size: 0.95rem;
  font-weight: 600;
  text-align: center;
  text-decoration: none;
  cursor: pointer;
  touch-action: manipulation;
  transition: background-color 0.12s, border-color 0.12s;
}

button:active { translate: 0 1px; }
button:disabled, button[aria-disabled="true"], .controls > [inert] { opacity: 0.45; cursor: default; }
button > svg { width: 1.4rem; height: 1.4rem; fill: none; stroke: currentcolor; stroke-width: 1.7; stroke-linecap: round; stroke-linejoin: round; }
.primary { border-color: transparent; background: var(--accent); color: var(--on-accent); }
.round { display: grid; flex: none; place-items: center; width: 2.5rem; min-height: 2.5rem; padding: 0; border: 0; border-radius: 50%; background: none; color: var(--quiet); }
.close::before, .close::after { content: ""; grid-area: 1 / 1; width: 1.05rem; border-top: 2px solid; border-radius: 1px; rotate: 45deg; }
.close::after { rotate: -45deg; }
[aria-busy="true"] button { cursor: progress; }
[aria-busy="true"] .primary { animation: pulse 0.7s 0.2s infinite alternate; }
summary { color: var(--quiet); font-size: 0.875rem; cursor: pointer; }
details[open] summary { margin-bottom: 0.5rem; }

.pad { display: grid; grid-template-columns: repeat(var(--pad-columns), minmax(0, 1fr)); gap: 0.25rem; }
.pad button { display: grid; place-content: center; min-height: 3.25rem; padding: 0; color: var(--accent); font-size: min(1.55rem, 9vw); font-weight: 500; line-height: 1.1; }
.pad small { color: var(--quiet); font-size: 0.7rem; font-weight: 400; }

.card { padding: 0.8rem 1rem; border-radius: 12px; background: var(--paper); overflow-wrap: anywhere; scroll-margin: 0.5rem; }
.message { background: var(--bad-wash); color: var(--bad); }
.message.waiting, .notice { background: var(--accent-wash); color: var(--ink); }
.notice { display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: 0.4rem; padding: 0.4rem 0.3rem 0.4rem 1rem; font-size: 0.9rem; }
.notice p { flex: 1 1 7rem; }
.notice button { flex: none; }

/* A dialog hangs from the top, so that its controls stay put when it grows. */
dialog { width: 29rem; max-width: calc(100% - 1rem); max-height: 92dvh; margin-top: 4dvh; padding: clamp(1rem, 4vw, 1.5rem); border: 1px solid var(--rule); border-radius: 18px; background: var(--paper); color: inherit; box-shadow: var(--shadow); }
dialog::backdrop { background: #0b0e1699; }
#question { width: 22rem; margin-top: 25dvh; }

@container table (min-width: 46rem) {
  .table { grid-template: auto 1fr / minmax(0, clamp(17.5rem, 100vh - 7rem, 42rem)) minmax(17rem, 20rem); gap: 0.9rem 2.25rem; }
  .stage { position: sticky; top: 0.25rem; grid-area: 1 / 1 / 3; align-self: start; }
  .table > .heading { padding-top: 0.9rem; }
  .controls { gap: 0.75rem; }
  .pad { grid-template-columns: repeat(var(--pad-square), minmax(0, 1fr)); gap: 0.4rem; }
  .pad button { min-height: clamp(2.75rem, 8vh, 4.25rem); font-size: 1.75rem; }
}

/* On a phone that lies on its side, the whole board and its controls fit the screen. */
@media (max-height: 30rem) and (orientation: landscape) {
  @container table (min-width: 33rem) {
    .table { grid-template: auto 1fr / minmax(0, max(17.5rem, 100vh - 5rem)) minmax(17rem, 22rem); gap: 0.4rem 1.5rem; }
    .stage { position: sticky; top: 0.25rem; grid-area: 1 / 1 / 3; align-self: start; }
    .table > .heading { padding-top: 0; }
    .controls { gap: 0.4rem; }
    .pad { grid-template-columns: repeat(var(--pad-columns), minmax(0, 1fr)); gap: 0.2rem; }
    .pad button { min-height: 2.75rem; font-size: 1.3rem; }
  }
}

@media (hover: hover) {
  button:not(.primary, :disabled, [aria-pressed="true"]):hover { background: var(--accent-wash); }
  .primary:hover { filter: brightness(1.1); }
}

@media (prefers-reduced-motion: reduce) { * { animation: none !important; transition: none !important; } }
@media (forced-colors: active) { [aria-pressed="true"], [aria-current] { outline: 3px solid Highlight; } }
@keyframes pulse { to { opacity: 0.55; } }
`;

import { css } from "./dom.js";

/** The parts that only <sudoku-board> has. */
export const playStyle = css`
/* It has a background of its own, so that it can be read on any page. */
:host { container: table / inline-size; position: relative; display: block; box-sizing: border-box; width: 100%; padding: 0.75rem; border-radius: 12px; background: var(--page); text-align: start; direction: ltr; }
:host([hidden]) { display: none; }
:host([theme="light"]) { color-scheme: light; }
:host([theme="dark"]) { color-scheme: dark; }
:host([theme="auto"]) { color-scheme: light dark; }

.facts { width: 100%; margin-top: -0.2rem; }
.clock { display: flex; align-items: center; font-size: 1.1rem; font-variant-numeric: tabular-nums; }
#timer { min-width: 5ch; text-align: right; }
.clock [aria-pressed="true"] { background: var(--accent-wash); color: var(--accent); }
[aria-pressed="true"] .plus { display: none; }
.link { min-height: 0; padding: 0.25rem 0.3rem; margin-block: -0.25rem; border: 0; background: none; color: var(--accent); font-size: inherit; text-decoration: underline; }
.cover { position: absolute; inset: 0; display: grid; place-items: center; }
.paused :is(.cell > *, .below, .above) { visibility: hidden; }
.paused .row .cell { background: none; box-shadow: none; }

.pad .done { background: none; color: var(--quiet); }
.pad.pencil button { border-style: dashed; color: var(--quiet); font-size: 1.1rem; }
.pad button.marked { border-color: var(--accent); background: var(--accent-wash); color: var(--accent); box-shadow: inset 0 -3px var(--accent); }

.tools { display: grid; grid-template-columns: repeat(auto-fit, minmax(2.75rem, 1fr)); }
.tools button { display: grid; justify-items: center; gap: 0.1rem; padding: 0.25rem 0; border-color: transparent; background: none; font-size: 0.72rem; font-weight: 500; white-space: nowrap; }
.tools [aria-pressed="true"] { background: var(--accent); color: var(--on-accent); }

/* A hint grows downward from its buttons, so they stay put from one stage to the next, and all of its text is shown. */
#lower.hinted { min-height: 10rem; }
#hint-bar { scroll-margin-bottom: 6.75rem; }
.hint { display: grid; gap: 0.3rem; align-content: start; min-height: 9.5rem; padding: 0.35rem 0.4rem 0.6rem 0.9rem; border: 1px solid color-mix(in srgb, var(--hint) 25%, transparent); background: var(--hint-wash); font-size: 0.92rem; line-height: 1.35; }
.bar { display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: 0.2rem; }
.bar > :first-child { flex: 1 1 6rem; min-width: 0; }
.hint h3 { color: var(--hint); line-height: 1.15; }
.hint .primary { width: 6.2rem; min-height: 2.5rem; padding: 0; background: var(--hint); }
#hint-conclusion { font-weight: 700; }
#hint-conclusion:empty { display: none; }
#hint-reason { padding-right: 0.5rem; }
#chain { align-items: start; border-block: 1px solid color-mix(in srgb, var(--hint) 25%, transparent); }
#chain-text { align-self: center; padding-block: 0.2rem; font-size: 0.85rem; line-height: 1.2; }
#chain .round { color: var(--ink); }
.key { font-size: 0.8rem; }
.key :first-child { color: var(--accent); }
.key :last-child { color: var(--hint); }

.success { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.4rem; background: var(--good-wash); outline: none; font-size: 0.9rem; }
.success h3 { color: var(--good); font-size: 1.5rem; line-height: 1.2; }
.success .primary { background: var(--good); }
.keys p { line-height: 1.8; }
#rules-setter { font-weight: 600; }
#rules-setter, #rules-prose { overflow-wrap: anywhere; }
#rules-prose-text { white-space: pre-line; }

@media (hover: none) and (pointer: coarse) { .keys { display: none; } }
`;

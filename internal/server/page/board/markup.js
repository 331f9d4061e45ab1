// What <sudoku-board> holds. No text from a puzzle or a player ever enters this string.

const icons = {
  undo: `<path d="M8 4 3.5 8.5 8 13M4 8.5h10.5a5.75 5.75 0 0 1 0 11.5H9"/>`,
  redo: `<path d="m16 4 4.5 4.5L16 13m4-4.5H9.5a5.75 5.75 0 0 0 0 11.5H15"/>`,
  zoom: `<circle cx="10.5" cy="10.5" r="6.5"/><path d="m15.5 15.5 5 5M8 10.5h5"/><path class="plus" d="M10.5 8v5"/>`,
  back: `<path d="m15 5-7 7 7 7"/>`,
  forward: `<path d="m9 5 7 7-7 7"/>`,
  erase: `<path d="M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6.5-7zM11.5 9.5l5 5m0-5-5 5"/>`,
  pencil: `<path d="m4 20 1-5L16.5 3.5l4 4L9 19zM14 6l4 4"/>`,
  marks: `<rect x="3.5" y="3.5" width="17" height="17" rx="2.5"/><path stroke-width="2.4" d="M8 8h0m4 0h0m4 0h0M8 12h0m8 0h0M8 16h0m4 0h0"/>`,
  hint: `<path d="M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5zM10 21h4"/>`,
  pause: `<path stroke-width="2.6" d="M9 6v12m6-12v12"/>`,
};

/** @param {keyof typeof icons} name */
const icon = (name) => `<svg viewBox="0 0 24 24" aria-hidden="true">${icons[name]}</svg>`;

export const markup = `
<div id="play" class="table">
  <div class="heading" part="heading">
    <h2 id="play-title">Sudoku</h2>
    <div class="clock" part="clock">
      <span id="timer" role="timer" aria-label="Time">0:00</span>
      <button id="pause" class="round" aria-label="Pause" data-single-tap>${icon("pause")}</button>
      <button id="zoom" class="round" aria-label="Zoom" data-single-tap>${icon("zoom")}</button>
    </div>
    <p class="quiet facts"><span id="play-facts"></span> <button id="show-rules" class="link">Rules</button></p>
  </div>
  <div class="stage" part="board">
    <div id="play-frame" class="frame"><div id="play-board" role="group" aria-label="Puzzle" aria-describedby="keys"></div></div>
    <div id="paused" class="cover" hidden><button id="resume" class="primary">Resume</button></div>
  </div>
  <div class="controls">
    <div id="pad" class="pad" part="pad" role="group" aria-label="Digits"></div>
    <div id="tools" class="tools" part="tools" role="group" aria-label="Tools">
      <button id="undo">${icon("undo")}Undo</button>
      <button id="redo">${icon("redo")}Redo</button>
      <button id="erase" data-single-tap>${icon("erase")}Erase</button>
      <button id="pencil" data-single-tap>${icon("pencil")}Pencil</button>
      <button id="mark-all">${icon("marks")}Mark all</button>
      <button id="hint" data-single-tap>${icon("hint")}Hint</button>
    </div>
    <div id="lower" class="controls">
      <div id="hint-card" class="card hint" hidden>
        <div id="hint-bar" class="bar">
          <h3 id="hint-title"></h3>
          <button id="hint-next" class="primary" data-single-tap></button>
          <button id="hint-close" class="round close" aria-label="Close the hint"></button>
        </div>
        <p id="hint-conclusion"></p>
        <div id="chain" class="bar">
          <p id="chain-text" role="status"></p>
          <button id="chain-back" class="round" aria-label="Previous link">${icon("back")}</button>
          <button id="chain-forward" class="round" aria-label="Next link">${icon("forward")}</button>
        </div>
        <p id="chain-key" class="key"><span>● ⟶ so it is true</span> &ensp; <span>● ⇢ so it is false</span></p>
        <p id="hint-reason"></p>
      </div>
      <div id="solved" class="card success" part="solved" tabindex="-1" hidden>
        <div><h3>Solved!</h3><p id="solved-text"></p></div>
        <slot name="solved"><button id="play-another" class="primary">Play another</button></slot>
      </div>
      <p id="play-error" class="card message" role="alert"></p>
      <p id="unsaved" class="card message" role="alert"></p>
      <div id="notice" class="card notice" hidden>
        <p id="notice-text"></p>
        <button id="notice-close" class="round close" aria-label="Close the note"></button>
      </div>
      <slot name="notices"></slot>
      <div class="actions" part="actions">
        <slot name="actions"></slot>
        <button id="restart">Restart</button>
      </div>
      <details class="keys" part="keys">
        <summary>Keyboard</summary>
        <p id="keys" class="quiet"><kbd>Arrows</kbd> move. A digit fills the cell, and with <kbd>Shift</kbd> it makes a pencil mark.
          <kbd>Space</kbd> switches the pencil, <kbd>Delete</kbd> erases, <kbd>Ctrl</kbd>+<kbd>Z</kbd> undoes and
          <kbd>Ctrl</kbd>+<kbd>Y</kbd> redoes. <span id="hint-key"><kbd>?</kbd> asks for a hint.</span></p>
      </details>
    </div>
  </div>
</div>
<dialog id="rules" aria-labelledby="rules-title">
  <form method="dialog" class="sheet">
    <div class="heading">
      <h2 id="rules-title">Rules</h2>
      <button class="round close" aria-label="Close"></button>
    </div>
    <p id="rules-setter"></p>
    <ul id="rules-list" class="list"></ul>
    <div id="rules-prose"><h3>In the setter’s words</h3><p id="rules-prose-text"></p></div>
    <p id="rules-warning" class="card message"></p>
  </form>
</dialog>
<p id="announcer" class="unseen" role="status"></p>`;

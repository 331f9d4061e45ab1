/** A game as it stands. */
export interface BoardState {
  /** The clues and the rules, as a line. It is empty until the first puzzle has opened. */
  puzzle: string;
  /** The clues and the player's digits, with a dot for a blank. */
  entries: string;
  /** The pencil marks of each cell, in reading order. */
  marks: number[][];
  seconds: number;
  /** How many hints the player has asked for. */
  hints: number;
  paused: boolean;
  solved: boolean;
}

/** The events of a board. They bubble. */
export interface BoardEvents {
  /** A puzzle has opened. */
  "sudoku-ready": CustomEvent<BoardState>;
  /** A digit or a mark has changed. */
  "sudoku-move": CustomEvent<BoardState>;
  /** The player was given a hint. `step` is what the call `hint` gives. */
  "sudoku-hint": CustomEvent<BoardState & { step: { technique: string; rating: number; text: string } }>;
  /** A move has solved the puzzle. */
  "sudoku-solved": CustomEvent<BoardState>;
  /** A puzzle could not be opened. The board shows the message too. */
  "sudoku-error": CustomEvent<{ code: string; message: string }>;
}

/** The element `<sudoku-board>`, which importing this module defines. */
export class SudokuBoard extends HTMLElement {
  /** The puzzle in play, as a line. Setting it opens another. */
  puzzle: string;
  readonly state: BoardState;
  /** Opens a random puzzle of the board's `variant`, `size` and `difficulty`. */
  newGame(): void;
  /** Goes to the next stage of a hint: names a step, shows it, or applies it. */
  hint(): void;
  undo(): void;
  redo(): void;
  /** Starts the puzzle and the clock again, without asking. `undo` takes that back. */
  restart(): void;
  /** Stops the clock, and hides the digits. */
  pause(): void;
  resume(): void;
  /** Shows a note under the board until the next move. */
  notify(text: string): void;
  /** @internal Our own page hands over the games that it has chosen. */
  open(game: unknown): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-board": SudokuBoard;
  }
  interface GlobalEventHandlersEventMap extends BoardEvents {}
}

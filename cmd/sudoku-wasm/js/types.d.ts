/**
 * A grid is a line of text: a character for each cell in reading order, with 1-9 and
 * then A-P for digits, and `.` for a blank. Rows, columns and boxes count from 1.
 */
export type Grid = string;

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

/** The flags of `sudoku generate`. The same ones give the same puzzle everywhere. */
export interface Options {
  /** Any text, such as a date. The default is a fresh one. */
  seed?: string;
  /** Which of the seed's puzzles to make, from 0. */
  start?: number;
  /** The rules to invent, such as "killer" or "diagonal+thermo". They follow the cells of the puzzle, each after a `~`. */
  variant?: string;
  /** A puzzle of your own, with its rules. It gets the clues that it needs. */
  rules?: Grid;
  /** For the same request to suit the HTTP API, which also reads puzzles with prose and drawings. Here it changes nothing. */
  "known-rules"?: boolean;
  /** The number of digits, such as 6, or a box's rows and columns, such as "2x3". */
  size?: number | string;
  /** A level, or a range of ratings such as "4.2-4.4". */
  difficulty?: Level | (string & {});
  /** The technique of the hardest step, such as "x-wing". */
  needs?: string;
  /** Those that must solve it: "scale" (the default), "everyday", or names such as "pointing,skyscraper". */
  techniques?: string;
  /** A range of the score that `rate` gives with `effort`, such as "80-120" or "500+". */
  effort?: number | string;
  /** A number of clues, or a range such as "28-32". */
  clues?: number | string;
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "antidiagonal" | "dihedral" | "random";
  /** Where the clues go: a grid, or rows of `x` and `.`. */
  mask?: string;
  /** The most work, in millions of units. Past it the error's code is "gave-up". */
  budget?: number;
  /** A solved grid to dig the puzzle from. */
  from?: Grid;
  method?: "uniform" | "shift";
  /** For the shift method. */
  pattern?: "wrap" | "carry";
  /** For the shift method: the order of the digits, such as "738145692". */
  digits?: string;
  /** For the shift method: the number of random row and column swaps. */
  swaps?: number;
}

export interface ManyOptions extends Options {
  /** How many to make. The default is 1. */
  n?: number;
}

export interface Puzzle {
  puzzle: Grid;
  solution: Grid;
  clues: number;
  /** From 16×16 up: whether it is proven that no clue can go. */
  minimal?: boolean;
  /** These three are present when the options have `difficulty`, `needs` or `techniques`. */
  rating?: number;
  level?: Level;
  technique?: string;
  /** Present when the options have one. */
  variant?: string;
  seed: string;
  index: number;
}

/** A puzzle, and how far a player has come. */
export interface Position {
  /** The clues. `0` is a blank too, and the rows may stand on lines of their own. */
  puzzle: Grid;
  /** The player's digits. They may repeat the clues. */
  entries?: Grid;
  /** The pencil marks of each cell. A cell with none has every digit that its houses allow. */
  marks?: number[][];
}

/** A position, and the flags of `sudoku solve`. */
export interface SolveRequest extends Position {
  /** The most work to find each solution, in millions of units. Past it the error's code is "gave-up". */
  budget?: number;
}

/** A position, and the flags of `sudoku rate`. */
export interface RateRequest extends Position {
  /** "scale" (the default), "everyday", or names such as "pointing,skyscraper". */
  techniques?: string;
  /** Add `effort`, `steps` and `effort_at_least`. */
  effort?: boolean;
  /** The most work, in millions of units. Past it the answer is a lower bound. */
  budget?: number;
}

/** A puzzle, and the format to write it in. */
export interface ConvertRequest extends Pick<Position, "puzzle"> {
  /** The default is "line". */
  format?: "line" | "fpuzzles" | "sudokupad";
}

/** A position, and the flags of `sudoku hint`. */
export interface HintRequest extends Omit<Position, "marks"> {
  /** The pencil marks, if they are all of each cell's candidates. For mere notes, which rule nothing out, give "partial". */
  marks?: number[][] | "complete" | "partial";
  /** "scale" (the default), "everyday", or names such as "pointing,skyscraper". */
  techniques?: string;
  /** For `steps` and `hint`: stop at the next digit, and give only the steps that it needs. */
  "to-placement"?: boolean;
  /** The language of a step's `text`. No native speaker has read the translations. */
  lang?: "en" | "zh" | "es" | "de" | "fr" | "pt" | "it" | "ja" | (string & {});
}

export interface Solution {
  puzzle: Grid;
  solution: Grid;
  /** Those that came with the puzzle, if any. */
  entries?: Grid;
  /** Those that came with the puzzle, if any. */
  marks?: number[][];
}

export interface Grade {
  puzzle: Grid;
  /** The rating of the hardest step, on the Sudoku Explainer scale. */
  rating: number;
  level: Level;
  technique: string;
  /** The highest rating until the first digit is placed. */
  ep: number;
  /** The rating of the first step. */
  ed: number;
  /** The work budget ran out, so the ratings are lower bounds. */
  at_least: boolean;
  /** If asked for: a score for the work of the whole solution. It is not fitted to people's times. */
  effort?: number;
  /** With `effort`: how many steps each technique made. */
  steps?: Record<string, number>;
  /** With `effort`: the work budget ran out, so it is a lower bound. */
  effort_at_least?: boolean;
}

export interface Cell {
  row: number;
  col: number;
}

export interface Candidate extends Cell {
  digit: number;
}

/** One inference of a chain: that a candidate is true, or that it is false. */
export interface Link {
  candidate: Candidate;
  true: boolean;
  /** The indexes in the chain of the links that this one follows from. */
  from?: number[];
  /** The pattern or inner chain that it needs. */
  by?: string;
  /** Set if the link is about a digit in several cells: one of them holds it, or none does. */
  group?: Candidate[];
}

export interface Step {
  /** A technique such as "x-wing", or for a player's mistake "wrong-entry" or "missing-mark". */
  technique: string;
  rating: number;
  place: Candidate[];
  /** The candidates to rub out, or the wrong entry. */
  remove: Candidate[];
  because: {
    houses?: { kind: "row" | "column" | "box"; number: number }[];
    cells?: Cell[];
    /** The pattern, or the missing mark. */
    candidates?: Candidate[];
    chains?: Link[][];
    /** The parts of a pattern: its colours, its almost locked sets, or a fish's body and fins. */
    sets?: Candidate[][];
  };
  /** The step in words: English, or the request's `lang`. */
  text: string;
}

/** Filled cells that break a rule. */
export interface Clash {
  cells: Cell[];
  /** The kind of a variant's rule, such as "killer". A row, column or box has none. */
  rule?: string;
  text: string;
}

export interface Clashes {
  clashes: Clash[];
  /** Every cell is filled, and nothing clashes. */
  solved: boolean;
}

export type ErrorCode = "bad-request" | "invalid" | "none" | "multiple" | "solved" | "gave-up";

/** What every call throws when it cannot answer. */
export class SudokuError extends Error {
  constructor(code: ErrorCode, message: string);
  code: ErrorCode;
}

/** The calls. Each holds its thread until it is done. */
export interface Sudoku {
  generate(options?: Options): Puzzle;
  /** Puzzles `start` to `start + n - 1`, and at most 100,000. */
  puzzles(options?: ManyOptions): Puzzle[];
  solve(puzzle: string | SolveRequest): Solution;
  rate(puzzle: string | RateRequest): Grade;
  hint(position: string | HintRequest): Step;
  /** Every step that the position has, as `sudoku hint --list` gives them. */
  list(position: string | HintRequest): Step[];
  /** Every step to the solution. */
  steps(position: string | HintRequest): Step[];
  /** The digits that each cell can still hold, in reading order. A filled cell has none. */
  candidates(position: string | Position): number[][];
  /** What the digits break, with no look at the solution. */
  clashes(position: string | Position): Clashes;
  /** Whether the entries fill every cell, repeat the clues, and keep every rule. They may be in `<answer>` tags. */
  verify(position: Position): boolean;
  /** The form that all disguises of a classic grid share, up to 9×9. */
  canonical(puzzle: string | Position): Grid;
  /** The puzzle as our line, as f-puzzles' JSON, or as a link that opens it in SudokuPad. */
  convert(puzzle: string | ConvertRequest): string;
}

/** The same calls, answered one after another in a Web Worker. */
export type SudokuWorker = {
  [Name in keyof Sudoku]: (...args: Parameters<Sudoku[Name]>) => Promise<ReturnType<Sudoku[Name]>>;
} & {
  /** Stops the worker at once, and rejects the calls that it has not answered. */
  close(): void;
};

/** The address of sudoku.wasm, or its bytes. The default is the file in this package. */
export type Source = string | URL | BufferSource;

/** Loads the engine on this thread: in Node, in a worker of your own, or in a page. */
export function load(wasm?: Source): Promise<Sudoku>;

/** Loads the engine in a new Web Worker, so that a page stays responsive. */
export function startWorker(wasm?: Source): SudokuWorker;

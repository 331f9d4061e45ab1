import { capitalize } from "./dom.js";
import { bitOf } from "./grid.js";

/** @import { Candidate, Step } from "../../../cmd/sudoku-wasm/js/types.js" */
/** @import { Link, Look } from "./board.js" */
/** @import { Game } from "./game.js" */

/** More lines than this hide the board. */
const maxLinks = 40;

/** @param {string} technique such as "xy-wing" or "naked-pair" */
function nameOf(technique) {
  if (technique === "bug") return "Bivalue universal grave";
  const [first, ...rest] = technique.split("-");
  return /^[xyz]+$/.test(first) ? [first.toUpperCase(), ...rest].join("-") : capitalize([first, ...rest].join(" "));
}

/** A hint for one game, as it is named, shown and applied. */
export class Lesson {
  shown = false;
  #game;
  #step;

  /**
   * @param {Game} game
   * @param {Step} step
   */
  constructor(game, step) {
    this.#game = game;
    this.#step = step;
    this.title = nameOf(step.technique);
    const { place, remove, because: { candidates = [] } } = step;
    /** The cell that the step changes first. */
    this.cell = game.shape.cellAt([...place, ...remove, ...candidates][0]);
  }

  get text() {
    const { technique, text, place, because: { houses = [] } } = this.#step;
    if (this.shown) return text;
    if (technique === "wrong-entry") return "One of your digits is wrong.";
    if (technique === "missing-mark") return "One cell’s pencil marks lack its true digit.";
    const where = houses.length === 1 ? ` Look at ${houses[0].kind} ${houses[0].number}.` : "";
    return `${place.length > 0 ? "This gives you a digit." : "This rules out a candidate."}${where}`;
  }

  /** @returns {Link[]} */
  get links() {
    /** @param {Candidate} candidate */
    const locate = (candidate) => ({ cell: this.#game.shape.cellAt(candidate), digit: candidate.digit });
    const links = (this.#step.because.chains ?? []).flatMap((chain) =>
      chain.flatMap((link) =>
        (link.from ?? []).map((i) => ({ from: locate(chain[i].candidate), to: locate(link.candidate), strong: link.true })),
      ),
    );
    return links.length > maxLinks ? [] : links.filter(({ from, to }) => from.cell !== to.cell);
  }

  /**
   * @param {number} cell
   * @returns {Look}
   */
  look(cell) {
    const game = this.#game;
    const { shape } = game;
    const { technique, place, remove, because: { houses = [], cells = [], candidates = [], chains = [] } } = this.#step;
    /** @param {Candidate[]} list */
    const here = (list) => list.filter((candidate) => shape.cellAt(candidate) === cell).map(({ digit }) => digit);
    const [placed, removed] = [here(place), here(remove)];
    const reasons = here([...candidates, ...chains.flat().map(({ candidate }) => candidate)]);
    const houseOf = { row: shape.row, column: shape.col, box: shape.box };
    const states = {
      clue: game.clues[cell] !== 0,
      house: houses.some(({ kind, number }) => houseOf[kind](cell) === number - 1),
      reason: placed.length === 0 && cells.some((other) => shape.cellAt(other) === cell),
      place: placed.length > 0,
      clash: technique === "wrong-entry" && removed.length > 0,
    };
    if (game.digits[cell]) return { digit: game.digits[cell], states };

    // A single needs no marks. Any other argument is about candidates, so show them where it looks.
    const isSingle = ["full-house", "hidden-single", "naked-single"].includes(technique);
    if (isSingle && states.place) return { digit: placed[0], states };
    const involved = states.house || states.reason || placed.length + removed.length + reasons.length > 0;
    const known = involved && !isSingle ? game.candidates(cell) : game.marks[cell];
    const marks = new Map(shape.digitsIn(known).map((digit) => [digit, ""]));
    for (const [state, digits] of Object.entries({ reason: reasons, remove: removed, place: placed })) {
      for (const digit of digits) marks.set(digit, state);
    }
    return { digit: 0, states, marks };
  }

  apply() {
    const game = this.#game;
    const { technique, place, remove, because: { candidates = [] } } = this.#step;
    if (technique === "wrong-entry") {
      game.erase(this.cell);
    } else if (technique === "missing-mark") {
      game.toggleMark(this.cell, candidates[0].digit);
    } else {
      for (const candidate of remove) {
        const cell = game.shape.cellAt(candidate);
        game.marks[cell] = game.candidates(cell) & ~bitOf(candidate.digit);
      }
      for (const candidate of place) game.place(game.shape.cellAt(candidate), candidate.digit);
    }
  }
}

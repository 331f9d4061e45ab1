import { Chain } from "./chain.js";
import { symbolOf } from "./grid.js";
import { cellName, listed, techniqueName } from "./words.js";

/** @import { Candidate, Step } from "../../../../cmd/sudoku-wasm/js/types.js" */
/** @import { Look } from "./board.js" */
/** @import { Game } from "./game.js" */

/** The classes of style-board.js for the parts of a pattern, such as its two colours. */
const setClasses = ["reason", "on", "other"];
/** A longer text may not fit its card, so its conclusion is given first. */
const shortText = 170;

/** A hint for one game, as it is named and then shown. */
export class Lesson {
  shown = false;
  #game;
  /** The cells of each house and region that the step names. */
  #houses;

  /**
   * @param {Game} game
   * @param {Step} step
   */
  constructor(game, step) {
    this.#game = game;
    this.step = step;
    this.title = techniqueName(step.technique);
    const { place, remove, because: { houses = [], regions = [], candidates = [], chains = [] } } = step;
    this.#houses = [...houses.map((house) => game.shape.cellsIn(house)), ...regions.map((region) => region.map(game.shape.cellAt))];
    /** The cell that the step changes first. */
    this.cell = game.shape.cellAt([...place, ...remove, ...candidates][0]);
    this.chain = new Chain(chains, game.shape);
  }

  get conclusion() {
    const { place, remove, text } = this.step;
    if (!this.shown || (this.chain.length === 0 && text.length <= shortText)) return "";
    if (place.length > 0) return `${cellName(place[0])} is ${symbolOf(place[0].digit)}.`;
    const digits = [...new Set(remove.map(({ digit }) => digit))];
    /** @param {number} digit */
    const cellsOf = (digit) => listed(remove.filter((mark) => mark.digit === digit).map(cellName));
    const parts = [...new Set(digits.map(cellsOf))].map((cells) => `${listed(digits.filter((digit) => cellsOf(digit) === cells).map(symbolOf))} from ${cells}`);
    return `Remove ${parts.join("; ")}.`;
  }

  get text() {
    const { technique, text, place, because: { houses = [] } } = this.step;
    if (this.shown) return text;
    if (technique === "wrong-entry") return "At least one of your digits is wrong.";
    if (technique === "missing-mark") return "One cell’s pencil marks lack its true digit.";
    const where = houses.length === 1 ? ` Look at ${this.#houseName(houses[0])}.` : "";
    return `${place.length > 0 ? "This gives you a digit." : "This rules out a candidate."}${where}`;
  }

  /**
   * Where grids overlap, a house's number would not lead a player to it.
   * @param {{kind: string, number: number}} house
   */
  #houseName(house) {
    const { shape } = this.#game;
    if (!shape.isOverlapping) return `${house.kind} ${house.number}`;
    const names = shape.cellsIn(house).map((cell) => cellName(shape.placeOf(cell)));
    return `the ${house.kind} from ${names[0]} to ${names.at(-1)}`;
  }

  /**
   * @param {number} cell
   * @returns {Look}
   */
  look(cell) {
    const game = this.#game;
    const { shape } = game;
    const { technique, place, remove, because: { cells = [], candidates = [], sets = [] } } = this.step;
    /** @param {Candidate[]} list */
    const here = (list) => list.filter((candidate) => shape.cellAt(candidate) === cell).map(({ digit }) => digit);
    const [placed, removed] = [here(place), here(remove)];
    const states = {
      clue: game.clues[cell] !== 0,
      house: this.#houses.some((house) => house.includes(cell)),
      reason: placed.length === 0 && cells.some((other) => shape.cellAt(other) === cell),
      place: placed.length > 0,
      clash: technique === "wrong-entry" && removed.length > 0,
    };
    if (game.digits[cell]) return { digit: game.digits[cell], states };

    // A single or a wrong entry needs no marks. Any other argument is about candidates, so show them where it looks.
    const isPlain = ["full-house", "hidden-single", "naked-single", "wrong-entry"].includes(technique);
    if (states.place && this.chain.length === 0) return { digit: placed[0], states };
    /** @type {Map<number, string>} A later part is drawn over an earlier one. */
    const parts = new Map();
    /** @type {(list: Candidate[], state: string) => void} */
    const paint = (list, state) => here(list).forEach((digit) => parts.set(digit, state));
    if (this.chain.length === 0) paint(candidates, "reason");
    sets.forEach((set, i) => paint(set, setClasses[i % setClasses.length]));
    for (const { candidate, holds } of this.chain.claims) paint([candidate], holds ? "on" : "off");
    if (this.chain.at === 0) paint(remove, "remove");
    if (this.chain.at === 0) paint(place, "place");

    const involved = states.house || states.reason || parts.size > 0;
    const known = involved && !isPlain ? game.candidates(cell) : game.shownMarks(cell);
    return { digit: 0, states, marks: new Map([...shape.digitsIn(known).map((digit) => /** @type {const} */ ([digit, ""])), ...parts]) };
  }
}

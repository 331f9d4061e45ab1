import { symbolOf } from "./grid.js";
import { cellName, listed, techniqueName } from "./words.js";

/** @import { Link } from "../../../../cmd/sudoku-wasm/js/types.js" */
/** @import { Arrow } from "./arrows.js" */
/** @import { Shape } from "./grid.js" */

/** More arrows than this hide the board, so they are drawn faintly until the player steps through them. */
const maxBold = 24;

/** @param {Link} link */
function claimOf({ candidate, group, true: holds }) {
  const digit = symbolOf(candidate.digit);
  if (group) return `${holds ? "one" : "none"} of ${listed(group.map(cellName))} is ${digit}`;
  return `${cellName(candidate)} is ${holds ? "" : "not "}${digit}`;
}

/** The links of a step's chains, and the one that the player has stepped to. */
export class Chain {
  /** How many links have been stepped through. At 0 all are shown. */
  at = 0;
  #shape;
  #links;

  /**
   * @param {Link[][]} branches
   * @param {Shape} shape
   */
  constructor(branches, shape) {
    this.#shape = shape;
    this.#links = branches
      .flatMap((branch) => branch.map((link) => ({ link, branch, causes: (link.from ?? []).map((i) => branch[i]) })))
      .map((entry, i) => ({ ...entry, order: i + 1 }));
    this.length = this.#links.length;
  }

  /** @param {number} links */
  step(links) {
    this.at = (this.at + links + this.length + 1) % (this.length + 1);
  }

  /** The cell of the link that was stepped to, if any. */
  get cell() {
    return this.at > 0 ? this.#shape.cellAt(this.#links[this.at - 1].link.candidate) : undefined;
  }

  get text() {
    if (this.at === 0) return `Step through its ${this.length} links.`;
    const { link, causes } = this.#links[this.at - 1];
    const by = link.by ? ` (${techniqueName(link.by)})` : "";
    const cause = causes.length > 2 ? `${causes.length} earlier links hold` : listed(causes.map(claimOf));
    return `${this.at}/${this.length}: ${causes.length > 0 ? `As ${cause}, ${claimOf(link)}${by}` : `Suppose ${claimOf(link)}`}.`;
  }

  /** The candidates on show, each with whether the chain makes it true. */
  get claims() {
    return this.#shown.flatMap(({ link }) => (link.group ?? [link.candidate]).map((candidate) => ({ candidate, holds: link.true })));
  }

  /** @returns {Arrow[]} */
  get arrows() {
    /** @param {Link} link */
    const markOf = ({ candidate }) => ({ cell: this.#shape.cellAt(candidate), digit: candidate.digit });
    const arrows = this.#shown
      .flatMap(({ link, causes, order }) => causes.map((cause) => ({ from: markOf(cause), to: markOf(link), strong: link.true, order })))
      .filter(({ from, to }) => from.cell !== to.cell);
    return arrows.map((arrow) => ({ ...arrow, faint: this.at > 0 ? arrow.order < this.at : arrows.length > maxBold }));
  }

  get #shown() {
    if (this.at === 0) return this.#links;
    return this.#links.slice(0, this.at).filter(({ branch }) => branch === this.#links[this.at - 1].branch);
  }
}

// What a board tells the player beside the game itself.

import { make } from "./dom.js";
import { digitsOf, symbolOf } from "./grid.js";
import { capitalize, counted, roughTime, sentence } from "./words.js";

/** @import { Scope } from "./dom.js" */
/** @import { Deal, Game } from "./game.js" */

export const notSaved = "This game is not being saved: the browser’s storage is full or turned off. Keep this tab open, or delete some saved games.";
export const deletedElsewhere = "This game was deleted in another tab. Your next move will save it again.";

/** @param {Deal} deal */
export const warningOf = ({ warning }) => (warning ? `This puzzle may differ from its source. ${sentence(warning)}` : "");

/** @param {Deal} deal */
export function factsOf({ puzzle, level = "", variant, grids, effort, effortAtLeast }) {
  const clues = digitsOf(puzzle);
  const size = Math.sqrt(clues.length);
  const kind = variant ?? counted(clues.filter(Boolean).length, "clue");
  // The first steps of a very hard puzzle may be quick, which says nothing of the rest.
  const time = effort && (effortAtLeast ? effort > 600 && `over ${roughTime(effort)}` : `about ${roughTime(effort)}`);
  return [capitalize(level), grids ? `${grids} grids` : `${size}×${size}`, kind, time].filter(Boolean).join(" · ");
}

/**
 * @param {Scope} ui
 * @param {Game} game
 */
export function showRules(ui, { shape, deal }) {
  const { size, digits, rules, notes, scene, isOverlapping } = shape;
  const region = rules.some(({ name }) => name === "jigsaw") ? "outlined region" : "box";
  const houses = new Set(scene.regions).size > 1 ? `row, column and ${region}` : "row and column";
  const basic = `${isOverlapping ? "In each grid, each" : "Each"} ${houses} holds the digits 1 to ${symbolOf(size)}, once each.`;
  const letters = digits.slice(9).map((digit) => `${symbolOf(digit)} is ${digit}`).join(", ");
  ui.byId("rules-list").replaceChildren(
    make("li", {}, basic, letters && ` ${letters}.`),
    ...rules.map(({ title, about }) => make("li", {}, make("strong", {}, `${title}. `), about)),
    ...notes.map((note) => make("li", {}, note)),
  );
  ui.setTexts({
    "rules-setter": deal.author ? `${deal.title}, by ${deal.author}` : deal.title,
    "rules-prose-text": deal.prose ?? "",
    "rules-warning": warningOf(deal),
  });
  ui.setVisible({ "rules-setter": Boolean(deal.author ?? deal.prose), "rules-prose": Boolean(deal.prose) });
  ui.find("#rules", HTMLDialogElement).showModal();
}

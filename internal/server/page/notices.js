// What Play tells the player beside the game itself.

import { dailyTitle } from "./deals.js";
import { announce, byId, find, make, setTexts, setVisible } from "./dom.js";
import { savedGames } from "./storage.js";
import { sentence, variantName } from "./words.js";

/** @import { Game } from "./game.js" */

/**
 * Shows a note, or with no text takes it away.
 * @param {string} text
 */
export function notify(text = "") {
  setTexts({ "notice-text": text });
  setVisible({ notice: text !== "" });
  if (text) announce(text);
}

/** @param {boolean} kept whether the browser kept the latest save */
export function reportSave(kept) {
  setTexts({ unsaved: kept ? "" : "This game is not being saved: the browser’s storage is full or turned off. " +
    "Keep this tab open, or delete some saved games." });
}

let offeredDaily = "";

/** Tells of today's puzzle once, unless the player has opened one. */
export function offerDaily() {
  const today = dailyTitle();
  const games = savedGames();
  if (offeredDaily === today || games.length === 0 || games.some(({ title }) => title === today)) return;
  offeredDaily = today;
  setVisible({ daily: true });
}

/** @param {Game} game */
export const warningOf = ({ deal: { warning } }) => (warning ? `This puzzle may differ from its source. ${sentence(warning)}` : "");

/** @param {Game} game */
export function showRules(game) {
  const { size, rules, scene, isOverlapping } = game.shape;
  const hasRegions = new Set(scene.regions).size > 1;
  const basic = `${isOverlapping ? "In each grid, each" : "Each"} ${hasRegions ? "row, column and outlined region" : "row and column"} holds each of the ${size} digits once.`;
  byId("rules-list").replaceChildren(
    make("li", {}, basic),
    ...rules.map(({ name, about }) => make("li", {}, make("strong", {}, `${variantName(name)}. `), about)),
    make("li", { class: "card message" }, warningOf(game)),
  );
  find("#rules", HTMLDialogElement).showModal();
}

export async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    notify("The link is copied.");
  } catch {
    // The clipboard is closed to pages on plain HTTP, other than on loopback.
    prompt("Copy this link:", location.href);
  }
}

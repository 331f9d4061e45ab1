import { dailyGame, freshGame, practiceGame, resume } from "./board/deals.js";
import { Task } from "./board/task.js";
import { techniqueName } from "./board/words.js";
import { choices } from "./client.js";
import { byId, find, offer, offerLevels, onClick, onSubmit, valuesOf } from "./forms.js";
import { pastedGame } from "./paste.js";
import { listSavedGames } from "./saved.js";

/** @import { Game } from "./board/game.js" */

/** The dialog for a new game, or a saved one. */
export class Chooser {
  #dialog = find("#chooser", HTMLDialogElement);
  #tabs = [...byId("chooser-tabs").querySelectorAll("button")];
  #task = new Task(this.#dialog, byId("chooser-error"));
  #choicesTask = new Task(byId("chooser-tabs"), byId("chooser-error"));
  /** The first offers a variant, and the others what it is mixed with. */
  #menus = [...byId("choose-variants").querySelectorAll("select")];
  #start;
  #current = "";
  /** @type {string[]} The variants that are boards of several grids, and so have no other size. */
  #boards = [];

  /** @param {(game: Game) => void} start */
  constructor(start) {
    this.#start = start;
    const form = find("#choose-form", HTMLFormElement);
    const flags = () => {
      const values = valuesOf(form);
      return { ...values, variant: (values.variant ?? "").replaceAll(",", "+") };
    };
    form.addEventListener("change", () => this.#fitMenus());
    offerLevels(form);
    onSubmit(form, () => this.#choose("Making the puzzle", (signal) => freshGame("Free play", flags(), signal)));
    onClick("today", () => this.#choose("Making the puzzle", (signal) => dailyGame({ ...flags(), size: "" }, signal)));
    onSubmit(find("#practice-form", HTMLFormElement), ({ needs }) =>
      this.#choose("Looking for a puzzle that needs it", (signal) => practiceGame(needs, signal)),
    );
    onSubmit(find("#paste-form", HTMLFormElement), ({ puzzle }) => this.#choose("Checking the puzzle", (signal) => pastedGame(puzzle, signal)));
    for (const tab of this.#tabs) tab.addEventListener("click", () => this.#show(tab));
    onClick("chooser-close", () => this.#dialog.close());
    this.#dialog.addEventListener("input", () => this.#clear());
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#clear());
  }

  /** @param {string} current the puzzle on the board */
  open(current) {
    this.#current = current;
    this.#show(this.#tabs.find((tab) => tab.ariaCurrent) ?? this.#tabs[0]);
    this.#dialog.showModal();
    this.#loadChoices();
  }

  /**
   * Pastes a puzzle for the player, who can then see what is wrong with it and mend it.
   * @param {string} text
   * @param {string} current the puzzle on the board
   */
  paste(text, current) {
    this.open(current);
    this.#show(byId("tab-paste"));
    find("#paste-form textarea", HTMLTextAreaElement).value = text;
    find("#paste-form", HTMLFormElement).requestSubmit();
  }

  /** Offers a further variant once the one before is chosen. Overlapping grids have one size, and mix with nothing. */
  #fitMenus() {
    const isBoard = this.#boards.includes(this.#menus[0].value);
    find("#choose-size", HTMLFieldSetElement).disabled = isBoard;
    this.#menus.slice(1).forEach((menu, before) => {
      menu.disabled = isBoard || this.#menus[before].disabled || !this.#menus[before].value;
      menu.closest("label")?.toggleAttribute("hidden", menu.disabled);
    });
  }

  #loadChoices() {
    const needs = find("[name=needs]", HTMLSelectElement);
    if (needs.length > 0) return;
    this.#choicesTask.run("Loading the variants", async (signal) => {
      const { variants, boards, titles, techniques } = await choices(signal);
      this.#boards = boards;
      offer(byId("choose-boards"), boards, (name) => titles[name]);
      for (const menu of [byId("choose-rules"), ...this.#menus.slice(1)]) offer(menu, variants, (name) => titles[name]);
      offer(needs, techniques, techniqueName);
    });
  }

  /** @param {HTMLElement} chosen */
  #show(chosen) {
    this.#clear();
    for (const tab of this.#tabs) {
      tab.ariaCurrent = tab === chosen ? "true" : null;
      byId(tab.value).hidden = tab !== chosen;
    }
    if (chosen.id === "tab-saved") listSavedGames((game) => this.#choose("Opening the game", (signal) => resume(game, signal)), this.#current);
  }

  #clear() {
    this.#task.cancel();
    byId("paste-board").hidden = true;
  }

  /**
   * @param {string} doing
   * @param {(signal: AbortSignal) => Promise<Game>} fetchGame
   */
  #choose(doing, fetchGame) {
    this.#clear();
    this.#task.run(doing, async (signal) => {
      const game = await fetchGame(signal);
      this.#dialog.close();
      this.#start(game);
    });
  }
}

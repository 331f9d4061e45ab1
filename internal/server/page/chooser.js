import { choices } from "./client.js";
import { freshGame, practiceGame, resume, todaysGame } from "./deals.js";
import { byId, find, onClick, onSubmit, valuesOf } from "./dom.js";
import { offer, offerLevels } from "./forms.js";
import { pastedGame } from "./paste.js";
import { listSavedGames } from "./saved.js";
import { Task } from "./task.js";
import { techniqueName, variantName } from "./words.js";

/** @import { Game } from "./game.js" */

/** The dialog for a new game, or a saved one. */
export class Chooser {
  #dialog = find("#chooser", HTMLDialogElement);
  #tabs = [...byId("chooser-tabs").querySelectorAll("button")];
  #task = new Task(this.#dialog, byId("chooser-error"));
  #choicesTask = new Task(byId("chooser-tabs"), byId("chooser-error"));
  #start;
  #current = "";
  /** @type {string[]} The variants that are boards of several grids, and so have no other size. */
  #boards = [];

  /** @param {(game: Game) => void} start */
  constructor(start) {
    this.#start = start;
    const form = find("#choose-form", HTMLFormElement);
    form.addEventListener("change", () => {
      find("#choose-size", HTMLFieldSetElement).disabled = this.#boards.includes(valuesOf(form).variant);
    });
    offerLevels(form);
    onSubmit(form, (flags) => this.#choose("Making the puzzle", (signal) => freshGame("Free play", flags, signal)));
    onClick("today", () => this.#choose("Making the puzzle", (signal) => todaysGame(valuesOf(form), signal)));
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

  #loadChoices() {
    const needs = find("[name=needs]", HTMLSelectElement);
    if (needs.length > 0) return;
    this.#choicesTask.run("Loading the variants", async (signal) => {
      const { variants, boards, techniques } = await choices(signal);
      this.#boards = boards;
      offer(find("#choose-form [name=variant]", HTMLSelectElement), [...variants, ...boards], variantName);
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

import { hint, Refusal } from "../client.js";
import { Lesson } from "./lesson.js";
import { Task } from "./task.js";

/** @import { Scope } from "./dom.js" */
/** @import { Game } from "./game.js" */

const noStep = "This position is so hard that the search for a hint reached its limit. Enter a digit or rub out a mark, and ask again.";

/** The card that holds a hint. */
export class HintCard {
  /** @type {Lesson | undefined} */
  lesson;
  #ui;
  #task;
  #onShow;

  /**
   * @param {Scope} ui
   * @param {(cell?: number) => void} onShow is called when the board must show something else, and where
   */
  constructor(ui, onShow) {
    this.#ui = ui;
    this.#task = new Task(ui.byId("tools"), ui.byId("play-error"));
    this.#onShow = onShow;
    ui.onClick("chain-back", () => this.#step(-1));
    ui.onClick("chain-forward", () => this.#step(1));
  }

  /**
   * Fetches the next step, and names it.
   * @param {Game} game
   * @param {(lesson: Lesson) => void} given
   */
  ask(game, given) {
    this.#task.run("Looking for the next step", async (signal) => {
      const techniques = game.shape.isVariant ? undefined : "everyday"; // a variant has its own
      const step = await hint({ ...game.position(), techniques }, signal).catch((error) => {
        throw error instanceof Refusal && ["gave-up", "too-much-work"].includes(error.code) ? new Error(noStep, { cause: error }) : error;
      });
      this.lesson = new Lesson(game, step);
      this.#draw();
      // The room stays, so that the page does not jump as hints come and go.
      this.#ui.byId("lower").classList.add("hinted");
      this.#ui.byId("hint-bar").scrollIntoView({ block: "nearest" });
      this.#ui.setTexts({ announcer: `${this.lesson.title}. ${this.lesson.text}` });
      given(this.lesson);
    });
  }

  /** Shows the step on the board. */
  show() {
    const { lesson } = this;
    if (!lesson) return;
    lesson.shown = true;
    this.#draw();
    this.#onShow(lesson.cell);
    this.#ui.setTexts({ announcer: `${lesson.conclusion} ${lesson.text}` });
  }

  close() {
    if (this.#ui.byId("hint-card").matches(":focus-within")) this.#ui.byId("hint").focus({ preventScroll: true });
    this.#task.cancel();
    this.lesson = undefined;
    this.#draw();
  }

  /** @param {number} links */
  #step(links) {
    this.lesson?.chain.step(links);
    this.#draw();
    this.#onShow(this.lesson?.chain.cell);
  }

  #draw() {
    const { lesson } = this;
    const hasChain = Boolean(lesson?.shown && lesson.chain.length > 0);
    this.#ui.setTexts({
      "hint-title": lesson?.title ?? "",
      "hint-conclusion": lesson?.conclusion ?? "",
      "hint-reason": lesson?.text ?? "",
      "hint-next": lesson?.shown ? "Apply" : "Show me",
      "chain-text": (hasChain && lesson?.chain.text) || "",
    });
    this.#ui.setVisible({ "hint-card": Boolean(lesson), "chain": hasChain, "chain-key": hasChain });
  }
}

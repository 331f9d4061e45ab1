import { hint } from "./client.js";
import { announce, byId, onClick, setTexts, setVisible } from "./dom.js";
import { Lesson } from "./lesson.js";
import { Task } from "./task.js";

/** @import { Game } from "./game.js" */

/** The card that holds a hint. */
export class HintCard {
  /** @type {Lesson | undefined} */
  lesson;
  #task = new Task(byId("tools"), byId("play-error"));
  #onShow;

  /** @param {(cell?: number) => void} onShow is called when the board must show something else, and where */
  constructor(onShow) {
    this.#onShow = onShow;
    onClick("chain-back", () => this.#step(-1));
    onClick("chain-forward", () => this.#step(1));
  }

  /**
   * Fetches the next step, and names it.
   * @param {Game} game
   * @param {() => void} given
   */
  ask(game, given) {
    this.#task.run("Looking for the next step", async (signal) => {
      const techniques = game.shape.isVariant ? undefined : "everyday"; // a variant has its own
      this.lesson = new Lesson(game, await hint({ ...game.position(), techniques }, signal));
      given();
      this.#draw();
      byId("hint-card").scrollIntoView({ block: "nearest" });
      announce(`${this.lesson.title}. ${this.lesson.text}`);
    });
  }

  /** Shows the step on the board. */
  show() {
    const { lesson } = this;
    if (!lesson) return;
    lesson.shown = true;
    this.#draw();
    this.#onShow(lesson.cell);
    announce(`${lesson.conclusion} ${lesson.text}`);
  }

  close() {
    if (byId("hint-card").contains(document.activeElement)) byId("hint").focus({ preventScroll: true });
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
    setTexts({
      "hint-title": lesson?.title ?? "",
      "hint-conclusion": lesson?.conclusion ?? "",
      "hint-reason": lesson?.text ?? "",
      "hint-next": lesson?.shown ? "Apply" : "Show me",
      "chain-text": (hasChain && lesson?.chain.text) || "",
    });
    setVisible({ "hint-card": Boolean(lesson), "chain": hasChain, "chain-key": hasChain });
  }
}

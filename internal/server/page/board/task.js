const patience = 1000; // milliseconds before a wait gets words

/** A part of the page that waits for one request at a time, and tells of a long wait or what went wrong. */
export class Task {
  #controller = new AbortController();
  #area;
  #message;
  #timer = 0;
  /** What this task last said. Another task may share its place, and have spoken since. */
  #said = "";

  /**
   * @param {HTMLElement} area
   * @param {HTMLElement} message
   */
  constructor(area, message) {
    this.#area = area;
    this.#message = message;
  }

  /** Stops the work in hand, so that a late answer changes nothing, and takes its message away. */
  cancel() {
    this.#controller.abort();
    this.#finish();
  }

  /**
   * @param {string} doing what to say if it takes long, such as "Making the puzzle"
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async run(doing, work) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#area.ariaBusy = "true";
    this.#timer = window.setTimeout(() => this.#say(`${doing}… This can take some seconds.`, true), patience);
    try {
      await work(signal);
      if (!signal.aborted) this.#finish();
    } catch (error) {
      if (signal.aborted) return;
      this.#finish();
      this.#say(error instanceof Error ? error.message : String(error), false);
      this.#message.scrollIntoView({ block: "nearest" });
    }
  }

  #finish() {
    clearTimeout(this.#timer);
    this.#area.ariaBusy = null;
    if (this.#message.textContent === this.#said) this.#say("", false);
  }

  /**
   * @param {string} text
   * @param {boolean} waiting
   */
  #say(text, waiting) {
    this.#message.textContent = this.#said = text;
    this.#message.classList.toggle("waiting", waiting);
  }
}

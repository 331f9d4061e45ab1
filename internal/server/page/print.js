import { make } from "./board/dom.js";
import { attempt } from "./board/storage.js";
import { Task } from "./board/task.js";
import { capitalize, counted, sentence } from "./board/words.js";
import { book, choices, Refusal } from "./client.js";
import { byId, find, offer, offerLevels, onClick, onSubmit, valuesOf } from "./forms.js";

/** The form's labels for the flags that the server's messages name. */
const labels = new Map([
  ["n", "Puzzles"], ["size", "Size"], ["trim", "Page"], ["difficulty", "Levels"], ["variant", "Variants"], ["seed", "Seed"],
  ["title", "Title"], ["subtitle", "Subtitle"], ["volume", "Volume"], ["author", "Author"], ["blurb", "Text on the back"],
]);

/**
 * Puts a refusal in the form's words.
 * @param {Refusal} refusal
 */
function explain({ code, detail, message }) {
  if (code === "too-much-work") return "This book takes longer than the server allows. Ask for fewer puzzles, a smaller size or easier levels.";
  const [, flag, cause = detail] = /^(?:in the )?(\w+): (.*)/s.exec(detail) ?? [];
  const label = labels.get(flag);
  const [, character] = /no font here has the character ('.+?')/.exec(cause) ?? [];
  if (label && character) return `${label}: this server cannot print the character ${character}. Leave it out.`;
  const text = label ? sentence(`${label}: ${cause}`) : message;
  return text.replace("; what would fit:", ". Try").replace(/\b(a|larger) trim\b/g, "$1 page");
}

const randomSeed = () => Math.random().toString(36).slice(2, 8);

/** @param {string} code */
const languageName = (code) => capitalize(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

/** The tab keeps the form through a reload, so that a cover is still that of its book. */
const formKey = "sudoku.print";

/** The form that asks for a PDF. */
export class PrintView {
  #form = find("#print-form", HTMLFormElement);
  #seed = find("#print-form [name=seed]", HTMLInputElement);
  /** @type {[string, string][] | undefined} What the form held before a reload, until it is back. */
  #kept = attempt(() => JSON.parse(sessionStorage[formKey]));
  #task = new Task(this.#form, byId("print-error"));
  #choicesTask = new Task(byId("print-variants"), byId("print-error"));
  /** The most puzzles that the server puts in a book, once it has said. */
  #maxCount = Infinity;

  constructor() {
    offerLevels(this.#form);
    onSubmit(this.#form, () => this.#download(false));
    onClick("print-cover", () => this.#download(true));
    onClick("print-other", () => this.#reseed());
    this.#form.addEventListener("input", () => this.#changed());
    this.#seed.value = randomSeed();
  }

  loadChoices() {
    if (this.#maxCount < Infinity) return;
    this.#choicesTask.run("Loading the choices", async (signal) => {
      const { book: flags = {}, maxCount = 0, titles } = await choices(signal);
      this.#maxCount = maxCount;
      byId("print-variants").append(
        ...flags.variant.map((value) => make("label", {}, make("input", { type: "checkbox", name: "variant", value }), titles[value] ?? capitalize(value))),
      );
      for (const [flag, nameOf] of Object.entries({ lang: languageName, paper: capitalize, theme: capitalize })) {
        offer(find(`#print-form [name=${flag}]`, HTMLSelectElement), flags[flag], nameOf);
      }
      this.#restore();
    });
  }

  /** Puts back what the form held, now that it has all its choices. */
  #restore() {
    const kept = this.#kept;
    for (const field of /** @type {Iterable<HTMLInputElement>} */ (kept ? this.#form.querySelectorAll("[name]") : [])) {
      const values = kept?.filter(([name]) => name === field.name).map(([, value]) => value) ?? [];
      if (["checkbox", "radio"].includes(field.type)) field.checked = values.includes(field.value);
      else field.value = values[0] ?? field.value;
    }
    this.#kept = undefined;
    this.#form.dispatchEvent(new Event("change"));
    this.#changed();
  }

  #reseed() {
    this.#seed.value = randomSeed();
    this.#changed();
  }

  /** A book that is being made goes on, with the form as it was. */
  #changed() {
    if (!this.#form.ariaBusy) this.#task.cancel();
    byId("print-status").replaceChildren();
    find("#cover-fields", HTMLFieldSetElement).disabled = !valuesOf(this.#form).print;
    if (!this.#kept) attempt(() => (sessionStorage[formKey] = this.#contents));
  }

  get #contents() {
    return JSON.stringify([...new FormData(this.#form)]);
  }

  /**
   * Returns the form's flags, or throws what is wrong with them.
   * @param {boolean} cover
   */
  #flags(cover) {
    const { variant, ...flags } = valuesOf(this.#form);
    if (!flags.difficulty) throw new Error("Levels: tick at least one.");
    if (!variant) throw new Error("Variants: tick at least one, such as Classic.");
    if (!flags.seed) throw new Error("Seed: type any word, or choose Other puzzles.");
    if (cover && !flags.title) throw new Error("Title: a cover needs one.");
    const [n, least] = [Number(flags.n), flags.difficulty.split(",").length * variant.split(",").length];
    if (!Number.isInteger(n) || n < least || n > this.#maxCount) {
      const why = least > 1 ? ` The levels and variants that you ticked need ${counted(least, "puzzle")}.` : "";
      throw new Error(`Puzzles: ask for ${least} to ${this.#maxCount}.${why}`);
    }
    return { ...flags, ...(variant !== "classic" && { variant }), ...(cover && { cover: "true" }) };
  }

  /** @param {boolean} cover */
  #download(cover) {
    const status = byId("print-status");
    status.replaceChildren();
    this.#task.run("Making the puzzles and setting the pages", async (signal) => {
      const { title = "sudoku", seed } = valuesOf(this.#form);
      const asked = this.#contents;
      const { pdf, warning } = await book(this.#flags(cover), signal).catch((error) => {
        throw error instanceof Refusal ? new Error(explain(error), { cause: error }) : error;
      });
      const name = `${title}-${seed}${cover ? "-cover" : ""}.pdf`;
      const link = make("a", { href: URL.createObjectURL(pdf), download: name }, name);
      status.replaceChildren("Your PDF is ready: ", link);
      const notes = [warning && sentence(warning), asked !== this.#contents && "It does not have your latest changes to the form."];
      for (const note of notes) if (note) status.append(make("br", {}), make("strong", {}, note));
      link.click();
    });
  }
}

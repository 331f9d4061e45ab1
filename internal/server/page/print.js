import { book, choices, Refusal } from "./client.js";
import { byId, find, make, onClick, onSubmit, valuesOf } from "./dom.js";
import { offer, offerLevels } from "./forms.js";
import { Task } from "./task.js";
import { capitalize, counted, sentence, variantName } from "./words.js";

/** The form's labels for the flags that the server's messages name. */
const labels = new Map([
  ["n", "Puzzles"], ["size", "Size"], ["trim", "Page"], ["difficulty", "Levels"], ["variant", "Variants"], ["seed", "Seed"],
  ["title", "Title"], ["subtitle", "Subtitle"], ["author", "Author"], ["blurb", "Text on the back"],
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

/** @param {string} code */
const languageName = (code) => capitalize(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

/** The form that asks for a PDF. */
export class PrintView {
  #form = find("#print-form", HTMLFormElement);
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
    this.#reseed();
  }

  loadChoices() {
    if (this.#maxCount < Infinity) return;
    this.#choicesTask.run("Loading the choices", async (signal) => {
      const { book: flags, maxCount } = await choices(signal);
      this.#maxCount = maxCount;
      byId("print-variants").append(
        ...flags.variant.map((value) => make("label", {}, make("input", { type: "checkbox", name: "variant", value }), variantName(value))),
      );
      for (const [flag, nameOf] of Object.entries({ lang: languageName, paper: capitalize, theme: capitalize })) {
        offer(find(`#print-form [name=${flag}]`, HTMLSelectElement), flags[flag], nameOf);
      }
    });
  }

  #reseed() {
    find("#print-form [name=seed]", HTMLInputElement).value = Math.random().toString(36).slice(2, 8);
    this.#changed();
  }

  #changed() {
    this.#task.cancel();
    byId("print-status").replaceChildren();
    find("#cover-fields", HTMLFieldSetElement).disabled = !valuesOf(this.#form).print;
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
      const { pdf, warning } = await book(this.#flags(cover), signal).catch((error) => {
        throw error instanceof Refusal ? new Error(explain(error), { cause: error }) : error;
      });
      const name = `${title}-${seed}${cover ? "-cover" : ""}.pdf`;
      const link = make("a", { href: URL.createObjectURL(pdf), download: name }, name);
      status.replaceChildren("Your PDF is ready: ", link);
      if (warning) status.append(make("br", {}), make("strong", {}, sentence(warning)));
      link.click();
    });
  }
}

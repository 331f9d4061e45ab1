/**
 * Finds the element that a selector names, and checks its type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new TypeError(`${selector} is no ${type.name}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function makeSVG(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => action());
}

/**
 * @param {HTMLFormElement} form
 * @param {(values: Record<string, string>) => void} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action(valuesOf(form));
  });
}

/**
 * Returns the fields that are filled in. Values of one name are joined by commas.
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>}
 */
export function valuesOf(form) {
  const data = new FormData(form);
  const fields = [...data.keys()].map((name) => [name, data.getAll(name).join(",")]);
  return Object.fromEntries(fields.filter(([, value]) => value !== ""));
}

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** @param {string} text */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A part of the page that waits for one request at a time, and shows what went wrong. */
export class Task {
  #controller = new AbortController();
  #area;
  #alert;

  /**
   * @param {HTMLElement} area
   * @param {HTMLElement} alert
   */
  constructor(area, alert) {
    this.#area = area;
    this.#alert = alert;
  }

  /** Stops the work in hand, so that a late answer changes nothing. */
  cancel() {
    this.#controller.abort();
    this.#area.ariaBusy = null;
    this.#alert.textContent = "";
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async run(work) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#area.ariaBusy = "true";
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#alert.textContent = error instanceof Error ? error.message : String(error);
      this.#alert.scrollIntoView({ block: "nearest" });
    }
    if (!signal.aborted) this.#area.ariaBusy = null;
  }
}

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

/**
 * Sets the text of some elements. Text that is already there is left alone, so that a screen reader does not repeat it.
 * @param {Record<string, string>} texts by id
 */
export function setTexts(texts) {
  for (const [id, text] of Object.entries(texts)) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
}

/** @param {Record<string, boolean>} visible by id */
export function setVisible(visible) {
  for (const [id, show] of Object.entries(visible)) byId(id).hidden = !show;
}

/**
 * Asks before something is thrown away.
 * @param {string} question
 * @param {string} yes the words on the button that agrees
 * @returns {Promise<boolean>}
 */
export function ask(question, yes) {
  const dialog = find("#question", HTMLDialogElement);
  setTexts({ "question-text": question, "question-yes": yes });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

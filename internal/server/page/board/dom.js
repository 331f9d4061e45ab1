/** The elements of a document or of a shadow root, by their ids. */
export class Scope {
  /** @param {Document | ShadowRoot} root */
  constructor(root) {
    this.root = root;
  }

  /**
   * Finds the element that a selector names, and checks its type.
   * @type {<T extends Element>(selector: string, type: new () => T) => T}
   */
  find = (selector, type) => {
    const found = this.root.querySelector(selector);
    if (!(found instanceof type)) throw new TypeError(`${selector} is no ${type.name}`);
    return found;
  };

  /** @param {string} id */
  byId = (id) => this.find(`#${id}`, HTMLElement);

  /** @type {(id: string, action: () => void) => void} */
  onClick = (id, action) => this.byId(id).addEventListener("click", () => action());

  /**
   * Sets the text of some elements. Text that is already there is left alone, so that a screen reader does not repeat it.
   * @param {Record<string, string>} texts by id
   */
  setTexts = (texts) => {
    for (const [id, text] of Object.entries(texts)) {
      if (this.byId(id).textContent !== text) this.byId(id).textContent = text;
    }
  };

  /** @param {Record<string, boolean>} visible by id */
  setVisible = (visible) => {
    for (const [id, show] of Object.entries(visible)) this.byId(id).hidden = !show;
  };
}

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
 * Makes a style sheet that a page's own rules outrank. Styles are kept in modules because
 * every bundler follows an import, and a Content Security Policy allows such a sheet.
 * @param {TemplateStringsArray} rules
 */
export function css([rules]) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@layer sudoku { ${rules} }`);
  return sheet;
}

/**
 * Asks before something is thrown away.
 * @param {ParentNode} parent where the dialog goes
 * @param {string} question
 * @param {string} yes the words on the button that agrees
 * @returns {Promise<boolean>}
 */
export function ask(parent, question, yes) {
  const buttons = make("div", { class: "actions" },
    make("button", { id: "question-no", autofocus: "" }, "Keep it"),
    make("button", { id: "question-yes", class: "primary", value: "yes" }, yes),
  );
  const form = make("form", { method: "dialog", class: "sheet" }, make("p", { id: "question-text" }, question), buttons);
  const dialog = make("dialog", { "id": "question", "aria-labelledby": "question-text" }, form);
  parent.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "yes");
  }));
}

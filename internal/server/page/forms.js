// What the page's views and forms share.

import { Scope } from "./board/dom.js";

export const { find, byId, onClick, setTexts, setVisible } = new Scope(document);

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
  const fields = [...data.keys()].map((name) => [name, data.getAll(name).filter(Boolean).join(",")]);
  return Object.fromEntries(fields.filter(([, value]) => value !== ""));
}

const levels = ["easy", "medium", "hard", "expert", "extreme"];

/** The hardest level on offer at the sizes where harder ones are absent or rare. */
const hardest = new Map([["4", "hard"], ["6", "expert"]]);

/**
 * Keeps a form's levels to those that its size has.
 * @param {HTMLFormElement} form
 */
export function offerLevels(form) {
  const inputs = [...form.querySelectorAll("input")].filter(({ name }) => name === "difficulty");
  const update = () => {
    const top = levels.indexOf(hardest.get(String(new FormData(form).get("size"))) ?? "extreme");
    for (const input of inputs) {
      input.disabled = levels.indexOf(input.value) > top;
      if (input.disabled && input.checked) [input.checked, inputs[top].checked] = [false, true];
    }
  };
  form.addEventListener("change", update);
  update();
}

/**
 * Adds options to a menu.
 * @param {HTMLElement} select
 * @param {string[]} values
 * @param {(value: string) => string} nameOf
 */
export function offer(select, values, nameOf) {
  select.append(...values.map((value) => new Option(nameOf(value), value)));
}

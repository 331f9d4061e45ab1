// What the forms of Play and Print share.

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
 * @param {HTMLSelectElement} select
 * @param {string[]} values
 * @param {(value: string) => string} nameOf
 */
export function offer(select, values, nameOf) {
  select.append(...values.map((value) => new Option(nameOf(value), value)));
}

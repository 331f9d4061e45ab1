import { book } from "./client.js";
import { byId, find, make, onSubmit, Task } from "./dom.js";
import { offerLevels } from "./levels.js";

/** Sets up the form that asks for a PDF. */
export function startPrint() {
  const form = find("#print-form", HTMLFormElement);
  const status = byId("print-status");
  const task = new Task(form, byId("print-error"));
  offerLevels(form);
  onSubmit(form, (flags) =>
    task.run(async (signal) => {
      status.replaceChildren();
      const pdf = await book(flags, signal);
      const name = `${flags.title ?? "sudoku"}.pdf`;
      const link = make("a", { href: URL.createObjectURL(pdf), download: name }, name);
      status.replaceChildren("Your PDF is ready: ", link);
      link.click();
    }),
  );
}

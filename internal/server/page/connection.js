// The way to the engine of `sudoku serve`. The static site and the npm package
// have another file of this name, which goes to WebAssembly.

/** @typedef {{answer: unknown, problem?: {code: string, detail: string}, warning: string | null}} Outcome */

/** Whether the engine makes books. */
export const makesBooks = true;

/**
 * Makes one of the API's calls, or one of the page's own, whose names start with "page/".
 * @param {string} name
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function call(name, request, signal) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request), signal };
  const sent = name === "generate"
    ? fetch(`v1/puzzles?${new URLSearchParams(/** @type {Record<string, string>} */ (request))}`, { signal })
    : fetch(name.startsWith("page/") ? name : `v1/${name}`, post);
  const response = await sent.catch((cause) => {
    throw new Error("The server did not answer. Is it still running?", { cause });
  });
  const warning = response.headers.get("Sudoku-Warning");
  if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    return { answer: undefined, problem: { code: "", detail: `the server answered ${response.status}`, ...problem }, warning };
  }
  const answer = await (name === "book" ? response.blob() : response.json());
  return { answer: name === "generate" ? answer[0] : answer, warning };
}

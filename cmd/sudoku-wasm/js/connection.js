// The page's way to the engine, where that is WebAssembly. It takes the place of the server's connection.js.

import { answer } from "./calls.js";
import { Thread } from "./thread.js";

/** @import * as connection from "../../../internal/server/page/connection.js" */

export const makesBooks = false;

const thread = new Thread();

/** @type {typeof connection.call} */
export async function call(name, request, signal) {
  const reply = await thread.call(name, JSON.stringify(request), signal).catch((cause) => {
    // That is what fetch throws when there is no network.
    throw cause instanceof TypeError ? new Error("The puzzles could not be loaded. Go online, and try again.", { cause }) : cause;
  });
  const warning = reply.warning || null;
  return reply.code ? { answer: undefined, problem: reply, warning } : { answer: answer(reply), warning };
}

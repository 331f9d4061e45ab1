import { BuildView } from "./build.js";
import { byId, capitalize } from "./dom.js";
import { PlayView } from "./play.js";
import { startPrint } from "./print.js";

const views = ["play", "build", "print"];
const play = new PlayView();
/** @type {BuildView | undefined} */
let build;

/** Shows the view that the address names. */
function route() {
  const current = views.find((view) => location.hash === `#${view}`) ?? "play";
  for (const view of views) byId(`${view}-view`).hidden = view !== current;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${current}` ? "page" : null;
  }
  document.title = `${capitalize(current)} · Sudoku`;
  if (current === "play") play.followAddress();
  if (current === "build" && !build) {
    build = new BuildView();
    build.watch();
  }
}

startPrint();
window.addEventListener("popstate", route);
route();

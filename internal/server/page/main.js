import { BuildView } from "./build.js";
import { byId } from "./dom.js";
import { Lobby } from "./lobby.js";
import { PlayView } from "./play.js";
import { PrintView } from "./print.js";
import { guardDoubleTaps } from "./taps.js";
import { capitalize } from "./words.js";

const views = ["play", "build", "print"];
const lobby = new Lobby(new PlayView());
const printView = new PrintView();
/** @type {BuildView | undefined} */
let build;

/** Shows the view that the address names. */
function route() {
  const current = views.find((view) => location.hash === `#${view}`) ?? "play";
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const view of views) byId(`${view}-view`).hidden = view !== current;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${current}` ? "page" : null;
  }
  document.title = `${capitalize(current)} · Sudoku`;
  if (current === "play") lobby.followAddress();
  else lobby.leave();
  if (current === "build") build ??= new BuildView(go);
  if (current === "print") printView.loadChoices();
}

/**
 * Goes to another address of this page, with no reload.
 * @param {string} address
 */
function go(address) {
  history.pushState(null, "", address);
  route();
  scrollTo(0, 0);
}

guardDoubleTaps();
window.addEventListener("popstate", route);
route();

import { SudokuBoard } from "./board/element.js";
import { saveGame } from "./board/storage.js";
import { baseStyle } from "./board/style-base.js";
import { boardStyle } from "./board/style-board.js";
import { guardDoubleTaps } from "./board/taps.js";
import { BuildView } from "./build.js";
import { canPrint } from "./client.js";
import { byId, find } from "./forms.js";
import { Lobby } from "./lobby.js";
import { PrintView } from "./print.js";
import { TypingView } from "./typing.js";

document.adoptedStyleSheets = [baseStyle, boardStyle];
if (!canPrint) find('nav [href="#print"]', HTMLElement).remove();

const links = [...find("nav", HTMLElement).querySelectorAll("a")];
const lobby = new Lobby(find("sudoku-board", SudokuBoard));
const printView = new PrintView();
/** @type {BuildView | undefined} */
let build;
/** @type {TypingView | undefined} */
let typing;

/** Shows the view that the address names, and by default Play. */
function route() {
  const current = links.find(({ hash }) => hash === location.hash) ?? links[0];
  for (const root of [document, find("sudoku-board", SudokuBoard).shadowRoot]) {
    root?.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  }
  for (const link of links) {
    link.ariaCurrent = link === current ? "page" : null;
    byId(`${link.hash.slice(1)}-view`).hidden = link !== current;
  }
  document.title = `${current.text} · Sudoku`;
  if (current.hash === "#play") lobby.followAddress();
  else lobby.leave();
  if (current.hash === "#type") typing ??= new TypingView((game) => (saveGame(game), play(game.deal.puzzle)));
  if (current.hash === "#build") build ??= new BuildView(play);
  if (current.hash === "#print") printView.loadChoices();
}

/**
 * Goes to a puzzle's address, with no reload.
 * @param {string} puzzle
 */
function play(puzzle) {
  history.pushState(null, "", Lobby.addressOf({ puzzle }));
  route();
  scrollTo(0, 0);
}

guardDoubleTaps(document.body);
window.addEventListener("popstate", route);
route();

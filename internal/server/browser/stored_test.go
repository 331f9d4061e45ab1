package browser

import (
	"fmt"
	"net/url"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

// The file is what the page of commit 6b5497f left in localStorage. Never write it anew.
func TestGamesSavedByTheReleaseOpenWhole(t *testing.T) {
	games, err := os.ReadFile("testdata/released-games.json")
	if err != nil {
		t.Fatal(err)
	}
	b, board := open(t, *pageURL+"/healthz"), digits("#play-board")
	b.eval(fmt.Sprintf(`localStorage.setItem("sudoku.games", %q)`, games))

	// The latest game opens by itself, with its entry, marks and clock.
	b.do(chromedp.Navigate(*pageURL))
	b.expect(board, shown(classic[:11]+"2"+classic[12:]))
	if clock := b.eval(text("#timer")); clock < "0:05" {
		t.Errorf("the clock shows %s, but was saved at 0:05", clock)
	}
	b.expect(text("#play-title"), "^Shared puzzle$")
	b.expect(text("#play-facts"), "^Easy · 9×9 · 30 clues$")
	b.expect(label(cell(1, 3)), "empty, mark 4$")
	b.expect(element("#solved-text")+".textContent", `with 1 hint\.`)

	// Its four moves can be taken back.
	b.click("#undo")
	b.expect(board, shown(classic))
	b.expect(label(cell(1, 3)), "empty, mark 2, mark 4$")
	b.expect(label(cell(2, 3)), "empty, mark 7$")
	b.click("#undo", "#undo", "#undo")
	b.expect(label(cell(1, 3)), "empty$")
	b.expect(element("#undo")+".ariaDisabled", "true")

	// The older games open from their links.
	const tallBoxes = ".1.2......4.3...5...5.......34.2...."
	for puzzle, want := range map[string]string{hard: "75" + hard[2:], tallBoxes + " 3x2": "6" + tallBoxes[1:]} {
		b.do(chromedp.Navigate(*pageURL + "/?puzzle=" + url.QueryEscape(puzzle)))
		b.expect(board, shown(want))
	}
	b.click("#new-game", "#tab-saved")
	b.expect(count("#saved-list li"), "^3$")
}

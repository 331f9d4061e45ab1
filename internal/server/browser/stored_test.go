package browser

import (
	"fmt"
	"net/url"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

// withReleasedGames opens a tab, not yet on the page, whose storage has the first release's list.
// The file is what the page of commit 6b5497f left in localStorage. Never write it anew.
func withReleasedGames(t *testing.T) tab {
	t.Helper()
	games, err := os.ReadFile("testdata/released-games.json")
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, *pageURL+"/healthz")
	b.eval(fmt.Sprintf(`localStorage.setItem("sudoku.games", %q)`, games))
	return b
}

const (
	listedGames = `String(JSON.parse(localStorage.getItem("sudoku.games") ?? "[]").length)`
	// fillStorage leaves no room for even one more character.
	fillStorage = `(() => { let text = "";
		for (let n = 1 << 23; n > 0; n >>= 1) try { localStorage.setItem("filler", text + "x".repeat(n)); text += "x".repeat(n) } catch {}
	})()`
)

func TestGamesSavedByTheReleaseOpenWhole(t *testing.T) {
	b, board := withReleasedGames(t), digits("#play-board")

	// The latest game opens by itself, with its entry, marks and clock.
	b.do(chromedp.Navigate(*pageURL))
	b.expect(board, shown(classic[:11]+"2"+classic[12:]))
	if clock := b.eval(text("#timer")); clock < "0:05" {
		t.Errorf("the clock shows %s, but was saved at 0:05", clock)
	}
	b.expect(text("#play-title"), "^Shared puzzle$")
	b.expect(text("#play-facts"), "^Easy · 9×9 · 30 clues")
	b.expect(label(cell(1, 3)), "empty, mark 4$")
	b.expect(element("#solved-text")+".textContent", `with 1 hint\.`)

	// Its four moves can be taken back.
	b.click("#undo")
	b.expect(board, shown(classic))
	b.expect(label(cell(1, 3)), "empty, marks 2, 4$")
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

func TestTheListIsMovedOnceWithCompleteMarks(t *testing.T) {
	b := withReleasedGames(t)
	b.do(chromedp.Navigate(*pageURL))
	b.expect(label(cell(1, 3)), "empty, mark 4$")
	b.expect(listedGames, "^0$")

	// Marking every candidate adds to notes, but leaves complete marks alone, after an undo too.
	b.click("#undo", "#mark-all")
	b.expect(label(cell(1, 3)), "empty, marks 2, 4$")
	b.expect(label(cell(2, 3)), "empty, mark 7$")
	b.expect(label(cell(2, 2)), "empty, marks 2, 4, 7$")
}

// The second release saved a game under its own key, and left the older copy in the list.
func TestTheMoveKeepsLaterProgress(t *testing.T) {
	b := withReleasedGames(t)
	b.eval(`(() => { const [game] = JSON.parse(localStorage.getItem("sudoku.games"));
		game.digits[2] = 4;
		localStorage.setItem("sudoku.game:" + game.puzzle, JSON.stringify({ ...game, changed: 1, solved: false }));
		localStorage.setItem("sudoku.clock:" + game.puzzle, JSON.stringify({ seconds: 9, paused: false, played: 1 }));
	})()`)
	b.do(chromedp.Navigate(*pageURL))
	b.expect(digits("#play-board"), shown("534"+classic[3:11]+"2"+classic[12:]))
	b.expect(listedGames, "^0$")
	b.click("#new-game", "#tab-saved")
	b.expect(count("#saved-list li"), "^3$")
}

func TestAFullStorageLosesNoListedGame(t *testing.T) {
	b := withReleasedGames(t)
	b.eval(fillStorage)
	for _, left := range []string{"^3$", "^3$", "^0$"} {
		if left == "^0$" {
			b.eval(`localStorage.removeItem("filler")`)
		}
		b.do(chromedp.Navigate(*pageURL))
		b.expect(digits("#play-board"), shown(classic[:11]+"2"+classic[12:]))
		b.expect(label(cell(1, 3)), "empty, mark 4$")
		b.expect(listedGames, left)
		b.click("#new-game", "#tab-saved")
		b.expect(count("#saved-list li"), "^3$")
	}
}

// The file is what the page of commit 7f5f391 left in localStorage. Never write it anew.
func TestGamesSavedByTheSecondReleaseOpenWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/released-games-2.json")
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, *pageURL+"/healthz")
	b.eval(fmt.Sprintf("Object.assign(localStorage, window.stored = %s)", stored))
	var games int
	b.scan(`Object.keys(stored).filter((key) => key.startsWith("sudoku.game:")).length`, "%d", &games)
	if games != 4 {
		t.Fatalf("the file has %d games", games)
	}
	for i := range games {
		puzzle := b.eval(fmt.Sprintf(`Object.keys(%s).filter((key) => key.startsWith("sudoku.game:"))[%d].slice(12)`, stored, i))
		b.do(chromedp.Navigate(*pageURL + "/?puzzle=" + url.QueryEscape(puzzle)))
		b.expect(element("sudoku-board")+".puzzle", ".")
		b.eval(fmt.Sprintf(`window.was = ((stored) => Object.assign(...["game", "clock"].map((key) => JSON.parse(stored["sudoku." + key + ":" + %q]))))(%s)`, puzzle, stored))
		b.expect(`(({state: {entries, marks, hints, seconds}}) => [
			entries === was.digits.map((digit) => digit || ".").join(""),
			marks.some((list) => list.length > 0) === was.marks.some(Boolean),
			hints === was.hints, seconds >= was.seconds, was.seconds > 0,
			`+text("#play-title")+` === was.title,
			`+element("#undo")+`.ariaDisabled === "false",
		])(`+element("sudoku-board")+`)`, "^(true,?){7}$")
	}
}

package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTwoTabsShareAGame(t *testing.T) {
	older := play(t, classic)
	newer := older.another(*pageURL + "/?puzzle=" + classic)
	newer.expect(digits("#play-board"), shown(classic))
	newer.click(cell(1, 3))
	newer.press("4")
	older.expect(label(cell(1, 3)), ", 4$")

	older.eval(element(cell(1, 4)) + ".click() ?? " + element("#pad :nth-child(6)") + ".click()")
	newer.expect(digits("#play-board"), "^5346")
	newer.expect(text("#timer"), "^0:(?!00)")
	newer.do(chromedp.Reload())
	newer.expect(digits("#play-board"), "^5346")
}

func TestARefusedSaveIsTold(t *testing.T) {
	b := play(t, classic)
	b.eval(`(window.setItem = Storage.prototype.setItem, Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); })`)
	b.click(cell(1, 3))
	b.press("4")
	b.expect(text("#unsaved"), "not being saved")
	b.expect(label(cell(1, 3)), ", 4$")
	b.eval("Storage.prototype.setItem = setItem")
	b.press("1")
	b.expect(text("#unsaved"), "^$")
}

func TestUntouchedGamesPushOutNoGameInProgress(t *testing.T) {
	b := play(t, classic)
	b.click(cell(1, 3))
	b.press("4")
	b.eval(`await (async () => {
		for (const {puzzle} of await (await fetch("v1/puzzles?size=6&n=25")).json()) {
			history.pushState(null, "", "?puzzle=" + puzzle);
			dispatchEvent(new PopStateEvent("popstate"));
			while (!localStorage["sudoku.game:" + puzzle]) await new Promise((resolve) => setTimeout(resolve, 5));
		}
	})()`)
	b.click("#new-game", "#tab-saved")
	b.expect(count("#saved-list li"), "^21$")
	b.expect(text("#saved-list li"), "50 cells left")

	b.click("#saved-list li:last-child .round")
	b.expect(count("#saved-list li"), "^20$")
	b.click("#saved-list li .round", "#question-no", "#saved-list li button")
	b.expect(label(cell(1, 3)), ", 4$")
}

func TestAThumbnailTracesAQuadrupleAsASquare(t *testing.T) {
	b := open(t, *pageURL+"/?puzzle="+classic+"~quadruple_3_5@r1c1r1c2r2c1r2c2~thermo@r2c4r2c5")
	b.expect(digits("#play-board"), shown(classic))
	b.click("#new-game", "#tab-saved")
	b.expect(element("#saved-list .traces")+`?.getAttribute("d")`, "^M1 1 2 1M1 1 1 2M2 1 2 2M1 2 2 2M4 2 5 2$")
}

func TestAWrongDigitCostsNoMarks(t *testing.T) {
	b := play(t, classic)
	b.click("#mark-all", cell(1, 3))
	b.press("2") // it belongs in r2c3
	b.expect(label(cell(2, 3)), "empty, marks 4, 7$")
	b.click(cell(2, 3))
	b.press("2", chromedp.ModifierShift)
	b.expect(text("#notice"), "Your 2 in r1c3 rules out that mark")
	b.click("#mark-all", cell(1, 3))
	b.press(kb.Backspace)
	b.expect(label(cell(2, 3)), "empty, marks 2, 4, 7$")
	b.press("?")
	b.expect(text("#hint-title"), "single")
}

func TestRestartAsksAndRedoRedoes(t *testing.T) {
	b := play(t, classic)
	b.click(cell(1, 3), "#pad :nth-child(4)", "#restart", "#question-no")
	b.expect(count("#question"), "^0$")
	b.expect(label(cell(1, 3)), ", 4$")
	b.setClock(600)
	b.click("#restart", "#question-yes")
	b.expect(label(cell(1, 3))+" + "+text("#timer"), "empty0:")
	b.click("#undo")
	b.expect(label(cell(1, 3))+" + "+text("#timer"), ", 410:")
	b.do(chromedp.Reload())
	b.expect(label(cell(1, 3)), ", 4$")
	b.click("#redo")
	b.expect(label(cell(1, 3)), "empty$")
}

func TestPause(t *testing.T) {
	b := open(t, *pageURL+"/healthz")
	b.beforeLoad(holding("puzzles"))
	b.do(chromedp.Navigate(*pageURL + "/?puzzle="))
	b.expect(text("#lobby-error"), "^Opening the puzzle…")
	b.click("#pause")
	b.eval("release()")
	b.expect(digits("#play-board"), "[1-9]")
	b.expect(text("#lobby-error"), "^$")

	afterDoubleTapTime()
	b.click("#pause")
	b.do(chromedp.Reload())
	b.expect(element("#paused")+".hidden", "false")
	b.click("#resume")
	b.expect(element("#play-board")+".inert", "false")
}

func TestAReturningPlayerHearsOfTheDaily(t *testing.T) {
	b := play(t, classic)
	b.do(chromedp.Navigate(*pageURL))
	b.expect(digits("#play-board"), shown(classic))
	b.click("#daily-play")
	b.expect(text("#play-title"), "^Daily")
	b.do(chromedp.Navigate(*pageURL + "/?puzzle=" + classic))
	b.expect(digits("#play-board"), shown(classic))
	b.expect(element("#daily")+".hidden", "true")
}

func TestTheDailyIsNotNewToWhoHasItsLink(t *testing.T) {
	b := open(t, *pageURL+"/healthz")
	daily := b.eval(`(await (await fetch("v1/puzzles?difficulty=medium&symmetry=rotate180&seed=" + new Date().toLocaleDateString("sv"))).json())[0].puzzle`)
	b.do(chromedp.Navigate(*pageURL + "/?puzzle=" + daily))
	b.expect(digits("#play-board"), shown(daily))
	b.do(chromedp.Reload())
	b.expect(digits("#play-board"), shown(daily))
	b.expect(element("#daily")+".hidden", "true")
}

// setClock puts the classic game's clock forward, as another window would.
func (b tab) setClock(seconds int) {
	b.t.Helper()
	b.eval(fmt.Sprintf(`localStorage["sudoku.clock:%s"] = JSON.stringify({seconds: %d})`, classic, seconds))
	b.expect(text("#timer"), fmt.Sprintf("^%d:", seconds/60))
}

func TestAPausedWindowKeepsTheClock(t *testing.T) {
	b := play(t, classic)
	b.click("#pause")
	b.eval(`localStorage["sudoku.clock:` + classic + `"] = JSON.stringify({seconds: 600})`)
	b.click("#resume")
	b.expect(`JSON.parse(localStorage["sudoku.clock:`+classic+`"]).seconds + " " + `+text("#timer"), `^60\d 10:`)
}

func TestADeletionInAnotherTabIsTold(t *testing.T) {
	playing := play(t, classic)
	other := playing.another(*pageURL + "/?puzzle=" + hard)
	other.expect(digits("#play-board"), shown(hard))
	other.click("#new-game", "#tab-saved")
	other.expect("new Set("+all("#saved-list .clue")+`.map((e) => e.getAttribute("d"))).size`, "^2$")
	other.click("#saved-list .round:enabled")
	playing.expect(text("#notice"), "deleted in another tab")
	playing.eval(element("#pad :nth-child(4)") + ".click()")
	other.expect(`"sudoku.game:`+classic+`" in localStorage`, "true")
}

package browser

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
)

// embed puts some HTML into a bare page, and notes the boards' events in the list events.
func (b tab) embed(html string) {
	b.t.Helper()
	b.do(chromedp.Navigate(*pageURL + "/healthz"))
	b.eval(`(window.events = [], ["ready", "move", "hint", "solved", "error"].forEach((name) =>
		document.addEventListener("sudoku-" + name, ({detail}) => events.push(name + " " + (detail.step?.technique ?? detail.code ?? detail.entries)))))`)
	b.eval(`(document.body.innerHTML = ` + strconv.Quote(html) + `, await import("/board/element.js"), "")`)
}

func TestOneTagIsAGame(t *testing.T) {
	b := open(t, *pageURL+"/healthz")
	b.embed(`<input id="other"><sudoku-board puzzle="..41142321344312" theme="dark" heading="Mine"></sudoku-board>`)
	b.expect("events", `^ready \.\.41`)
	b.expect(text("#play-title")+" + getComputedStyle("+element("sudoku-board")+").backgroundColor", `^Minergb\(18, 21, 28\)`)

	// It takes only the keys that are meant for it.
	b.press("1")
	b.click("#other")
	b.press("1")
	b.click(cell(1, 1))
	b.press("3?")
	b.expect(text("#hint-title"), ".")
	b.press("??")
	b.expect("events.slice(1)", `^move 3\.41\d+,hint [a-z-]+,move 3241\d+,solved 3241\d+$`)

	b.eval(element("sudoku-board") + `.puzzle = "11.............."`)
	b.expect("events.at(-1) + "+text("#play-error"), "^error invalidr1c1 and r1c2 clash")
}

func TestTheAttributesChooseThePuzzle(t *testing.T) {
	b := open(t, *pageURL+"/healthz")
	const html = `<sudoku-board size="6" difficulty="easy"></sudoku-board>` +
		`<sudoku-board daily="2026-01-01" variant="diagonal" difficulty="easy" no-save no-hints></sudoku-board>`
	b.embed(html)
	b.expect("events.length", "^2$")
	boards := all("sudoku-board")
	b.expect(boards+`[1].puzzle === (await (await fetch("v1/puzzles?seed=2026-01-01&variant=diagonal&difficulty=easy&symmetry=rotate180")).json())[0].puzzle`, "true")
	b.expect(all("#hint")+".map((e) => e.hidden) + "+all("#play-title")+"[1].innerText", "^false,trueDaily, 1 Jan$")
	b.expect(`Object.keys(localStorage).filter((key) => key.startsWith("sudoku.game:")).length`, "^1$")

	// A random puzzle stays until it is solved, or another is asked for.
	random := b.eval(boards + "[0].puzzle")
	b.embed(html)
	b.expect(boards+`[0].puzzle === "`+random+`"`, "true")
	b.eval(boards + "[0].newGame()")
	b.expect(boards+`[0].puzzle === "`+random+`"`, "false")
}

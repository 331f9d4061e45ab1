package browser

import (
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	wrap  = "147369258258147369369258147714936825825714936936825714471693582582471693693582471"
	carry = "716285934349716285852349716671528493934671528285934671167852349493167852528493167"
)

var buildBoard = digits("#build-board")

func build(t *testing.T, first ...chromedp.Action[chromedp.Void]) tab {
	t.Helper()
	b := open(t, *pageURL+"/#build", first...)
	b.expect(buildBoard, "1")
	return b
}

func (b tab) swap(first, second string) {
	b.t.Helper()
	b.click(`[aria-label="Swap `+first+`"]`, `[aria-label="Swap `+second+`"]`)
}

// expectDugFrom waits for a puzzle, and returns it.
func (b tab) expectDugFrom(grid string) string {
	b.t.Helper()
	b.expect(text("#build-story"), "clues are left")
	dug := b.eval(buildBoard)
	if !regexp.MustCompile(strings.ReplaceAll(dug, "-", ".")).MatchString(grid) {
		b.t.Errorf("%s was not dug from %s", dug, grid)
	}
	return dug
}

func TestBuild(t *testing.T) {
	b := build(t)
	b.expect(buildBoard, "2.*-") // it fills by itself
	b.do(chromedp.SendKeys(chromedp.CSS("#build-progress"), kb.End))
	b.expect(buildBoard, wrap)

	b.set("[name=digits]", "738145692")
	b.click("[value=carry]")
	b.swap("row 1", "row 2")
	rows := carry[9:18] + carry[:9] + carry[18:]
	b.expect(buildBoard, rows)
	b.swap("column 9", "column 7")
	built := regexp.MustCompile("(.{6})(.)(.)(.)").ReplaceAllString(rows, "$1$4$3$2")
	b.expect(buildBoard, built)
	b.do(chromedp.SendKeys(chromedp.CSS("#build-progress"), kb.ArrowLeft))
	b.expect(text("#build-story"), "^Your swaps have moved the 9s")

	b.click("#dig")
	dug := b.expectDugFrom(built)
	b.click("#dig-play")
	b.expect(digits("#play-board"), dug)
	b.eval("history.back()")
	b.click("#dig")
	b.expect(element("#build-view")+".ariaBusy", "null")
	b.expectDugFrom(built)
}

func TestARefusedSwapMovesNothing(t *testing.T) {
	b := build(t, phone(390, 664))
	b.click("#build-break")
	b.expect(text("#build-story"), "Rows 3 and 4 can’t swap")
	b.expect(count("#build-board .clash"), "^2$")
	b.expect(buildBoard, wrap)
	b.expect(onScreen("#build-board")+" && "+onScreen("#build-story"), "true")

	b.swap("row 4", "row 6")
	b.swap("row 3", "row 4")
	b.expect(text("#build-story"), "by luck")
	kept := wrap[:27] + wrap[45:54] + wrap[36:45] + wrap[27:36] + wrap[54:]
	b.expect(buildBoard, kept)
	b.click("#dig")
	b.expectDugFrom(kept)
}

func TestDigIsOfTheGridOnShow(t *testing.T) {
	b := build(t)
	b.hold("page/grid")
	b.set("[name=digits]", "738145692")
	b.click("[value=carry]", "#dig")
	b.eval("release()")
	b.expectDugFrom(carry)

	b.hold("puzzles")
	b.click("#dig")
	b.swap("row 1", "row 2")
	b.eval("await new Promise((resolve) => setTimeout(resolve, 300, release()))")
	b.expect(buildBoard, carry[9:18]+carry[:9]+carry[18:])
}

func TestBuildWithTheServerAway(t *testing.T) {
	b := play(t, classic)
	b.eval(`window.fetch = () => Promise.reject(new TypeError())`)
	b.click(`nav [href="#build"]`)
	b.swap("row 1", "row 2")
	b.expect(text("#build-error"), "did not answer")
	b.expect(text("#build-story"), "^$")
}

func TestTapsWaitForTheGrid(t *testing.T) {
	b := build(t)
	b.hold("page/grid")
	b.set("[name=digits]", "738145692")
	b.click("[value=carry]")
	b.swap("row 1", "row 2")
	b.eval("release()")
	b.expect(buildBoard, carry[9:18]+carry[:9]+carry[18:])
}

func TestDigTakesTheFirstTapAfterAWrongOrder(t *testing.T) {
	b := build(t, phone(390, 664))
	place := element("#dig") + ".getBoundingClientRect().top + scrollY"
	before := b.eval(place)
	b.do(chromedp.SendKeys(path("[name=digits]"), kb.End+kb.Backspace+kb.Enter))
	b.expect(text("#build-error"), "^Order of digits")
	b.expect(place+" + ' ' + "+covered("#build-view button"), "^"+before+" $")
	b.press("9")
	b.click("#dig")
	b.expectDugFrom(wrap)
}

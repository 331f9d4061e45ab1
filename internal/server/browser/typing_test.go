package browser

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func typing(t *testing.T) tab {
	t.Helper()
	b := open(t, *pageURL+"/#type")
	b.expect(text("#type-verdict"), "With no digits, it has several solutions")
	return b
}

func typedCell(row, col string) string {
	return fmt.Sprintf("#type-board .row:nth-child(%s) .cell:nth-child(%s)", row, col)
}

func TestAPuzzleIsTypedIn(t *testing.T) {
	b := typing(t)
	b.press("55")
	b.expect(text("#type-verdict"), "r1c1 and r1c2 clash")
	b.expect(count("#type-board .clash"), "^2$")
	b.press(kb.Backspace + strings.ReplaceAll(classic[1:], ".", "0"))
	b.expect(text("#type-verdict"), "exactly one solution")

	b.click(typedCell("1", "3"), "#type-pad :nth-child(2)")
	b.expect(text("#type-verdict"), "no solution.*r1c3")
	b.expect(element("#type-play")+".disabled", "true")
	b.click("#type-undo", "#type-clear", "#type-undo")
	b.do(chromedp.Reload())
	b.expect(text("#type-verdict"), "exactly one solution")
	b.click("#type-play")
	b.expect(text("#play-title")+" + "+digits("#play-board"), "^Your puzzle"+shown(classic)[1:])
}

func TestErasingASlipSparesTheNextClue(t *testing.T) {
	b := typing(t)
	b.press("123")
	b.click(typedCell("1", "1"))
	b.press("9" + kb.Backspace)
	b.expect(digits("#type-board"), "^-23-")
	b.click("#type-pad :nth-child(8)", "#type-erase")
	b.expect(digits("#type-board"), "^-23-")
	b.press("1")
	b.click(typedCell("1", "2"))
	b.press(kb.Backspace)
	b.expect(digits("#type-board"), "^1-3-")
}

func TestAKillerIsTypedIn(t *testing.T) {
	b := typing(t)
	b.set("#type-size", "4")
	b.expect(count("#type-board .cell"), "^16$")
	b.click("#type-cages", typedCell("1", "1"), typedCell("2", "1"))
	b.press("1")
	b.expect(text("#type-verdict"), "sum must be from 3 to 7")
	b.click("#type-erase")
	for _, cage := range regexp.MustCompile(`=(\d+)@(\w+)`).FindAllStringSubmatch(cages, -1) {
		for _, place := range regexp.MustCompile(`r(.)c(.)`).FindAllStringSubmatch(cage[2], -1) {
			b.eval(element(typedCell(place[1], place[2])) + ".click()")
		}
		b.press(cage[1])
	}
	b.expect(text("#type-verdict"), "exactly one solution")
	b.expect(count("#type-board .layers text"), "^7$")
	b.click("#type-play")
	b.expect(puzzleInAddress, "^"+cages+"$")
}

package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestMarksAreNotesUntilMarkAll(t *testing.T) {
	b := play(t, classic)
	b.click(cell(1, 3))
	b.press(" 1 ?") // the cell holds 4
	b.expect(text("#hint-title"), "single")
	b.click("#mark-all")
	b.press(" 4 ?")
	b.expect(text("#hint-title"), "^Missing mark$")
}

func TestADoubleTapOnAHintDoesOneThing(t *testing.T) {
	b := play(t, classic, phone(390, 600))
	places := `[...document.querySelectorAll("#pad, #tools, #restart")].map((e) => e.getBoundingClientRect().top + scrollY)`
	before := b.eval(places)
	b.press("?")
	b.expect(text("#hint-title"), "single")
	b.expect(places, "^"+before+"$")
	b.doubleClick("#hint-next")
	b.expect(text("#hint-next"), "Apply")
	b.expect(count("#play-board .selected"), "^1$")

	afterDoubleTapTime()
	b.eval(`(window.clicks = [], document.body.addEventListener("click", ({target}) => clicks.push(target.id)))`)
	b.doubleClick("#hint-next")
	b.expect("clicks", "^hint-next$")
	b.expect(digits("#play-board"), "^53--78")
}

func TestAChainIsSteppedThrough(t *testing.T) {
	// Its first step is a long chain.
	const chained = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	b := play(t, chained, phone(844, 390))
	b.press("?")
	b.expect(onScreen("#hint-card"), "true")
	b.press("?")
	b.expect(text("#hint-text"), `^(Remove \d from r\dc\d|r\dc\d is \d)[^]*so it is true`)
	b.expect(count("#play-board .links polygon"), `^\d\d`)
	b.eval(element("#hint-text") + ".focus()")
	b.press(kb.ArrowDown)
	b.expect(element("#hint-text")+".scrollTop > 0", "true")

	b.click("#chain-forward")
	b.expect(text("#chain-text"), `^1/\d+: Suppose r\dc\d is`)
	b.expect(count("#play-board .marks :is(.on, .off)"), "^1$")
	b.click("#chain-forward")
	b.expect(text("#chain-text"), `^2/\d+: As r\dc\d is`)
	b.expect(count("#play-board .marks :is(.on, .off)"), "^2$")
}

package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestSmallMarksCanBeRead(t *testing.T) {
	b := play(t, classic, phone(390, 844))
	b.click("#new-game", `#choose-form [value="16"]`, `#choose-form [value="easy"]`, "#start")
	b.expect(text("#play-facts"), "16×16")
	b.click("#mark-all")
	b.expect(count("#pad .marked")+" === "+text("#play-board .selected")+`.match(/\w/g).length`, "true")
	b.expect(`parseFloat(getComputedStyle(`+element("#play-board .marks")+`).fontSize) >= 11`, "true")
	b.expect("document.documentElement.scrollWidth", "^390$")

	// The numbers of the rows and columns stay at the frame's edges.
	corner := func(selector, side string) string {
		return "Math.round(" + element(selector) + ".getBoundingClientRect()." + side + ")"
	}
	b.eval(element("#play-frame") + ".scrollTo(300, 300)")
	b.expect(corner("#play-board .rows", "left")+" - "+corner("#play-frame", "left"), "^0$")
	b.expect(corner("#play-board .cols", "top")+" - "+corner("#play-frame", "top"), "^0$")

	b.click("#new-game", `#choose-form [value="9"]`, "#start")
	b.expect(text("#play-facts"), "9×9")
	b.expect(count(".zoomed")+" + "+element("#zoom")+".ariaPressed", "^0false$")
}

func TestLargeTextBreaksNothing(t *testing.T) {
	overflowing := all("nav, nav a, .choice, .choice label, .tabs, .tools button, dialog") + `
		.filter((e) => e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().right > 390).map((e) => e.innerText)`
	b := play(t, classic, phone(390, 844))
	b.eval(`document.documentElement.style.fontSize = "200%"`)
	b.press("?")
	b.expect(text("#hint-title")+" && "+element("#hint-title")+".offsetHeight < 80", "true")
	b.click("#hint-close")
	for _, control := range []string{"#new-game", "#chooser-close", `nav [href="#print"]`} {
		b.click(control)
		b.expect(overflowing, "^$")
		b.expect("document.documentElement.scrollWidth", "^390$")
	}
}

// covered lists those of some controls on screen that have something else over a corner.
func covered(selector string) string {
	return all(selector) + `.filter((e) => {
		const {top, bottom, left, width} = e.getBoundingClientRect();
		const over = [top + 3, bottom - 3].map((y) => e.getRootNode().elementFromPoint(left + width / 2, y));
		return e.checkVisibility({visibilityProperty: true}) && over.some((other) => other && !e.contains(other));
	}).map((e) => e.innerText)`
}

func TestTheSolvedCardCoversNothing(t *testing.T) {
	b := play(t, "."+hardSolution[1:], phone(390, 664))
	b.press("7")
	b.expect(onScreen("#solved")+" + String("+covered("#play-view button, #play button")+")", "^true$")
}

func TestKeysAndTapsGoWhereTheyAreMeant(t *testing.T) {
	b := play(t, classic)
	b.press(kb.ArrowRight)
	b.expect(label("#play-board .selected"), "^Row 1, column 4,")

	b.click("#zoom", "#show-rules", "#rules .close")
	b.press(" ")
	b.expect(element("#pencil")+".ariaPressed + "+element("#zoom")+".ariaPressed + "+count("dialog[open]"), "^truetrue0$")
	b.press(" ")

	b.doubleClick("#pad :nth-child(6)")
	b.expect(label(cell(1, 4)), ", 6$")
}

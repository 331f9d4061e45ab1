package browser

import (
	"testing"
)

func TestSmallMarksCanBeRead(t *testing.T) {
	b := play(t, classic, phone(390, 844))
	b.click("#new-game", `#choose-form [value="16"]`, `#choose-form [value="easy"]`, "#start")
	b.expect(text("#play-facts"), "16×16")
	b.click("#mark-all")
	b.expect(count("#pad .marked")+" === "+text("#play-board .selected")+`.match(/\w/g).length`, "true")
	b.click("#zoom")
	b.expect(`parseFloat(getComputedStyle(`+element("#play-board .marks")+`).fontSize) >= 12`, "true")
	b.expect("document.documentElement.scrollWidth", "^390$")
}

func TestLargeTextBreaksNothing(t *testing.T) {
	const overflowing = `[...document.querySelectorAll("nav, nav a, .choice, .choice label, .tabs, .tools button, dialog")]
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

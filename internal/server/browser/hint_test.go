package browser

import (
	"testing"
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
	places := all("#pad, #tools") + `.map((e) => e.getBoundingClientRect().top + scrollY)`
	before := b.eval(places)
	b.press("?")
	b.expect(text("#hint-title"), "single")
	b.expect(places, "^"+before+"$")
	b.doubleClick("#hint-next")
	b.expect(text("#hint-next"), "Apply")
	b.expect(count("#play-board .selected"), "^1$")

	afterDoubleTapTime()
	b.eval(`(window.clicks = [], document.body.addEventListener("click", (event) => clicks.push(event.composedPath()[0].id)))`)
	b.doubleClick("#hint-next")
	b.expect("clicks", "^hint-next$")
	b.expect(digits("#play-board"), "^53--78")
}

func TestAChainIsSteppedThrough(t *testing.T) {
	// Its first step is a long chain.
	const chained = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	b := play(t, chained, phone(390, 664))
	b.press("?")
	b.expect(onScreen("#hint-card"), "true")
	b.press("?")
	b.expect(text("#hint-card"), `\n(Remove \d from r\dc\d|r\dc\d is \d)[^]*so it is true`)
	b.expect(count("#play-board .links polygon"), `^\d\d`)
	b.expect(onScreen("#play-board")+" && "+onScreen("#hint-conclusion")+" && "+onScreen("#chain-forward"), "true")
	b.expect(`((card) => card.scrollHeight - card.clientHeight)(`+element("#hint-card")+`) + `+covered("#pad button, #tools button"), "^0$")

	b.click("#chain-forward")
	b.expect(text("#chain-text"), `^1/\d+: Suppose r\dc\d is`)
	b.expect(count("#play-board .marks :is(.on, .off)"), "^1$")
	b.click("#chain-forward")
	b.expect(text("#chain-text"), `^2/\d+: As r\dc\d is`)
	b.expect(count("#play-board .marks :is(.on, .off)"), "^2$")
}

func TestAnArrowsNumberCoversNoMark(t *testing.T) {
	b := open(t, *pageURL+"/#type")
	b.expect(text("#type-verdict"), "several solutions")
	// The arrow's middle is on the 5 of r1c2.
	draw := func(marks string) {
		b.eval(`await (async () => {
			const {Board} = await import("/board/board.js"), {shapeOf} = await import("/board/deals.js");
			const look = {digit: 0, states: {}, marks: new Map([` + marks + `].map((mark) => [mark, ""]))};
			new Board(` + element("#type-board") + `, await shapeOf(".".repeat(81), new AbortController().signal))
				.draw(() => look, [{from: {cell: 0, digit: 5}, to: {cell: 2, digit: 5}, order: 3}]);
			return true;
		})()`)
	}
	const number = "#type-board .links text"
	draw("5")
	b.expect(element(number)+".textContent", "^#3$")
	b.expect(`((number, mark) => number.right < mark.left + mark.width / 4 || number.left > mark.right - mark.width / 4)(`+
		element(number)+".getBoundingClientRect(), "+element(typedCell("1", "2")+" .marks :nth-child(5)")+".getBoundingClientRect())", "true")
	draw("1, 2, 3, 4, 5, 6, 7, 8, 9")
	b.expect(count(number), "^0$")
}

func TestAWrongEntryIsShownWithoutMarks(t *testing.T) {
	b := play(t, classic)
	b.click(cell(1, 3))
	b.press("5?")
	b.expect(text("#hint-title"), "^Wrong entry$")
	b.press("?")
	b.expect(text("#hint-reason"), "r1c3")
	b.expect(count("#play-board .marks"), "^0$")
}

func TestHintsGoOnWhenACellsMarksAreAllHidden(t *testing.T) {
	b := play(t, classic)
	// At each step that takes out a candidate, leave its cell only a mark that an entry hides, if there is one.
	got := b.eval(`await (async () => {
		const {freshGame} = await import("/board/deals.js"), {hint} = await import("/client.js");
		const {signal} = new AbortController(), game = await freshGame("", {seed: "1", difficulty: "hard"}, signal);
		const next = () => hint({...game.position(), techniques: "everyday"}, signal);
		game.markAll();
		for (let step = await next(); ; game.apply(step), step = await next()) {
			const cell = step.remove.length > 0 ? game.shape.cellAt(step.remove[0]) : 0;
			const hidden = game.shape.digitsIn(game.marks[cell]).find((digit) => game.hiderOf(cell, digit) !== undefined);
			if (step.remove.length === 0 || !hidden) continue;
			for (const digit of game.shape.digitsIn(game.marks[cell])) if (digit !== hidden) game.marks[cell] ^= 1 << digit - 1;
			game.apply(step = await next());
			return step.remove.length > 0 && !(await next()).remove.some((mark) => JSON.stringify(mark) === JSON.stringify(step.remove[0]));
		}
	})()`)
	if got != "true" {
		t.Error("the hint after a step was that step again")
	}
}

func TestAHintThatGivesUpSaysSo(t *testing.T) {
	b := play(t, classic)
	b.eval(`window.fetch = async () => Response.json({code: "gave-up", detail: "gave up"}, {status: 422})`)
	b.press("?")
	b.expect(text("#play-error"), "search for a hint reached its limit")
}

func TestAHintShadesItsRegion(t *testing.T) {
	// Only the diagonal has one blank.
	b := open(t, *pageURL+"/?puzzle=1.3..4....2.....~diagonal")
	b.expect(text("#play-facts"), "Diagonal")
	b.press("?")
	b.expect(text("#hint-title"), ".")
	b.press("?")
	b.expect(text("#hint-reason")+" + "+count("#play-board .house"), "diagonal.*4$")
}

func TestMarksKeepClearOfAQuadruplesDigits(t *testing.T) {
	b := open(t, *pageURL+"/?puzzle="+classic+"~quadruple_2_7_8_9@r2c2r2c3r3c2r3c3")
	b.expect(digits("#play-board"), shown(classic))
	b.click("#mark-all")
	// From the middle of the circle to that of the nearest mark, in cells. The digits reach 0.26, and a marked candidate 0.14.
	b.expect(`((cell) => Math.min(...`+all("#play-board .marks span")+`.map((e) => e.getBoundingClientRect()).map((mark) =>
		Math.hypot(mark.x + mark.width / 2 - cell.right, mark.y + mark.height / 2 - cell.bottom))) / cell.width)(`+
		element(cell(2, 2))+`.getBoundingClientRect())`, `^0\.4`)
}

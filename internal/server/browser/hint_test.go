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

func TestHintsGoOnWhenACellsMarksAreAllHidden(t *testing.T) {
	// Its next step takes a candidate from a cell. Give that cell one mark, which an entry hides.
	b := play(t, hard)
	b.expect(`await (async () => {
		const {resume} = await import("/board/deals.js"), {hint} = await import("/client.js");
		const {signal} = new AbortController(), puzzle = "`+hard+`";
		const next = (game) => hint({...game.position(), techniques: "everyday"}, signal);
		const game = await resume({puzzle, title: ""}, signal);
		game.markAll();
		let step = await next(game);
		for (; step.place.length > 0; step = await next(game)) game.apply(step);
		const cell = game.shape.cellAt(step.remove[0]);
		const peer = game.shape.peers[cell].find((other) => !game.digits[other] && game.shownMarks(cell) & 1 << "`+hardSolution+`"[other] - 1);
		const digit = Number("`+hardSolution+`"[peer]);
		for (const mark of game.shape.digitsIn(game.marks[cell])) if (mark !== digit) game.toggleMark(cell, mark);
		game.place(peer, digit);
		game.marks[cell] &= ~(1 << step.remove[0].digit - 1) | 1 << digit - 1;
		for (let hints = 0; hints < 100 && !game.solved; hints++) game.apply(await next(game));
		return game.solved;
	})()`, "true")
}

func TestAHintThatGivesUpSaysSo(t *testing.T) {
	b := play(t, classic)
	b.eval(`window.fetch = async () => Response.json({code: "gave-up", detail: "gave up"}, {status: 422})`)
	b.press("?")
	b.expect(text("#play-error"), "search for a hint reached its limit")
}

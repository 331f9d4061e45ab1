package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// choose opens the dialog for a new game, once it has its menus.
func (b tab) choose() {
	b.t.Helper()
	b.click("#new-game")
	b.expect(count("[name=needs] option"), "^[1-9]")
}

const puzzleInAddress = `new URLSearchParams(location.search).get("puzzle")`

func TestEachDailyHasTheDateAsItsSeed(t *testing.T) {
	b := play(t, classic)
	for _, variant := range []string{"", "diagonal"} {
		b.choose()
		b.eval(element("#choose-form [name=variant]") + `.value = "` + variant + `"`)
		b.click(`#choose-form [value="hard"]`, "#today")
		want := b.eval(`(await (await fetch("v1/puzzles?difficulty=hard&symmetry=rotate180&variant=` + variant +
			`&seed=" + new Date().toLocaleDateString("sv"))).json())[0].puzzle`)
		b.expect(puzzleInAddress, "^"+want+"$")
	}
}

func TestADailyThatWasBegunIsFoundAgain(t *testing.T) {
	b := play(t, classic)
	b.click(cell(1, 3))
	b.press("4")
	// Make it today's easy puzzle, as another release might have dealt it.
	b.eval(`(localStorage["sudoku.game:` + classic + `"] = JSON.stringify({...JSON.parse(localStorage["sudoku.game:` + classic + `"]),
		level: "easy", title: "Daily, " + new Date().toLocaleDateString("en-GB", {day: "numeric", month: "short"})}), "")`)
	b.choose()
	b.click(`#choose-form [value="easy"]`, "#today")
	b.expect(text("#play-title"), "^Daily")
	b.expect(digits("#play-board"), "^534")
}

func TestVariantsOpenWithTheirRules(t *testing.T) {
	b := play(t, classic)
	b.choose()
	b.click(`#choose-form [value="easy"]`)
	variants := strings.Fields(b.eval(`[...` + element("#choose-form [name=variant]") + `].map((o) => o.value).join(" ")`))
	if len(variants) < 18 {
		t.Fatalf("the variants are %q", variants)
	}
	// Making them all would take long, and the engine's own tests do that.
	for _, variant := range []string{"killer", "sandwich", "jigsaw", "twin", variants[len(variants)-1]} {
		before := b.eval("location.search")
		b.eval(element("#choose-form [name=variant]") + `.value = "` + variant + `"`)
		b.eval(element("#start") + ".click()")
		b.expect(`location.search !== "`+before+`"`, "true")
		b.eval(element("#hint") + ".click()")
		b.expect(text("#hint-title"), ".")
		b.eval(element("#show-rules") + ".click()")
		b.expect(count("#rules-list strong"), "^[1-9]")
		b.eval(element("#rules") + ".close()")
	}
}

// cages is a 4×4 killer with no clues.
const (
	cages         = "................~killer=6@r1c1r2c1r3c1~killer=7@r1c2r1c3r1c4~killer=5@r2c2r3c2~killer=9@r2c3r3c3r3c4~killer=3@r2c4~killer=4@r4c1~killer=6@r4c2r4c3r4c4"
	cagesSolution = "3241142321344312"
	cagesLink     = "https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcAWANCATgVwDYzDALgiAHID2aAtgIZYAEYGAJqQNYa2Y5i1UAOvWAJ4A6ADoA7ACoALGLUYQA5hHzcI4nrQDGVRXKqNGtfKVoru4jBQBGMNMh7ij40uLloYvGFVXCQqRTQIRgQAbVDgAF9kKJjoqIBdZAj41LiklLisxOTYvNSEpJAWCCwcNB09MNAtGDKwMJAAJQBGAGEW/2aAJg6upoBmPqKANxoMOHgQADYQeJBa+sbWtu7+9oH1tsQQUfHJkAB2OZiFuqwG+FCe1f6htb2sCaIAVhOa88vrpt7N1EG2n9mkMdo9nlMAJzvM5LK43UGoMZPA6beaLC7LRDDRH7Ig7NGfTG3f5YoFNLEIkBI8EzOZFMCkJ74CCuMIDZDdZAoFrIHkoTnszk89koFDsnndBKRIA==="
)

func TestAVariantIsPlayedToItsOwnEnd(t *testing.T) {
	b := open(t, *pageURL+"/?puzzle="+cages)
	b.expect(text("#play-facts"), "4×4 · Killer · about")
	b.expect(count("#play-board .layers text"), "^[1-9]")
	fill := func(grid string) {
		for i, digit := range grid {
			b.eval(element(cell(i/4+1, i%4+1)) + ".click()")
			b.press("0" + string(digit))
		}
	}
	// With 1 and 4 exchanged it is a solved grid, but breaks the sums.
	fill(strings.NewReplacer("1", "4", "4", "1").Replace(cagesSolution))
	b.expect(count("#play-board .clash"), "^[1-9]")
	b.expect(element("#solved")+".hidden", "true")
	fill(cagesSolution)
	b.expect(element("#solved")+".hidden", "false")
	b.do(chromedp.Reload())
	b.expect(text("#solved"), "^Solved")
}

func TestASamuraiIsPlayedToItsEnd(t *testing.T) {
	b := play(t, classic)
	b.choose()
	b.click(`#choose-form [name=size][value="6"]`, `#choose-form [value="easy"]`)
	b.set("#choose-form [name=variant]", "samurai")
	b.click("#start")
	b.expect(text("#play-facts"), "^Easy · 5 grids · Samurai")
	b.expect(count("#play-board .cell"), "^369$")

	// The arrows pass over the holes.
	b.click(cell(1, 9))
	b.press(kb.ArrowRight)
	b.expect(label("#play-board .selected"), "^Row 1, column 13,")

	b.click("#mark-all", "#hint")
	b.expect(text("#hint-reason"), `Look at the \w+ from r\d+c\d+ to r\d+c\d+`)
	b.click("#hint-next")
	b.expect(count("#play-board .house")+" + ' ' + "+count("#play-board .cell.house.place"), "^9 1$")
	b.press("?")
	before := b.eval(digits("#play-board"))
	b.do(chromedp.Reload())
	b.expect(digits("#play-board"), "^"+before+"$")

	// Its 21 rows are pasted, and find the same game.
	b.click("#new-game", "#tab-saved")
	b.expect(text("#saved-list"), fmt.Sprint(strings.Count(before, "-"), " cells left"))
	b.click("#tab-paste")
	b.paste(b.eval(puzzleInAddress + `.match(/.{21}/g).join("\n")`))
	b.expect(count("dialog[open]")+" + "+digits("#play-board"), "^0"+before+"$")

	// Typing every digit is slow, so the saved game gets all but the last.
	last := b.eval(`((key) => {
		const game = JSON.parse(localStorage[key]), cell = game.puzzle.lastIndexOf("0");
		localStorage[key] = JSON.stringify({...game, digits: [...game.solution].map((digit, i) => (i !== cell && Number(digit)) || 0)});
		return game.solution[cell];
	})("sudoku.game:" + ` + puzzleInAddress + `)`)
	b.do(chromedp.Reload())
	b.expect(digits("#play-board"), `^\d*-\d*$`)
	b.press(last)
	b.expect(element("#solved")+".hidden", "false")
}

func TestPracticeStartsAtTheTechnique(t *testing.T) {
	b := play(t, classic)
	b.choose()
	b.click("#tab-practice")
	b.set("[name=needs]", "skyscraper")
	b.click("#practise")
	b.expect(text("#play-title"), "^Skyscraper practice$")
	b.press("?")
	b.expect(text("#hint-title"), "^Skyscraper$")

	// Restart comes back here, even in a game that the second release saved without its start.
	b.press("??")
	b.eval(`((key) => localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), start: undefined}))("sudoku.game:" + ` + puzzleInAddress + `)`)
	b.do(chromedp.Reload())
	b.expect(text("#play-title"), "practice")
	b.click("#restart", "#question-yes")
	b.expect(element("#solved-text")+".textContent", "no hints")
	b.press("?")
	b.expect(text("#hint-title"), "^Skyscraper$")
}

func TestPastedPuzzles(t *testing.T) {
	// A link to a bad puzzle leads here too.
	b := open(t, *pageURL+"/?puzzle=532"+classic[3:])
	b.expect(text("#chooser-error"), "no solution. If one clue is wrong, it is among .*r1c3")
	b.expect(label("#paste-board .cell:nth-child(3)"), "2, clashes$")
	b.paste("..3..8..7" + strings.Repeat(".", 72))
	b.expect(text("#chooser-error"), "Two of them differ in")
	b.expect(count("#paste-board .clash"), "^[1-9]")
	b.click("#tab-new")
	b.expect(text("#chooser-error")+" + "+element("#paste-board")+".hidden", "^true$")

	b.click("#tab-paste")
	b.paste(classic[:50] + "\n" + classic[50:])
	b.expect(digits("#play-board"), shown(classic))

	b.click("#new-game")
	b.paste(cagesLink)
	b.expect(puzzleInAddress, "^"+cages+"$")

	b.click("#new-game")
	b.paste(`{"size":4,"ruleset":"Corners are odd.","grid":[[{},{},{},{}]` + strings.Repeat(",[{},{},{},{}]", 3) + "]}")
	b.expect(text("#chooser-error"), "cannot be played here.*Corners are odd")
	b.paste(`{"size":4,"ruleset":"Corners are odd.","grid":[[{},{"value":2,"given":true},{"value":4,"given":true},{}],` +
		`[{"value":1,"given":true},{},{},{"value":3,"given":true}],[{},{"value":1,"given":true},{"value":3,"given":true},{}],` +
		`[{"value":4,"given":true},{},{},{}]]}`)
	b.expect(digits("#play-board"), shown(".24.1..3.13.4..."))
}

func TestBackClosesTheDialog(t *testing.T) {
	b := open(t, *pageURL+"/#print")
	b.click(`nav [href="#play"]`, "#new-game")
	b.eval("history.back()")
	b.expect(element("#print-view")+".hidden + "+`" " + `+count("dialog[open]"), "^false 0$")
}

func TestAMixture(t *testing.T) {
	b := play(t, classic)
	b.choose()
	b.click(`#choose-form [value="6"]`, `#choose-form [value="easy"]`)
	b.set("#choose-form [name=variant]", "thermo")
	b.set("#mixed-with", "diagonal")
	b.click("#start")
	b.expect(text("#play-facts"), `^Easy · 6×6 · Diagonal \+ Thermo · about \d+ min$`)
}

// fpuzzle is a 4×4 in f-puzzles' JSON. A letter in its grid is an entry: a is 1, and so on.
func fpuzzle(grid, keys string) string {
	rows := make([]string, 4)
	for i, symbol := range grid {
		switch {
		case symbol >= 'a':
			rows[i/4] += fmt.Sprintf(`,{"value":%d}`, symbol-'a'+1)
		case symbol >= '1':
			rows[i/4] += fmt.Sprintf(`,{"value":%c,"given":true}`, symbol)
		default:
			rows[i/4] += ",{}"
		}
	}
	return strings.ReplaceAll(`{"size":4,`+keys+`"grid":[[`+strings.Join(rows, "],[")+"]]}", "[,", "[")
}

func TestALinksEntriesCostNoGame(t *testing.T) {
	b, board := play(t, classic), digits("#play-board")
	solved := fpuzzle("c24a1db3b13d4cab", "")
	b.click("#new-game", "#tab-paste")
	b.paste(solved)
	b.expect(board, shown(".24.1..3.13.4..."))
	b.press("3")
	b.click("#new-game")
	b.paste(solved)
	b.expect(count("dialog[open]")+" + "+board, "^0324-1--3")

	b.click("#new-game")
	b.paste(fpuzzle(".24a1..3.13.4...", ""))
	b.expect(board+" + "+text("#notice"), "^-2411--3.*Undo brings yours back")
	b.click("#undo")
	b.expect(board, "^324-1--3")
}

func TestRulesHasTheSettersWords(t *testing.T) {
	b := play(t, classic)
	b.click("#new-game", "#tab-paste")
	b.paste(fpuzzle(".24.1..3.13.4...", `"title":"<b>Four</b>","author":"A setter","ruleset":"Have fun & more #1.",`))
	b.expect(text("#play-title"), "^<b>Four</b>$")
	b.do(chromedp.Reload())
	b.expect(text("#play-title"), "Four")
	b.click("#show-rules")
	const words = `<b>Four</b>, by A setter[^]*1 to 4[^]*Have fun & more #1\.`
	b.expect(text("#rules"), words)

	// The link brings them to a browser that has no saved game.
	b.eval(`navigator.clipboard.writeText = async (link) => window.copied = link`)
	b.click("#rules .close", `nav [href="#play"]`, "#share")
	friend := open(t, b.eval("copied"))
	friend.expect(text("#play-title"), "^<b>Four</b>$")
	friend.click("#show-rules")
	friend.expect(text("#rules"), words)

	b.click("#new-game", "#tab-new", `#choose-form [value="12"]`, `#choose-form [value="easy"]`, "#start")
	b.expect(text("#play-facts"), "12×12")
	b.click("#show-rules")
	b.expect(text("#rules"), `A is 10, B is 11, C is 12\.$`)
}

package browser

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	// hard needs an X-wing.
	hard         = "7.1.263.4...371..9.2..5417.2..16.847687543912.1.2.7635.4.71...31.243.7..87369.4.1"
	hardSolution = "751926384468371529329854176235169847687543912914287635546718293192435768873692451"
)

// play opens a shared puzzle.
func play(t *testing.T, puzzle string, first ...chromedp.Action[chromedp.Void]) tab {
	t.Helper()
	b := open(t, *pageURL+"/?puzzle="+puzzle, first...)
	b.expect(digits("#play-board"), shown(puzzle))
	return b
}

func shown(puzzle string) string { return "^" + strings.ReplaceAll(puzzle, ".", "-") + "$" }

func TestPlayToTheEndWithHints(t *testing.T) {
	b := play(t, hard)
	b.click(cell(1, 2))
	b.press("6")
	var techniques []string
	for len(techniques) < 100 && b.eval(element("#solved")+".hidden") == "true" {
		b.press("?")
		b.expect(text("#hint-title"), ".")
		techniques = append(techniques, b.eval(text("#hint-title")))
		const marked = "#play-board :is(.place, .remove, .reason)"
		b.expect(count(marked), "^0$")
		b.press("?")
		b.expect(count(marked), "^[1-9]")
		b.press("?")
	}
	if techniques[0] != "Wrong entry" || !slices.Contains(techniques, "X-wing") {
		t.Errorf("the hints were %q", techniques)
	}
	b.expect(digits("#play-board"), hardSolution)
	b.do(chromedp.Reload())
	b.expect(text("#solved"), `Solved!\s+In \d+:\d\d, with \d+ hints`)
}

func TestKeyboardUndoAndReload(t *testing.T) {
	b := play(t, classic)
	b.click(cell(1, 2))
	b.press("9" + kb.ArrowRight + "5")
	b.expect(label(cell(1, 2)), "3, clue$")
	b.expect(label(cell(1, 1)), "5, clue, clashes$")
	b.press(kb.Backspace + " 24 " + kb.ArrowDown)
	b.press("2", chromedp.ModifierShift)
	b.expect(label(cell(1, 3)), "empty, marks 2, 4$")
	b.expect(label(cell(2, 3)), "empty, mark 2$")
	b.press("2")
	b.expect(label(cell(1, 3)), "empty, mark 4$")
	b.expect(text("#timer"), "^0:(?!00)")

	b.do(chromedp.Navigate(*pageURL))
	b.expect(label(cell(2, 3)), ", 2$")
	if time := b.eval(text("#timer")); time == "0:00" || !strings.HasSuffix(b.eval("location"), "?puzzle="+classic+"#play") {
		t.Errorf("came back to %s at %s", b.eval("location"), time)
	}
	b.press("z", chromedp.ModifierCtrl)
	b.expect(label(cell(1, 3)), "empty, marks 2, 4$")
	b.press("y", chromedp.ModifierCtrl)
	b.expect(label(cell(2, 3)), ", 2$")
}

func TestPhone(t *testing.T) {
	b := play(t, classic, phone(320, 640))
	b.do(chromedp.Tap(path(cell(1, 3))), chromedp.Tap(path("#pad button:nth-child(4)")))
	b.expect(label(cell(1, 3)), ", 4$")
	for _, view := range []string{"type", "build", "print", "play"} {
		b.do(chromedp.Tap(chromedp.CSS(`nav [href="#` + view + `"]`)))
		b.expect(element("#"+view+"-view")+".hidden", "false")
		b.expect("document.documentElement.scrollWidth", "^320$")

		tree, err := chromedp.Call(b.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
		if err != nil {
			t.Fatal(err)
		}
		control, controls := regexp.MustCompile(`button|link|grid|textbox|combobox|radio|checkbox|slider`), 0
		for _, node := range tree.Nodes {
			if !node.Ignored && control.Match(node.Role.Value) {
				if controls++; string(node.Name.Value) == `""` {
					t.Errorf("in %s, a screen reader finds a %s with no name", view, node.Role.Value)
				}
			}
		}
		if controls < 10 {
			t.Errorf("in %s, a screen reader finds %d controls", view, controls)
		}
	}
}

func TestNewGames(t *testing.T) {
	b := open(t, *pageURL)
	b.expect(text("#play-facts"), "^Medium · 9×9")
	today := b.eval(`await (await fetch("v1/puzzles?format=line&difficulty=medium&symmetry=rotate180&seed=" + new Date().toLocaleDateString("sv"))).text()`)
	b.expect(digits("#play-board"), shown(strings.TrimSpace(today)))

	b.click("#new-game", `#choose-form [value="6"]`, `#choose-form [value="easy"]`, "#start")
	b.expect(text("#play-facts"), "^Easy · 6×6")
	b.expect(count("#play-board .cell"), "^36$")

	b.click("#new-game", "#tab-paste")
	b.paste("55" + classic[2:])
	b.expect(text("#chooser-error"), "r1c1 and r1c2 clash")
	b.paste(regexp.MustCompile("(...)(...)(...)").ReplaceAllString(classic, "$1|$2|$3\n"))
	b.expect(digits("#play-board"), shown(classic))
	b.eval("history.back()")
	b.expect(count("#play-board .cell"), "^36$")
}

func TestPackageInAWorker(t *testing.T) {
	b := open(t, *packageURL)
	b.eval(`window.sudoku = (await import("/index.js")).startWorker()`)
	b.expect("typeof Go + typeof process", "^undefinedundefined$") // the page's globals are left alone
	fromWorker := b.eval(`JSON.stringify([await sudoku.generate({seed: "2026-01-01", difficulty: "hard"})])`)
	fromServer := open(t, *pageURL+"/healthz").eval(`JSON.stringify(await (await fetch("/v1/puzzles?seed=2026-01-01&difficulty=hard")).json())`)
	if fromWorker != fromServer {
		t.Errorf("the worker made %s, and the server %s", fromWorker, fromServer)
	}
	for expression, want := range map[string]string{
		`(await sudoku.rate("` + classic + `")).level`:                                          "easy",
		`await sudoku.solve(".....1..1.43.31.").catch((e) => e.name + " " + e.code)`:            "SudokuError multiple",
		`await (await import("/index.js")).startWorker("absent.wasm").generate().catch(String)`: "404",
	} {
		if got := b.eval(expression); !strings.Contains(got, want) {
			t.Errorf("%s is %q, want %q", expression, got, want)
		}
	}
	if got := b.eval(`await Promise.all([sudoku.generate({clues: 19}), sudoku.close()]).catch(String)`); !strings.Contains(got, "closed") {
		t.Errorf("a call that was cut short gave %q", got)
	}
}

package browser

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"image/png"
	"testing"

	"github.com/chromedp/chromedp"
)

var sample = flag.String("sample", "", "the scene and the probes of scenetest.Variety, as JSON")

func TestTheServerGivesTheBorders(t *testing.T) {
	b := play(t, ".4..26......3...6.2...1..61..4..3...")
	b.expect(element("#play-board .thick")+`?.getAttribute("d")`, "^M0,2 6,2M3,0 3,6M0,4 6,4$")
	b.click(`nav [href="#build"]`)
	b.expect(element("#build-board .thick")+`?.getAttribute("d")`, "^M0,3 9,3M3,0 3,9M0,6 9,6M6,0 6,9$")
}

func TestEveryFigure(t *testing.T) {
	var variety struct {
		Scene  json.RawMessage
		Probes []struct {
			What, Want string
			At         struct{ X, Y float64 }
		}
	}
	if err := json.Unmarshal([]byte(*sample), &variety); err != nil || len(variety.Probes) == 0 {
		t.Fatal("no probes: ", err)
	}
	b := play(t, classic)
	b.expect(count("#play-board .borders"), "^1$")
	b.eval(`window.shape = new (await import("/board/grid.js")).Shape({scene: ` + string(variety.Scene) + `, size: 6, grids: [0], groups: [], allowed: [], rules: []})`)
	b.eval(`new (await import("/board/board.js")).Board(` + element("#play-board") + `, shape).draw(() => ({digit: 0, states: {}}))`)
	b.expect(element("#play-board .layers")+".textContent", "^12X<321III$")

	for _, theme := range []string{"light", "dark"} {
		b.prefer(theme)
		file, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		if err != nil {
			t.Fatal(err)
		}
		screen, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		var left, top, side float64
		b.scan(`(({x, y, width}) => [x, y, width / 6])(`+element("#play-board .above")+`.getBoundingClientRect())`, "%g,%g,%g", &left, &top, &side)
		for _, probe := range variety.Probes {
			color := probe.Want
			if color[0] != '#' {
				color = "var(--scene-" + color + ")"
			}
			var want [3]int
			b.scan(`((e) => (e.style.color = "`+color+`", getComputedStyle(e).color))(`+element("#play-board .layers")+`)`,
				"rgb(%d, %d, %d)", &want[0], &want[1], &want[2])
			red, green, blue, _ := screen.At(int(left+probe.At.X*side), int(top+probe.At.Y*side)).RGBA()
			got := [3]int{int(red >> 8), int(green >> 8), int(blue >> 8)}
			for i := range got {
				if max(got[i]-want[i], want[i]-got[i]) > 8 {
					t.Errorf("in the %s theme, %s is %v, want %v", theme, probe.What, got, want)
					break
				}
			}
		}
	}
}

func TestAnArrowLeavesRoomForAnEntry(t *testing.T) {
	b := open(t, *pageURL+"/?puzzle=..41142321344312~arrow@r2c2r1c1r2c1")
	b.expect(count("#play-board [mask] polyline"), "^1$")
	inGap := element("#play-board .gaps") + ".isPointInStroke({x: 0.5, y: 0.5})"
	b.expect(inGap, "false")
	b.click(cell(1, 1))
	b.press("3")
	b.expect(inGap, "true")
}

func TestRulesHasTheKeyToTheFigures(t *testing.T) {
	b := open(t, *pageURL+"/?puzzle=..41142321344312~renban@r1c1r1c2~whispers@r2c1r2c2")
	b.expect(text("#play-facts"), "4×4")
	b.click("#show-rules")
	b.expect(text("#rules"), "R=renban, W=whispers$")
}

func TestRulesExplainsALoneTag(t *testing.T) {
	b := open(t, *pageURL+"/?puzzle=..41142321344312~whispers@r2c1r2c2")
	b.expect(text("#play-facts"), "4×4")
	b.click("#show-rules")
	b.expect(text("#rules"), `row, column and box [^]*Such a line is marked W\.$`)
}

// scan reads numbers out of an expression's value.
func (b tab) scan(expression, format string, numbers ...any) {
	b.t.Helper()
	if _, err := fmt.Sscanf(b.eval(expression), format, numbers...); err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
}

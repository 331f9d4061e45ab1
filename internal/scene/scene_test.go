package scene_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/scene/scenetest"
)

// lettered returns a board with a region for each letter, and a hole for each dot.
func lettered(rows ...string) *scene.Scene {
	return scene.New(len(rows), len(rows[0]), func(c scene.Cell) int {
		return strings.IndexByte("abcdef", rows[c.Row][c.Col])
	})
}

func TestBordersFollowRegions(t *testing.T) {
	thin, thick := lettered("aab", "a.b").Borders()
	const (
		wantThin  = "[{{0 1} {1 1}} {{2 1} {3 1}} {{1 0} {1 1}}]"
		wantThick = "[{{0 0} {3 0}} {{0 0} {0 2}} {{1 1} {2 1}} {{1 1} {1 2}} {{0 2} {1 2}} {{2 2} {3 2}} {{2 0} {2 2}} {{3 0} {3 2}}]"
	)
	if fmt.Sprint(thin) != wantThin || fmt.Sprint(thick) != wantThick {
		t.Errorf("thin %v\nthick %v", thin, thick)
	}
}

func TestBordersOfASamurai(t *testing.T) {
	length := func(lines []scene.Segment) (sum float64) {
		for _, line := range lines {
			sum += line.From.Distance(line.To)
		}
		return sum
	}
	// Each of 41 boxes has 12 thin edges. Its 4 sides are thick, and 5×12 pairs of boxes share one.
	thin, thick := scenetest.Samurai().Borders()
	if length(thin) != 41*12 || length(thick) != 3*(41*4-5*12) {
		t.Errorf("the thin borders are %v long, and the thick ones %v", length(thin), length(thick))
	}
}

func TestTextDrawsAnyWalls(t *testing.T) {
	var got strings.Builder
	appendCell := func(line []byte, c scene.Cell) []byte { return fmt.Appendf(line, "%d%d", c.Row, c.Col) }
	for row, line := range lettered("aab", "abb", ".cc").Text(scene.Unicode, []int{2, 2, 2}, appendCell) {
		fmt.Fprintf(&got, "\n%2d %s", row, line)
	}
	const want = `
-1 ┌─────┬──┐
 0 │00 01│02│
-1 │  ┌──┘  │
 1 │10│11 12│
-1 └──┼─────┤
 2    │21 22│
-1    └─────┘`
	if got.String() != want {
		t.Errorf("got%s", &got)
	}
}

func TestMarginHoldsWhatLiesOutside(t *testing.T) {
	s := scenetest.Boxes(2, 2)
	s.Below.Add(scene.Line{Points: []scene.Point{{0, 0}, {4, 4}}, Width: 0.1})
	if s.Margin() != (scene.Margin{}) {
		t.Errorf("a diagonal has a margin of %+v", s.Margin())
	}
	s.Above.Add(scene.Label{At: scene.Cell{Row: -2, Col: 1}.Center()}, scene.Disc{Center: scene.Point{X: 4, Y: 1}, Radius: 0.2})
	if s.Margin() != (scene.Margin{Top: 2, Right: 1}) {
		t.Errorf("the margin is %+v", s.Margin())
	}
}

func TestOutlineKeepsItsInset(t *testing.T) {
	got := scene.Outline([]scene.Cell{{0, 0}, {0, 1}, {1, 1}}, 0.25)
	const want = "[[{1.75 0.25} {1.75 1.75} {1.25 1.75} {1.25 0.75} {0.25 0.75} {0.25 0.25} {1.75 0.25}]]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

func TestOutlineEnclosesExactlyItsCells(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var cells []scene.Cell
		for _, i := range random.Perm(25)[:random.IntN(26)] {
			cells = append(cells, scene.Cell{Row: i / 5, Col: i % 5})
		}
		area := 0.0 // by the shoelace formula, in which the path around a gap counts against it
		for _, path := range scene.Outline(cells, 0) {
			for i, p := range path[1:] {
				area += (path[i].X*p.Y - p.X*path[i].Y) / 2
			}
		}
		if area != float64(len(cells)) {
			t.Fatalf("the outline of %v has an area of %v", cells, area)
		}
	}
}

func TestArrowheadIsSolidAndPointsAlongTheLine(t *testing.T) {
	head := scene.Line{Points: []scene.Point{{5, 5}, {0, 0}, {0, 3}}, Dash: 1}.Arrowhead(1)
	near := func(a, b scene.Point) bool { return a.Distance(b) < 1e-9 }
	if head.Dash != 0 || !slices.EqualFunc(head.Points, []scene.Point{{0.7, 2}, {0, 3}, {-0.7, 2}}, near) {
		t.Errorf("got %+v", head)
	}
}

func TestAtLeastRaisesOnlyWhatIsTooSmall(t *testing.T) {
	layer := scene.Layer{scene.Line{Width: 1}, scene.Line{Width: 3}, scene.Disc{}, scene.Disc{Width: 1}, scene.Label{Size: 1}}
	want := scene.Layer{scene.Line{Width: 2}, scene.Line{Width: 3}, scene.Disc{}, scene.Disc{Width: 2}, scene.Label{Size: 5}}
	got := layer.AtLeast(2, 5)
	if fmt.Sprint(got) != fmt.Sprint(want) || layer[0].(scene.Line).Width != 1 {
		t.Errorf("%v gave %v", layer, got)
	}
}

func TestJSON(t *testing.T) {
	s := lettered("aa")
	s.Above.Add(
		scene.Polygon{Points: []scene.Point{{0, 0}, {1, 0}, {0, 1}}}, // it has no colour, so it is left out
		scene.Disc{Radius: 0.5, Fill: scene.RGB(1, 2, 255)},
		scene.Label{Text: "7", Size: 1, Anchor: scene.End, Color: scene.Ink},
	)
	got, err := json.Marshal(s)
	for _, want := range []string{
		`{"rows":1,"cols":2,"regions":[0,0],"margin":{"top":1,"right":0,"bottom":0,"left":1},"below":[],`,
		`"thin":[{"from":{"x":1,"y":0},"to":{"x":1,"y":1}}],"thick":[{`,
		`"above":[{"disc":{"center":{"x":0,"y":0},"radius":0.5,"fill":"#0102ff"}},`,
		`{"label":{"text":"7","at":{"x":0,"y":0},"size":1,"anchor":"end","color":"ink"}}]}`,
	} {
		if err != nil || !strings.Contains(string(got), want) {
			t.Errorf("%v: no %s in %s", err, want, got)
		}
	}
}

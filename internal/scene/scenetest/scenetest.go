// Package scenetest holds scenes that use every figure, and what any renderer must make of them.
package scenetest

import (
	"image"
	"testing"

	"sudoku.example/sudoku.git/internal/scene"
)

// Probe is the colour that a picture must have at a point.
type Probe struct {
	What string
	At   scene.Point
	Want scene.Color
}

func at(x, y float64) scene.Point  { return scene.Point{X: x, Y: y} }
func cell(row, col int) scene.Cell { return scene.Cell{Row: row, Col: col} }

// Variety returns a 6×6 jigsaw with the drawings of many variants, and a margin of one cell above and to the left.
func Variety() (*scene.Scene, []Probe) {
	const pieces = "aaabbb" + "aacbbb" + "accddd" + "cccddd" + "eeefff" + "eeefff"
	s := scene.New(6, 6, func(c scene.Cell) int { return int(pieces[6*c.Row+c.Col] - 'a') })

	arrow := scene.Line{Points: scene.Centers(cell(5, 3), cell(5, 4), cell(4, 5)), Width: 0.05, Color: scene.Pencil}
	s.Below.Add(
		scene.Polygon{Points: scene.Outline([]scene.Cell{cell(2, 4), cell(2, 5), cell(3, 5)}, 0)[0], Fill: scene.Shade},
		scene.Line{Points: []scene.Point{at(0, 6), at(6, 0)}, Width: 0.03, Color: scene.Grey},
		scene.Line{Points: scene.Centers(cell(0, 3), cell(0, 4), cell(1, 5)), Width: 0.3, Color: scene.Grey},
		scene.Disc{Center: cell(0, 3).Center(), Radius: 0.38, Fill: scene.Grey},
		arrow, arrow.Arrowhead(0.2),
		scene.Disc{Center: cell(5, 3).Center(), Radius: 0.38, Fill: scene.Paper, Stroke: scene.Pencil, Width: 0.08},
		scene.Square(cell(3, 0).Center(), 0.76, scene.Grey),
	)

	link := scene.Line{Points: []scene.Point{at(0.5, 4.2), at(2.5, 4.2)}, Width: 0.08, Dash: 0.25, Color: scene.Amber}
	pointer := scene.Line{Points: []scene.Point{at(-0.3, 2.7), at(-0.1, 2.9)}, Width: 0.03, Color: scene.Ink}
	s.Above.Add(
		scene.Line{Points: scene.Outline([]scene.Cell{cell(0, 0), cell(0, 1), cell(1, 1)}, 0.1)[0], Width: 0.025, Dash: 0.08, Color: scene.Ink},
		scene.Label{Text: "12", At: at(0.08, 0.17), Size: 0.25, Anchor: scene.Start, Color: scene.Ink, Backing: scene.Paper},
		scene.Disc{Center: at(2, 3.5), Radius: 0.12, Fill: scene.Black, Stroke: scene.Ink, Width: 0.025},
		scene.Disc{Center: at(3, 3.5), Radius: 0.12, Fill: scene.White, Stroke: scene.Ink, Width: 0.025},
		scene.Label{Text: "X", At: at(1, 5.5), Size: 0.35, Bold: true, Color: scene.Ink, Backing: scene.Paper},
		scene.Label{Text: "<", At: at(2, 5.5), Size: 0.35, Color: scene.Ink, Backing: scene.Paper},
		link, link.Arrowhead(0.15),
		scene.Disc{Center: at(2.75, 4.2), Radius: 0.15, Fill: scene.Red},
		scene.Label{Text: "3", At: at(2.75, 4.2), Size: 0.25, Bold: true, Color: scene.Paper},
		scene.Disc{Center: at(4.5, 3.5), Radius: 0.3, Stroke: scene.RGB(0, 160, 80), Width: 0.1},
		scene.Label{Text: "21", At: at(-0.5, 2.45), Size: 0.4, Color: scene.Ink}, pointer, pointer.Arrowhead(0.1),
		// A bold I is a bar in any sans-serif font, so a probe can find it.
		scene.Label{Text: "I", At: cell(-1, 0).Center(), Size: 0.9, Bold: true, Color: scene.Blue},
		scene.Label{Text: "I", At: cell(-1, 2).Center(), Size: 0.9, Bold: true, Anchor: scene.Start, Color: scene.Green},
		scene.Label{Text: "I", At: cell(-1, 4).Center(), Size: 0.9, Bold: true, Anchor: scene.End, Color: scene.Red},
	)
	return s, []Probe{
		{"the shading", at(5.5, 3.5), scene.Shade},
		{"the thermometer's bulb", at(3.5, 0.8), scene.Grey},
		{"the thermometer's round end", at(5.57, 1.57), scene.Grey},
		{"past the thermometer's end", at(5.68, 1.5), scene.Paper},
		{"inside the arrow's circle", at(3.7, 5.5), scene.Paper},
		{"the arrow's circle", at(3.5, 5.12), scene.Pencil},
		{"the square", at(0.18, 3.18), scene.Grey},
		{"the black dot", at(2.05, 3.5), scene.Black},
		{"the white dot, over a wall", at(3, 3.5), scene.White},
		{"a dash", at(1.12, 4.2), scene.Amber},
		{"a gap between dashes", at(1.28, 4.2), scene.Paper},
		{"the ring", at(4.5, 3.2), scene.RGB(0, 160, 80)},
		{"inside the ring", at(4.5, 3.5), scene.Paper},
		{"a label by its middle", at(0.5, -0.5), scene.Blue},
		{"a label by its start", at(2.65, -0.5), scene.Green},
		{"a label by its end", at(4.35, -0.5), scene.Red},
		{"the backing of a label, over a border", at(2, 5.36), scene.Paper},
	}
}

// Samurai returns five 9×9 grids that overlap at the corners of the middle one.
func Samurai() *scene.Scene {
	const boxes = "###.###" + "###.###" + "#######" + "..###.." + "#######" + "###.###" + "###.###"
	return scene.New(21, 21, func(c scene.Cell) int {
		box := c.Row/3*7 + c.Col/3
		if boxes[box] == '.' {
			return scene.Hole
		}
		return box
	})
}

// Check looks at each probe in a picture whose board has its top left corner at a
// pixel, and cells of so many pixels.
func Check(t *testing.T, picture image.Image, corner scene.Point, cellSide float64, probes []Probe) {
	t.Helper()
	near := func(got uint32, want uint8) bool { return max(int(got>>8)-int(want), int(want)-int(got>>8)) <= 8 }
	for _, probe := range probes {
		pixel := corner.Add(probe.At.X*cellSide, probe.At.Y*cellSide)
		r, g, b, _ := picture.At(int(pixel.X), int(pixel.Y)).RGBA()
		wantR, wantG, wantB := probe.Want.RGB()
		if !near(r, wantR) || !near(g, wantG) || !near(b, wantB) {
			t.Errorf("%s is %s, want %s", probe.What, scene.RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8)), probe.Want)
		}
	}
}

// Boxes returns the usual square board, with boxes of so many rows and columns.
func Boxes(boxRows, boxCols int) *scene.Scene {
	size := boxRows * boxCols
	return scene.New(size, size, func(c scene.Cell) int { return c.Row/boxRows*boxRows + c.Col/boxCols })
}

package drawing

import (
	"cmp"
	"math"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/variant"
)

// The tints of a step. Every meaning also has a shape of its own, for print without colour.
const (
	houseTint   scene.Color = "#fdf3d7"
	removalTint scene.Color = "#ffc9c9"
	cellTint    scene.Color = "#f9dfa0"
)

// setTints are for the parts of a pattern, in turn.
var setTints = []scene.Color{"#ffd166", "#a9d3ff", "#b9e6b0", "#e6c2f2"}

// stepFigures draws one step on a scene.
type stepFigures struct {
	*scene.Scene
	step      sudoku.Step
	symbols   []rune
	digits    int     // how many the puzzle has
	across    int     // pencil marks in a row of a cell
	pitch     float64 // from one pencil mark to the next
	drop      float64 // room for a cage's total
	isVariant bool
}

// StepPicture draws a step on the position before it. Pencil marks appear if
// [NeedsMarks]. docs/hints.md has the key to the figures.
func StepPicture(p sudoku.Position, step sudoku.Step) (*Picture, error) {
	p, err := p.After(sudoku.Step{}) // gathers every digit in Entries
	if err != nil {
		return nil, err
	}
	shape := p.Clues.Shape()
	across := int(math.Ceil(math.Sqrt(float64(shape.Size()))))
	f := &stepFigures{
		Scene: SceneOf(shape), step: step, symbols: []rune(cmp.Or(p.Symbols, geom.Symbols)),
		digits: shape.Size(), across: across, pitch: 0.9 / float64(across), isVariant: shape.IsVariant(),
	}
	if set := variant.SetOf(shape); set.DrawsCages() {
		f.pitch, f.drop = 0.66/float64(f.across), 0.07
	} else if set.DrawsCorners() {
		f.pitch = 0.62 / float64(f.across)
	}
	f.addTints(variant.BoardOf(shape))
	var candidates []uint32
	if NeedsMarks(p, step) {
		candidates, _ = p.Candidates() // After has checked the position
	}
	f.addArrows()
	f.addMarks(candidates)
	f.addConclusion(candidates != nil)
	f.addKey()
	return &Picture{
		Scene: Captioned(f.Scene), Digits: p.Entries.Digits(), Clues: p.Clues.Digits(), Alphabet: string(f.symbols),
		Title: f.step.Technique.String(), Description: f.step.Text,
	}, nil
}

// NeedsMarks reports whether a step cannot be seen without pencil marks, or they rule
// something out. The position must be sound, with every digit in Entries.
func NeedsMarks(p sudoku.Position, step sudoku.Step) bool {
	candidates, _ := p.Candidates()
	unmarked, _ := sudoku.Position{Clues: p.Entries}.Candidates()
	removes := len(step.Remove) > 0 && step.Technique != sudoku.WrongEntry // as even a variant's easy steps do
	return step.Rating.Level() >= sudoku.Hard || removes || !slices.Equal(candidates, unmarked)
}

func cellOf(c sudoku.Candidate) scene.Cell { return scene.Cell{Row: c.Row, Col: c.Col} }

// addTints shades the houses of the step, and more darkly its cells, under all else.
func (f *stepFigures) addTints(b board.Board) {
	var layer scene.Layer
	for _, named := range f.step.Because.Houses {
		for _, house := range b.Houses() {
			if house.Kind == named.Kind && house.Index == named.Index {
				layer.Add(tintOfHouse(b, house))
			}
		}
	}
	for _, cell := range slices.Concat(f.step.Because.Regions...) {
		layer.Add(scene.Square(scene.Cell(cell).Center(), 1, houseTint))
	}
	for _, cell := range f.step.Because.Cells {
		layer.Add(scene.Square(scene.Cell(cell).Center(), 1, cellTint))
	}
	f.Below = append(layer, f.Below...)
}

func tintOfHouse(b board.Board, house board.House) scene.Figure {
	top, left := b.RowCol(house.Cells[0])
	down, right := b.Offset(house.Cells[0], house.Cells[len(house.Cells)-1])
	return scene.Rectangle(scene.Point{X: float64(left), Y: float64(top)}, float64(right+1), float64(down+1), houseTint)
}

// at returns the place of a pencil mark.
func (f *stepFigures) at(c sudoku.Candidate) scene.Point {
	down := (f.digits + f.across - 1) / f.across
	col, row := float64((c.Digit-1)%f.across), float64((c.Digit-1)/f.across)
	return cellOf(c).Center().Add((col-float64(f.across-1)/2)*f.pitch, (row-float64(down-1)/2)*f.pitch+f.drop)
}

func (f *stepFigures) radius() float64 { return 0.48 * f.pitch }

// members returns the candidates that a link is about.
func members(link sudoku.Link) []sudoku.Candidate {
	if link.Group != nil {
		return link.Group
	}
	return []sudoku.Candidate{link.Candidate}
}

// says reports whether some link calls a candidate true, or false.
func (f *stepFigures) says(c sudoku.Candidate, truth bool) bool {
	return slices.ContainsFunc(f.step.Because.Chains, func(chain []sudoku.Link) bool {
		return slices.ContainsFunc(chain, func(link sudoku.Link) bool { return link.True == truth && slices.Contains(members(link), c) })
	})
}

func (f *stepFigures) addMarks(candidates []uint32) {
	for cell, digits := range candidates {
		for digit := 1; digit <= f.digits; digit++ {
			c := sudoku.Candidate{Row: cell / f.Cols, Col: cell % f.Cols, Digit: digit}
			if digits>>(digit-1)&1 != 0 || slices.Contains(f.step.Because.Candidates, c) {
				f.addMark(c)
			}
		}
	}
}

func (f *stepFigures) addMark(c sudoku.Candidate) {
	at := f.at(c)
	label := scene.Label{Text: string(f.symbols[c.Digit-1]), At: at, Size: 0.8 * f.pitch, Bold: true, Color: scene.Ink}
	set := slices.IndexFunc(f.step.Because.Sets, func(set []sudoku.Candidate) bool { return slices.Contains(set, c) })
	isRemoved, is, isNot := slices.Contains(f.step.Remove, c), f.says(c, true), f.says(c, false)
	switch {
	case is || isNot:
		label.Color = f.addTruth(at, is, isNot)
	case isRemoved && f.isVariant: // a disc would hide the lines
	case isRemoved:
		f.Above.Add(scene.Disc{Center: at, Radius: f.radius(), Fill: removalTint})
	case set >= 0 || slices.Contains(f.step.Because.Candidates, c):
		f.addBadge(at, max(set, 0))
	default:
		label.Bold, label.Color = false, scene.Pencil
	}
	if isRemoved {
		f.addStroke(at, f.radius())
	}
	f.Above.Add(label)
}

// addTruth draws a full disc for "is" and a ring for "is not", and returns the colour for a digit on it.
func (f *stepFigures) addTruth(at scene.Point, is, isNot bool) scene.Color {
	radius := f.radius()
	if is && isNot {
		radius *= 1.3
	}
	if isNot {
		f.Above.Add(scene.Disc{Center: at, Radius: radius, Fill: scene.Paper, Stroke: scene.Blue, Width: 0.025})
	}
	if !is {
		return scene.Ink
	}
	f.Above.Add(scene.Disc{Center: at, Radius: f.radius(), Fill: scene.Blue})
	return scene.Paper
}

// addBadge backs a mark with the shape of a set: a square, a diamond, a hexagon or a triangle.
func (f *stepFigures) addBadge(at scene.Point, set int) {
	set %= len(setTints)
	form := []struct{ corners, turn, reach float64 }{{4, 0.5, 1.27}, {4, 0, 1.3}, {6, 0.5, 1.15}, {3, 0, 1.5}}[set]
	var points []scene.Point
	for corner := 0.0; corner <= form.corners; corner++ {
		sin, cos := math.Sincos(2 * math.Pi * (corner + form.turn) / form.corners)
		points = append(points, at.Add(sin*form.reach*f.radius(), -cos*form.reach*f.radius()))
	}
	f.Above.Add(scene.Polygon{Points: points[1:], Fill: setTints[set]}, scene.Line{Points: points, Width: 0.015, Color: scene.Ink})
}

// addStroke strikes a digit out.
func (f *stepFigures) addStroke(at scene.Point, reach float64) {
	f.Above.Add(scene.Line{Points: []scene.Point{at.Add(-reach, reach), at.Add(reach, -reach)}, Width: 0.03, Color: scene.Red})
}

// addConclusion frames the cell to fill, or strikes out a wrong entry.
func (f *stepFigures) addConclusion(hasMarks bool) {
	if f.step.Technique == sudoku.WrongEntry {
		f.addStroke(cellOf(f.step.Remove[0]).Center(), 0.35)
	}
	for _, c := range f.step.Place {
		f.Above.Add(scene.Line{Points: scene.Outline([]scene.Cell{cellOf(c)}, 0.04)[0], Width: 0.06, Color: scene.Green})
		label := scene.Label{Text: string(f.symbols[c.Digit-1]), At: cellOf(c).Center(), Size: 0.62, Bold: true, Color: scene.Green}
		if hasMarks {
			f.Above.Add(scene.Square(f.at(c), 2.2*f.radius(), scene.Green))
			label.At, label.Size, label.Color = f.at(c), 0.8*f.pitch, scene.Paper
		}
		f.Above.Add(label)
	}
}

package rule

import (
	"errors"

	"sudoku.example/sudoku.git/internal/scene"
)

const (
	// ExtraRegion keeps its cells distinct. With as many cells as digits, it is a house.
	ExtraRegion = "extra-region"
	// Windoku is short for the extra regions that lie one cell apart, as windows do.
	Windoku = "windoku"
)

func init() {
	register(Kind{
		Name: ExtraRegion, Noun: "shaded region", About: "No digit repeats in a shaded region.",
		Normalize: func(b Board, r Rule) ([]Rule, error) { return only(r, b.checkArea(r, 2, b.Size()), checkNoValue(r)) },
		Compile:   func(r Rule, b *Builder) { b.Distinct(r.Cells...) },
		Draw:      drawExtraRegion, Depth: shading,
		Relabel: anyLabels,
	})
	register(Kind{Name: Windoku, Noun: "windoku rule", Normalize: windows})
	registerFixed(Windoku)
}

func windows(b Board, r Rule) (regions []Rule, err error) {
	if _, err := everywhere(b, r); err != nil {
		return nil, err
	}
	side := b.BoxRows
	if side != b.BoxCols {
		return nil, errors.New("it needs square boxes, as at 9×9 and 16×16")
	}
	for top := 1; top+side < b.Size(); top += side + 1 {
		for left := 1; left+side < b.Size(); left += side + 1 {
			window := Rule{Kind: ExtraRegion}
			for i := range b.Size() {
				window.Cells = append(window.Cells, (top+i/side)*b.Size()+left+i%side)
			}
			regions = append(regions, window)
		}
	}
	return regions, nil
}

// drawExtraRegion outlines the shading, so that regions which touch stay apart.
func drawExtraRegion(r Rule, d *Drawing) {
	for _, center := range d.centers(r.Cells...) {
		d.Below.Add(scene.Square(center, 1, scene.Shade))
	}
	for _, path := range scene.Outline(d.places(r.Cells), 0.04) {
		d.Below.Add(scene.Line{Points: path, Width: 0.06, Color: scene.Grey})
	}
}

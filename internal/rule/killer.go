package rule

import (
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

// Killer is a cage. Its cells are distinct and add to its value, unless that is 0.
const Killer = "killer"

func init() {
	register(Kind{
		Name: Killer, Noun: "cage", About: "The digits in a cage add to its number, and none repeats.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			if err := b.checkArea(r, 1, b.Size()); err != nil || r.Value == 0 {
				return only(r, err)
			}
			least, most := sumRange(b.Size(), len(r.Cells))
			return only(r, checkValue(r, "sum", least, most))
		},
		Compile: func(r Rule, b *Builder) {
			b.Distinct(r.Cells...)
			if r.Value != 0 {
				b.Sum(r.Cells, nil, r.Value)
			}
		},
		Draw: drawCage, Depth: thinLines,
	})
}

// drawCage ties together the pieces of a cage that meet only at a corner.
func drawCage(r Rule, d *Drawing) {
	for _, path := range scene.Outline(d.places(r.Cells), 0.1) {
		d.Above.Add(scene.Line{Points: path, Width: 0.022, Dash: 0.07, Color: scene.Ink})
	}
	for _, link := range d.cornerLinks(r.Cells) {
		from, to := d.center(link[0]), d.center(link[1])
		d.Above.Add(scene.Line{Points: []scene.Point{from.Toward(to, 0.57), to.Toward(from, 0.57)}, Width: 0.05, Color: scene.Ink})
	}
	if r.Value != 0 {
		sum := number(r.Value, d.center(r.Cells[0]).Add(-0.42, -0.33), 0.26)
		sum.Anchor, sum.Backing = scene.Start, scene.Paper
		d.Above.Add(sum)
	}
}

// cornerLinks returns the pairs of cells that touch at a corner which no other of the cells shares.
func (b Board) cornerLinks(cells []int) (links [][2]int) {
	for i, p := range cells {
		for _, q := range cells[i+1:] {
			joins := func(cell int) bool { return b.Adjacent(p, cell) && b.Adjacent(cell, q) }
			if b.Touching(p, q) && !b.Adjacent(p, q) && !slices.ContainsFunc(cells, joins) {
				links = append(links, [2]int{p, q})
			}
		}
	}
	return links
}

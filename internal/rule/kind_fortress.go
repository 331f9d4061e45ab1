package rule

import "sudoku.example/sudoku.git/internal/scene"

const (
	// maximum makes its cell greater than each adjacent cell that is not a maximum too.
	maximum = "maximum"
	// minimum makes its cell less than each adjacent cell that is not a minimum too.
	minimum = "minimum"
)

func init() {
	registerFortress(maximum, "A shaded cell with arrows pointing out is greater than each cell that they point at.", "greater", greater,
		102, `fortress|(shaded|gr[ae]y) (cell|square).* (greater|higher|larger)`)
	registerFortress(minimum, "A shaded cell with arrows pointing in is less than each cell that they come from.", "less", less,
		103, `(shaded|gr[ae]y) cell.* (less|lower|smaller)`)
}

func registerFortress(name, about, comparison string, allowed func(inside, outside int) bool, makerType int, words string) {
	register(Kind{
		Name: name, Noun: name + " cell", About: about,
		Listed:    "Each of these cells is " + comparison + " than each cell that shares an edge with it and is not one of them.",
		Normalize: oneCell,
		Compile: func(r Rule, b *Builder) {
			relation := b.Relation(allowed)
			for _, outside := range b.outsideFortress(r) {
				b.Relate(r.Cells[0], outside, relation)
			}
		},
		Draw: drawFortress, Depth: shading,

		Family: "fortress", Aliases: []string{"min-max"}, LooseColumns: []string{name},
		FPuzzles: []Key{{Name: name, Form: cellForm}},

		SudokuMaker: []MakerKey{{Type: makerType, Read: makerEachCell}},
		Drawn:       []Drawn{{ShadedArea, `words`, drawnInCells}},
	})
}

// outsideFortress returns the neighbours of a fortress cell that lack its mark.
func (s Set) outsideFortress(r Rule) (cells []int) {
	for _, cell := range s.Neighbours(r.Cells[0]) {
		if !s.Has([]int{cell}, r.Kind) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// drawFortress points a small sign at the lesser cell of each pair.
func drawFortress(r Rule, d *Drawing) {
	center := d.center(r.Cells[0])
	d.Below.Add(scene.Square(center, 1, scene.Shade))
	for _, outside := range d.centers(d.outsideFortress(r)...) {
		from, tip := center, center.Toward(outside, 0.45)
		if r.Kind == minimum {
			from, tip = outside, center.Toward(outside, 0.33)
		}
		d.chevron(from, tip, 0.11, 0.03, scene.Ink)
	}
}

package rule

import (
	"math"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/scene"
)

// candidates leaves its cell the digits of its value, which has bit d-1 for
// digit d. A sukaku has such rules in place of clues.
const candidates = "candidates"

func init() {
	register(Kind{
		Name: candidates, Noun: "list of candidates", About: "A cell with small digits holds one of them.",
		Listed: "The cell holds one of the digits in its list.",
		ListedAs: func(b Board, r Rule) Rule {
			listed := Rule{Cells: r.Cells}
			for i := range b.Size() {
				if r.Value>>i&1 != 0 {
					listed.Values = append(listed.Values, i+1)
				}
			}
			return listed
		},
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, checkCount(r, 1, 1), checkValue(r, "set of digits", 1, int(AllDigits(b.Size()))))
		},
		Compile: func(r Rule, b *Builder) {
			b.Restrict(r.Cells[0], func(digit int) bool { return r.Value>>(digit-1)&1 != 0 })
		},
		Draw: drawCandidates, Depth: edgeMarks,
		Relabel: func(r Rule, digits []int) Rule {
			relabelled := 0
			for old, digit := range digits {
				relabelled |= r.Value >> old & 1 << (digit - 1)
			}
			r.Value = relabelled
			return r
		},
		OneCell: true,

		Title: "Sukaku", Aliases: []string{"sukaku"},
		Legend: func(b Board, r Rule) string {
			text := b.Name(r.Cells...) + ":"
			for i := range b.Size() {
				if r.Value>>i&1 != 0 {
					text += symbolOf(i + 1)
				}
			}
			return text
		},
	})
}

// GivenMarks returns the rule of a setter's pencil marks, which leave a cell only a set of digits.
func GivenMarks(cell, digits int) Rule {
	return Rule{Kind: candidates, Cells: []int{cell}, Value: digits}
}

// GivenMarks lists the rules that are a setter's pencil marks.
func (s Set) GivenMarks() []Rule { return s.Of(candidates) }

// IsGivenMarks reports whether a rule is one of [Set.GivenMarks].
func (r Rule) IsGivenMarks() bool { return r.Kind == candidates }

func symbolOf(digit int) string { return strings.ToUpper(strconv.FormatInt(int64(digit), 36)) }

// drawCandidates gives each digit its own place in the cell, as pencil marks have.
func drawCandidates(r Rule, d *Drawing) {
	across := int(math.Ceil(math.Sqrt(float64(d.Size()))))
	step := 0.84 / float64(across)
	first := d.center(r.Cells[0]).Add(step/2-0.42, step/2-0.42)
	for i := range d.Size() {
		if r.Value>>i&1 != 0 {
			at := first.Add(step*float64(i%across), step*float64(i/across))
			d.Below.Add(scene.Label{Text: symbolOf(i + 1), At: at, Size: step, Color: scene.Pencil})
		}
	}
}

package rule

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// equalSum gives several sets of cells one sum. They are listed one after another, and its Values are their sizes.
const equalSum = "equal-sum"

func init() {
	register(Kind{
		Name: equalSum, Noun: "set of equal sums", About: "Cages marked with = and the same letter have the same sum.",
		Listed:    "Cut a figure's cells, in order, into groups of the sizes in its list. The groups all have the same sum.",
		Normalize: normalizeEqualSum, TakesValues: true,
		Compile: func(r Rule, b *Builder) { b.EqualSums(setsOf(r)) },
		Draw: func(r Rule, d *Drawing) {
			isHard := slices.Max(coverOf(d.Board, d.Of(equalSum))) > 1 // to read from the cages alone
			for _, set := range setsOf(r) {
				d.cage(set, "="+d.letterOf(r))
				isHard = isHard || !d.IsOnePiece(set)
			}
			if isHard {
				d.note(d.letterOf(r) + ": " + equation(d.Board, r, " + ", " = "))
			}
		},
		Depth: thinLines, InCage: true,

		Legend: func(b Board, r Rule) string { return equation(b, r, "+", "=") },
		Wordings: []Wording{
			{Pattern: `equal sums?`},
			{Pattern: `(all|the) cages (must )?have the same (sum|total)`, Holds: func(s Set, _ []string) bool { return len(s.Of(equalSum)) == 1 && !s.Uses(killer) }},
		},
		FPuzzles: []Key{{
			Name: "equalsumcages", Form: listForm, About: "Some cages have the same sum.",
			Remark: func(b Board, r Rule) string { return equation(b, r, " + ", " = ") + "." },
			Twins: func(b Board, r Rule, _ bool) (twins []Twin) {
				for _, set := range setsOf(r) {
					twins = append(twins, cageTwin(b, set, "="))
				}
				return twins
			},
		}},

		ISS: []ISSKey{{Name: "EqualSum", Read: issEqualSum}},
	})
}

func setsOf(r Rule) (sets [][]int) {
	cells := r.Cells
	for _, n := range r.Values {
		sets, cells = append(sets, cells[:n]), cells[n:]
	}
	return sets
}

// normalizeEqualSum sorts each set, and then the sets.
func normalizeEqualSum(b Board, r Rule) ([]Rule, error) {
	left := len(r.Cells)
	for _, n := range r.Values {
		if left -= n; n < 1 || left < 0 {
			left = -1
			break
		}
	}
	if left != 0 || len(r.Values) < 2 {
		return nil, errors.New("it must list the sizes of two or more sets, which add to its number of cells, as in equal-sum_2_3")
	}
	sets, err := setsOf(r), checkNoValue(r)
	for _, set := range sets {
		err = cmp.Or(err, checkArea(b, Rule{Cells: set}, 1, b.Cells()))
	}
	slices.SortFunc(sets, slices.Compare)
	for i, set := range sets {
		r.Values[i] = len(set)
	}
	r.Cells = slices.Concat(sets...)
	return only(r, err)
}

func equation(b Board, r Rule, plus, equals string) string {
	var sides []string
	for _, set := range setsOf(r) {
		sides = append(sides, strings.ReplaceAll(b.Name(set...), " ", plus))
	}
	return strings.Join(sides, equals)
}

func issEqualSum(it *ISSItem) []Rule {
	var r Rule
	for len(it.Fields) > 0 {
		set := it.cellsUntil("-")
		r.Cells, r.Values = append(r.Cells, set...), append(r.Values, len(set))
	}
	return []Rule{r}
}

package rule

import (
	"fmt"
	"iter"
	"slices"
)

// This file lists the rules that a setter might add. It tries every usual figure on a
// kind, and lets the kind's own checks choose, so a new kind needs no code for it.

// KindsNamed returns the kind of a name, or the kinds of a family such as kropki.
func KindsNamed(name string) (named []*Kind, _ error) {
	for _, k := range Kinds() {
		if k.Name == name || k.Family == name && k.Draw != nil {
			named = append(named, k)
		}
	}
	if named == nil {
		_, err := KindNamed(name)
		return nil, err
	}
	return named, nil
}

const (
	longestLine  = 4 // of a proposed line or cage
	mostDoubtful = 300
)

// Proposals lists the new rules of a kind on some of the [Figures], clear of the set's own lines, cages and marks.
// The sure ones hold in one of some solutions. The rest are doubtful, and are listed only if they are few.
func (s Set) Proposals(k *Kind, figures iter.Seq[[]int], solutions [][]uint8) (sure, doubtful []Rule) {
	listed, isTaken, compile := map[string]bool{}, s.takenFrom(k), s.compilerOfExtras()
	for cells := range figures {
		if !k.suits(s.Board, cells) || isTaken(cells) {
			continue
		}
		for r := range s.valued(k, cells, solutions) {
			normal, err := k.Normalize(s.Board, Rule{r.Kind, slices.Clone(r.Cells), r.Value, r.Values})
			if err != nil || len(normal) == 0 || s.Has(normal[0].Cells, normal[0].Kind) {
				continue
			}
			if len(normal) == 1 {
				r = normal[0]
			}
			key := fmt.Sprint(r)
			if listed[key] {
				continue
			}
			switch m := compile(normal); {
			case m == nil:
			case slices.ContainsFunc(solutions, func(solution []uint8) bool { return m.Breaches(solution) == nil }):
				sure, listed[key] = append(sure, r), true
			case len(doubtful) <= mostDoubtful:
				doubtful, listed[key] = append(doubtful, r), true
			}
		}
	}
	if len(doubtful) > mostDoubtful {
		return sure, nil
	}
	return sure, doubtful
}

func (k *Kind) isLine() bool {
	return !k.InCage && !k.Outside && (k.Depth == wideLines || k.Depth == thinLines)
}

func (k *Kind) isMark() bool { return !k.Outside && k.Depth == edgeMarks }

// suits reports whether a setter would draw the kind on a figure. A cage or an outside sum of one cell is only a clue.
func (k *Kind) suits(b Board, cells []int) bool {
	switch {
	case k.InCage:
		return 1 < len(cells) && len(cells) <= longestLine && b.IsOnePiece(cells)
	case k.isLine():
		return len(cells) <= longestLine && !isBlock(b, cells, 2)
	}
	return !k.Outside || len(cells) > 1
}

// takenFrom returns a test of whether a kind's figure would lie over another of its sort.
func (s Set) takenFrom(k *Kind) func(cells []int) bool {
	place := func(cells []int) string { return fmt.Sprint(slices.Sorted(slices.Values(cells))) }
	covered, marked := make([]bool, s.Cells()), map[string]bool{}
	for _, r := range s.Rules {
		other := kinds[r.Kind]
		if k.InCage && other.InCage || k.isLine() && other.isLine() {
			for _, cell := range r.Cells {
				covered[cell] = true
			}
		}
		if k.isMark() && other.isMark() {
			marked[place(r.Cells)] = true
		}
	}
	return func(cells []int) bool {
		return marked[place(cells)] || slices.ContainsFunc(cells, func(cell int) bool { return covered[cell] })
	}
}

// valued yields a figure with each value up to the greatest sum of its cells, and with the digits that it has in each solution.
func (s Set) valued(k *Kind, cells []int, solutions [][]uint8) iter.Seq[Rule] {
	return func(yield func(Rule) bool) {
		most := len(cells) * s.Size()
		if k.UsualValue != nil || k.Family != "" && len(cells) == 2 {
			most = 0 // setters keep to the usual gap, difference or ratio
			if _, err := k.Normalize(s.Board, Rule{Kind: k.Name, Cells: slices.Clone(cells)}); err != nil {
				most = len(cells) * s.Size()
			}
		}
		for value := range most + 1 {
			if !yield(Rule{Kind: k.Name, Cells: cells, Value: value}) {
				return
			}
		}
		for i := 0; i < len(solutions) && k.TakesValues; i++ {
			r := Rule{Kind: k.Name, Cells: cells}
			for _, cell := range cells {
				r.Values = append(r.Values, int(solutions[i][cell]))
			}
			if !yield(r) {
				return
			}
		}
	}
}

// compilerOfExtras returns a function that compiles some further rules alone, for [Model.Breaches].
// It gives nil if they say nothing.
func (s Set) compilerOfExtras() func([]Rule) *Model {
	candidates, relations := make([]uint32, s.Cells()), map[relationTable]*Relation{} // the candidates are never read
	return func(rules []Rule) *Model {
		b := &Builder{Set: s, model: &Model{Size: s.Size(), Candidates: candidates}, relations: relations}
		for _, r := range rules {
			kinds[r.Kind].Compile(r, b)
		}
		if b.err != nil || len(b.model.Houses)+len(b.model.Constraints) == 0 {
			return nil
		}
		return b.model
	}
}

// Figures lists the cells on which to propose rules: none, each cell, each 2×2 and 3×3 block,
// each ray from the edge, and from both ends each short line that bends at most once.
func Figures(b Board) [][]int {
	steps := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
	all := [][]int{nil}
	for cell := range b.Cells() {
		all = append(all, []int{cell})
		if far, ok := b.Step(cell, 1, 1); ok {
			all = append(all, []int{cell, cell + 1, far - 1, far})
		}
		if far, ok := b.Step(cell, 2, 2); ok {
			center := (cell + far) / 2
			all = append(all, []int{cell, cell + 1, cell + 2, center - 1, center, center + 1, far - 2, far - 1, far})
		}
		for i, step := range steps {
			ray := b.Ray(cell, step[0], step[1])
			if _, inside := b.Step(cell, -step[0], -step[1]); !inside && len(ray) > longestLine {
				all = append(all, ray)
			}
			for n := 2; n <= min(len(ray), longestLine); n++ {
				all = append(all, ray[:n])
				for _, turn := range []int{1, 3} {
					side := steps[(i+turn)%4]
					rest := b.Ray(ray[n-1], side[0], side[1])
					for more := 1; i < 4 && n+more <= longestLine && more < len(rest); more++ {
						all = append(all, slices.Concat(ray[:n], rest[1:1+more]))
					}
				}
			}
		}
	}
	return all
}

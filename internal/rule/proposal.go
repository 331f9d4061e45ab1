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

// Proposals yields the rules of a kind that are new to the set, keep clear of its lines and cages,
// and hold in one of some solutions. Lines and cages have up to four cells, and bend at most once.
func (s Set) Proposals(k *Kind, solutions [][]uint8) iter.Seq[Rule] {
	return func(yield func(Rule) bool) {
		listed, taken := map[string]bool{}, s.takenFrom(k)
		for cells := range figures(s.Board) {
			isClue := k.InCage && len(cells) == 1
			if isClue || slices.ContainsFunc(cells, func(cell int) bool { return taken[cell] }) {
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
				if !listed[key] && s.holdsInAny(normal, solutions) && !yield(r) {
					return
				}
				listed[key] = true
			}
		}
	}
}

// takenFrom tells the cells on which a kind's figure would lie over another of its sort.
func (s Set) takenFrom(k *Kind) []bool {
	isLine := func(k *Kind) bool { return !k.InCage && !k.Outside && (k.Depth == wideLines || k.Depth == thinLines) }
	taken := make([]bool, s.Cells())
	for _, r := range s.Rules {
		if other := kinds[r.Kind]; k.InCage && other.InCage || isLine(k) && isLine(other) {
			for _, cell := range r.Cells {
				taken[cell] = true
			}
		}
	}
	return taken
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

// holdsInAny reports whether some further rules say anything, and all hold in one of the solutions.
func (s Set) holdsInAny(rules []Rule, solutions [][]uint8) bool {
	m := &Model{Size: s.Size(), Candidates: slices.Repeat([]uint32{AllDigits(s.Size())}, s.Cells())}
	b := &Builder{Set: s, model: m, relations: map[relationTable]*Relation{}}
	for _, r := range rules {
		kinds[r.Kind].Compile(r, b)
	}
	return b.err == nil && len(m.Houses)+len(m.Constraints) > 0 &&
		slices.ContainsFunc(solutions, func(solution []uint8) bool { return m.Breaches(solution) == nil })
}

// figures yields no cells, each cell, each 2×2 block, each ray from the edge, and each short line from both ends.
func figures(b Board) iter.Seq[[]int] {
	const longestLine = 4
	steps := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
	all := [][]int{nil}
	for cell := range b.Cells() {
		all = append(all, []int{cell})
		if far, ok := b.Step(cell, 1, 1); ok {
			all = append(all, []int{cell, cell + 1, far - 1, far})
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
	return slices.Values(all)
}

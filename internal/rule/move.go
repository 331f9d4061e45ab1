package rule

import (
	"errors"
	"fmt"
	"slices"
)

// Moved returns the set once each cell c has gone to to[c], on the same board or
// its transpose, and each digit d has become digits[d-1]. No digits change none.
// The error names a rule that the move would not keep.
func (s Set) Moved(board Board, to, digits []int) (Set, error) {
	rigid, relabels := isRigid(s.Board, to), !slices.IsSorted(digits)
	moved := make([]Rule, len(s.Rules))
	for i, r := range s.Rules {
		kind := kinds[r.Kind]
		switch {
		case !rigid && !kind.OneCell:
			return Set{}, fmt.Errorf("that would break %s, which allows only turns and reflections", s.Describe(r))
		case relabels && kind.Relabel == nil:
			return Set{}, fmt.Errorf("relabelling would break %s, in which the digits' values matter", s.Describe(r))
		case relabels:
			r = kind.Relabel(r, digits)
		}
		moved[i] = r
		moved[i].Cells = make([]int, len(r.Cells))
		for j, cell := range r.Cells {
			moved[i].Cells[j] = to[cell]
		}
	}
	result, err := NewSet(board, moved)
	if err != nil {
		return Set{}, errors.New("that would break a rule: " + err.Error())
	}
	return result, nil
}

// isRigid reports whether a move turns or reflects the board, which is to say that neighbours stay so.
func isRigid(b Board, to []int) bool {
	for p, q := range b.Edges() {
		if !b.Adjacent(to[p], to[q]) {
			return false
		}
	}
	return true
}

// Reorders reports whether the rules hold however the rows and columns are reordered.
func (s Set) Reorders() bool {
	return !slices.ContainsFunc(s.Kinds(), func(k *Kind) bool { return !k.OneCell })
}

// Relabels reports whether the rules hold however the digits are relabelled.
func (s Set) Relabels() bool {
	return !slices.ContainsFunc(s.Kinds(), func(k *Kind) bool { return k.Relabel == nil })
}

// LooksTheSame reports whether a turn or reflection takes the cells of each rule to those of some rule.
func (s Set) LooksTheSame(to []int) bool {
	var before, after []string
	for _, r := range s.Rules {
		if r.Kind == diagonal { // which has only one end for a cell
			r.Cells = diagonalCells(s.Board, r)
		}
		moved := make([]int, len(r.Cells))
		for i, cell := range r.Cells {
			moved[i] = to[cell]
		}
		before, after = append(before, fmt.Sprint(eachOnce(r.Cells))), append(after, fmt.Sprint(eachOnce(moved)))
	}
	slices.Sort(before)
	slices.Sort(after)
	return slices.Equal(before, after)
}

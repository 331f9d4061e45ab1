package invent

import (
	"slices"

	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// A symmetry is some turns and reflections, with the groups of cells that they make clues together.
type symmetry struct{ images, groups [][]int }

func newSymmetry(images [][]int) *symmetry { return &symmetry{images, spec.GroupsOf(images)} }

// symmetries are those that a request's puzzles may have.
type symmetries struct {
	named [spec.RandomSymmetry]*symmetry
	// These are for a request that names none.
	halfTurn *symmetry   // or nil if it does not suit
	fourfold []*symmetry // which include the half turn
}

// halfTurnPatience is how many attempts may fail before a board below 9×9 goes without the usual half turn too. Frozen.
const halfTurnPatience = 200

func (p *plan) findSymmetries(s *spec.Spec) {
	b := s.Own.Board
	for _, named := range s.Symmetries {
		p.named[named] = newSymmetry(named.Images(b))
	}
	if !p.suitsHalfTurn(s) {
		return
	}
	p.halfTurn = newSymmetry(spec.Rotate180.Images(b))
	// Lines are hard enough to fit to few clues as it is.
	isTight := func(st *rule.Style) bool { return st.Clues > 0 && !st.HasMarks() && p.level > spec.Medium }
	if b.Size() != 9 || s.HasSetter() || s.AskedClues != (spec.ClueRange{}) || p.covers || s.Mixture.InventsRegions() ||
		len(p.styles) != 1 || isTight(p.styles[0]) {
		return
	}
	turn := newSymmetry(spec.Rotate90.Images(b))
	p.fourfold = []*symmetry{turn, turn}
	if p.styles[0].IsOutside() {
		return
	}
	for _, pair := range [][2]spec.Symmetry{{spec.Mirror, spec.Flip}, {spec.Diagonal, spec.Antidiagonal}} {
		p.fourfold = append(p.fourfold, newSymmetry(slices.Concat(p.halfTurn.images, pair[0].Images(b)[1:], pair[1].Images(b)[1:])))
	}
}

// suitsHalfTurn reports whether a request that names no symmetry gets one.
func (p *plan) suitsHalfTurn(s *spec.Spec) bool {
	isOddCount := s.Clues.Min == s.Clues.Max && s.Clues.Min%2 == 1
	switch {
	case len(s.Mixture) == 0 || s.Asymmetric || s.Symmetry != spec.NoSymmetry:
		return false
	case isOddCount && s.Own.Size()%2 == 0, s.Clues.Max == 0 && p.imagesAreAlike(s):
		return false
	case s.KeepsGrids && len(p.styles) > 0: // in which few figures have an image that holds
		return false
	}
	return spec.Rotate180.Holds(s.Givens, s.Own.Board) && s.Own.LooksTheSame(spec.Rotate180.Images(s.Own.Board)[1])
}

// imagesAreAlike reports whether symmetric rules would hold in the image of any solution too.
func (p *plan) imagesAreAlike(s *spec.Spec) bool {
	return !s.HasSetter() && !p.covers && !slices.ContainsFunc(p.styles, (*rule.Style).TellsImagesApart)
}

// chooseSymmetry gives the next attempt its symmetry, and reports whether that is a new one.
func (w *worker) chooseSymmetry() bool {
	switch {
	case w.attempts == 0 && w.fourfold != nil && w.Stream.IntN(8) > 0:
		w.symmetry = w.fourfold[w.Stream.IntN(len(w.fourfold))]
	case w.attempts == 0 && w.halfTurn == nil:
		w.symmetry = w.named[w.PickSymmetry(&w.Stream)]
	case w.attempts == 0, !w.wantsFourfold() && slices.Contains(w.fourfold, w.symmetry):
		w.symmetry = w.halfTurn
	case w.attempts == halfTurnPatience && w.halfTurn != nil && w.Own.Size() < 9:
		w.symmetry = w.named[spec.NoSymmetry]
	default:
		return false
	}
	return true
}

// hasSparePair reports whether two lines of a fourfold set could go, and leave the other two.
func (a *attempt) hasSparePair() bool {
	if !slices.Contains(a.fourfold, a.symmetry) || a.styles[0].HasMarks() {
		return false
	}
	return slices.ContainsFunc(a.figures(), func(figure []rule.Rule) bool {
		pairs := rule.WithImages(figure, a.halfTurn.images)
		return len(pairs) > 1 && slices.ContainsFunc(pairs, func(pair []rule.Rule) bool { return a.isSpare(pair, a.Ratings.Max) })
	})
}

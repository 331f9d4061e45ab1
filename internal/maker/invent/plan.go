package invent

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// plan is what follows from a request's mixture, and holds for all its puzzles.
type plan struct {
	level spec.Level // of the greatest rating

	fixed      rule.Set // the setter's rules, and those that the mixture always has
	fixedModel *rule.Model
	fixedBy    [][]rule.Rule // the fixed rules of each variant
	styles     []*rule.Style // of the variants that have figures
	inventors  int           // how many variants have figures, marks or cages
	isStrong   bool          // every style is: see [rule.Style.IsStrong]
	covers     bool          // some variant has marks or cages all over the board
	standalone int           // the variant whose rules are meant to do without clues, as cages are, or -1

	opensWithRule bool // no digit can be placed until some figure, mark or cage is used
	symmetries
}

func newPlan(s *spec.Spec) (_ *plan, err error) {
	p := &plan{level: spec.LevelOf(s.Ratings.Max), standalone: -1}
	all := slices.Clone(s.Own.Rules)
	for i, v := range s.Mixture {
		fixed, err := rule.NewSet(s.Own.Board, v.Fixed)
		if err != nil {
			return nil, err
		}
		p.fixedBy, all = append(p.fixedBy, fixed.Rules), append(all, fixed.Rules...)
		if v.Style != nil {
			p.styles, p.inventors = append(p.styles, v.Style), p.inventors+1
		} else if v.Invent != nil && v.Layout == nil {
			p.covers, p.inventors = true, p.inventors+1
		}
		if v.Reinvent != nil {
			p.standalone = i
		}
	}
	p.isStrong = !slices.ContainsFunc(p.styles, func(st *rule.Style) bool { return !st.IsStrong })
	if p.inventors > 1 { // the other marks would have nothing left to do
		p.standalone = -1
	}
	if p.fixed, err = rule.NewSet(s.Own.Board, all); err != nil {
		return nil, err
	}
	p.fixedModel = p.fixed.Compile()
	p.opensWithRule = p.level == spec.Easy && p.inventors > 0 && s.AskedClues.Min == 0 && !s.HasSetter() && !s.KeepsGrids && s.Own.Size() == 9
	p.findSymmetries(s)
	return p, p.checkNoClues(s)
}

// checkNoClues refuses a request for no clues, where every puzzle would have a second solution.
func (p *plan) checkNoClues(s *spec.Spec) error {
	if s.Clues.Max > 0 || s.HasSetter() {
		return nil
	}
	why := s.Mixture.WhyItNeedsAClue(s.Own.Size())
	if why == "" && imageIsAnotherGrid(s) && p.imagesAreAlike(s) {
		why = "the image of a solution under the symmetry would be a second one"
	}
	if why != "" {
		return fmt.Errorf("a puzzle of %v needs a clue: with none, %s", s.Mixture, why)
	}
	return nil
}

// imageIsAnotherGrid reports whether the symmetry takes every solved grid to a different one.
func imageIsAnotherGrid(s *spec.Spec) bool {
	switch s.Symmetry {
	case spec.Mirror, spec.Flip, spec.Dihedral: // which put a digit twice in its row or column
		return true
	case spec.Rotate180, spec.Rotate90: // likewise, if there is a middle row
		return s.Own.Size()%2 == 1
	case spec.Diagonal, spec.Antidiagonal: // oblong boxes are turned the other way, so the image is seldom a grid at all
		return s.Own.BoxRows == s.Own.BoxCols && !s.Mixture.InventsRegions()
	case spec.RandomSymmetry:
		return s.Own.Size()%2 == 1 && s.Own.BoxRows == s.Own.BoxCols
	}
	return false
}

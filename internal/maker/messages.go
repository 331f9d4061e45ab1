package maker

import (
	"errors"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/invent"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// explain adds an item's index and the request to a maker's error.
func (m *Maker) explain(err error, index uint64) error {
	switch {
	case errors.Is(err, spec.ErrGaveUp):
		why := "the search for its clues was not finished" // nothing rare was asked for
		if asked := m.request.describe(); asked != anyPuzzle {
			why = "found none with " + asked
		}
		if miss := invent.Miss(""); errors.As(err, &miss) {
			why += "; " + miss.Error()
		}
		err = fmt.Errorf("puzzle %d: %w of %d: %s", index, spec.ErrGaveUp, budgetOrDefault(m.request.Budget), why)
	case errors.Is(err, invent.ErrNoGrid):
		err = m.request.noGrid()
	case errors.Is(err, spec.ErrGridFails):
		err = fmt.Errorf("puzzle %d: %w, and no more would help: its grid does not give a puzzle with %s",
			index, spec.ErrGaveUp, m.request.describe())
	}
	return err
}

// anyPuzzle describes a request that asks for nothing in particular.
const anyPuzzle = "one solution"

// describe says what the request asks for, in words that can follow "a puzzle with".
func (r *Request) describe() string {
	var parts []string
	add := func(asked bool, words string) {
		if asked {
			parts = append(parts, words)
		}
	}
	add(len(r.Mixture) > 0, "the rules of "+r.Mixture.String())
	add(r.Ratings != spec.RatingRange{}, "difficulty "+r.Ratings.String())
	add(r.Needs != logic.None, r.Needs.String()+" as the hardest step")
	add(r.NeedsName != "", r.NeedsName+" as the hardest step")
	add(r.Techniques != nil, "only the techniques allowed")
	add(r.Clues != spec.ClueRange{}, clueRange(r.Clues))
	add(r.Mask != nil, "clues on the mask")
	add(r.Minimal, "no clue to spare")
	add(r.Near != nil, "no likeness to a given or an earlier puzzle")
	add(r.Symmetry != spec.NoSymmetry, r.Symmetry.String()+" symmetry")
	switch last := len(parts) - 1; last {
	case -1:
		return anyPuzzle
	case 0:
		return parts[0]
	default:
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
}

// noGrid is the error for rules that no solved grid keeps.
func (r *Request) noGrid() error {
	switch {
	case len(r.Rules.Rules) == 0 && r.Givens == nil:
		return fmt.Errorf("no %s grid keeps the rules of %v", r.sizeName(), r.Mixture)
	case len(r.Mixture) == 0:
		return errors.New("the rules and clues given have no solution")
	}
	return fmt.Errorf("the rules and clues given have no solution that keeps those of %v too", r.Mixture)
}

func (r *Request) sizeName() string { return fmt.Sprintf("%d×%[1]d", r.Rules.Size()) }

// clueCount returns "1 clue" or "24 clues".
func clueCount(n int) string {
	if n == 1 {
		return "1 clue"
	}
	return fmt.Sprint(n, " clues")
}

// clueRange is clueCount for a range, such as "28-34 clues" or "at most 22 clues".
func clueRange(r spec.ClueRange) string {
	switch {
	case r.Min == r.Max, r.Max == spec.NoClues:
		return clueCount(r.Min)
	case r.Max == 0:
		return "at least " + clueCount(r.Min)
	case r.Min == 0:
		return "at most " + clueCount(r.Max)
	}
	return r.String() + " clues"
}

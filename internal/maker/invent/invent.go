// Package invent makes variants. docs/variants.md defines its puzzles.
//
// An attempt draws a solution (solution.go), has each variant invent its rules for
// it, and then chooses the marks (attempt.go) and the clues (clues.go). Attempts
// repeat until one meets the request.
//
// A seed must keep its puzzles. So every choice rests on the puzzle's own stream
// and on answers about puzzles (questions.go), never on how an answer was found.
package invent

import (
	"context"
	"errors"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
)

// Spec says what variants to make.
type Spec struct {
	Seed    string
	Mixture rule.Mixture
	// Own and Givens are a setter's rules and clues, which every puzzle keeps.
	Own    rule.Set
	Givens []uint8
	// KeepsUnique means that if those have one solution, they get no clue, however hard they are.
	KeepsUnique bool
	// Grids gives classic solutions. It is nil on a board with no boxes.
	Grids *fill.Source
	// SolvedKey takes the place of Seed for [Maker.Solved].
	SolvedKey rng.Key

	Ratings spec.RatingRange // with no open end
	Clues   spec.ClueRange   // as asked for
	// Symmetries are those that a puzzle may have.
	Symmetries []spec.Symmetry
	Budget     int64
}

// Maker is the [spec.Maker] of variants.
type Maker struct {
	Spec
	level      spec.Level // of the greatest rating
	symmetries []symmetry
	key        rng.Key
	workers    sync.Pool // of *worker

	fixed      rule.Set // the setter's rules, and those that the mixture always has
	fixedModel *rule.Model
	fixedBy    [][]rule.Rule // of each variant
	inventors  []int         // the variants that invent rules, in the order in which they do
	sharers    int           // how many of them invent marks or cages
	standalone int           // the variant whose rules are meant to do without clues, as cages are, or -1
}

// symmetry has a [spec.Symmetry]'s Groups and Images.
type symmetry struct{ groups, images [][]int }

// New returns the maker for a Spec, or says why its rules cannot go together.
func New(s Spec) (*Maker, error) {
	m := &Maker{Spec: s, key: rng.NewKey(s.Seed, "variant"), level: spec.LevelOf(s.Ratings.Max), standalone: -1}
	for _, choice := range s.Symmetries {
		m.symmetries = append(m.symmetries, symmetry{choice.Groups(s.Own.Size()), choice.Images(s.Own.Size())})
	}
	all := slices.Clone(s.Own.Rules)
	var small []int
	for i, v := range s.Mixture {
		fixed, err := rule.NewSet(s.Own.Board, v.Fixed)
		if err != nil {
			return nil, err
		}
		m.fixedBy, all = append(m.fixedBy, fixed.Rules), append(all, fixed.Rules...)
		if v.Small {
			small = append(small, i)
		} else if v.Invent != nil {
			m.inventors = append(m.inventors, i)
		}
		if v.Invent != nil && v.Layout == nil {
			m.sharers++
		}
		if v.Redraw != nil {
			m.standalone = i
		}
	}
	m.inventors = append(m.inventors, small...)
	if m.sharers > 1 { // the other marks would have nothing left to do
		m.standalone = -1
	}
	var err error
	if m.fixed, err = rule.NewSet(s.Own.Board, all); err != nil {
		return nil, err
	}
	m.fixedModel = m.fixed.Compile()
	return m, m.checkSolvable()
}

// BatchSize is how many puzzles are best made at once.
func (m *Maker) BatchSize() int { return 1 }

// Make makes n puzzles, from index first on.
func (m *Maker) Make(ctx context.Context, first uint64, n int, emit func(spec.Puzzle)) error {
	for i := range n {
		puzzle, err := m.find(ctx, &m.key, first+uint64(i), (*attempt).finish)
		if err != nil {
			return err
		}
		emit(puzzle)
	}
	return nil
}

// Solved returns a solution with all the rules invented for it, and no clues.
func (m *Maker) Solved(ctx context.Context, index uint64) (spec.Puzzle, error) {
	return m.find(ctx, &m.SolvedKey, index, func(*attempt) string { return "" })
}

// find makes attempts until finish finds no fault with one.
func (m *Maker) find(ctx context.Context, key *rng.Key, index uint64, finish func(*attempt) (fault string)) (spec.Puzzle, error) {
	w := m.startWorker(ctx, key, index)
	defer m.workers.Put(w)
	faults, commonest := map[string]int{}, ""
	var base attempt
	for uses := 0; w.mayContinue(); uses++ {
		if base.Solution == nil || len(base.rules.Rules) == 0 || uses == attemptsPerSolution {
			base, uses = w.start(), 0
		}
		a := base
		fault := a.invent()
		if fault == "" {
			fault = finish(&a)
		}
		switch {
		case w.err != nil:
		case fault == "":
			return spec.Puzzle{Clues: a.clues, Solution: a.Solution, Rules: &a.rules}, nil
		default:
			if faults[fault]++; faults[fault] > faults[commonest] {
				commonest = fault
			}
		}
	}
	if errors.Is(w.err, spec.ErrGaveUp) && commonest != "" {
		return spec.Puzzle{}, Miss(commonest)
	}
	return spec.Puzzle{}, w.err
}

// Miss is [spec.ErrGaveUp] with what was wrong with most attempts.
type Miss string

func (m Miss) Error() string { return "most attempts " + string(m) }

func (m Miss) Unwrap() error { return spec.ErrGaveUp }

// A worker looks for one puzzle at a time, on one goroutine.
type worker struct {
	*Maker
	steps      *deduce.Solver
	loaded     *rule.Model         // the model that steps has
	bookmarks  [10]deduce.Bookmark // for each halving of 625 clues
	candidates []uint32
	filler     filler

	// These belong to the puzzle in hand.
	ctx      context.Context
	index    uint64
	stream   rng.Stream
	symmetry symmetry
	misses   int   // how many searches for a solution have failed
	left     int64 // of the budget
	err      error // why the search ended; once it is set, answers mean nothing
}

func (m *Maker) startWorker(ctx context.Context, key *rng.Key, index uint64) *worker {
	w, ok := m.workers.Get().(*worker)
	if !ok {
		w = &worker{Maker: m, steps: deduce.New(m.fixedModel), loaded: m.fixedModel}
		w.steps.Stop = func() bool { return w.ctx.Err() != nil }
	}
	w.ctx, w.index, w.stream, w.misses, w.left, w.err = ctx, index, key.Stream(index), 0, m.Budget, nil
	w.symmetry = m.symmetries[w.stream.IntN(len(m.Symmetries))]
	return w
}

// mayContinue reports whether the budget and the context still allow work, and sets w.err if not.
func (w *worker) mayContinue() bool {
	if w.err == nil {
		w.err = w.ctx.Err()
	}
	if w.err == nil && w.left <= 0 {
		w.err = spec.ErrGaveUp
	}
	return w.err == nil
}

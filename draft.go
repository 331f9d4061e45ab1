package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/draft"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// This file helps a setter with a draft: a grid that may have several solutions, or none.

// TrueCandidates has a set of digits for each cell, in the layout of [Position].Marks.
type TrueCandidates struct {
	// Proven has the digits that are in some solution. A clue has its own.
	Proven []uint32
	// Unsettled is nil, unless the budget ran out. It then has the other digits that may be.
	Unsettled []uint32
}

// Candidates returns the digits of each cell that are in some solution. The budget is for the whole
// answer. With no solution the error is that of [Solve], and if none is found in time it is [ErrGaveUp].
func (s Solver) Candidates(ctx context.Context, g Grid) (TrueCandidates, error) {
	if err := cmp.Or(checkBudget(s.Budget), g.Validate()); err != nil {
		return TrueCandidates{}, err
	}
	session := solve.Open(g.shape.model())
	defer session.Close()
	proven, unsettled, err := session.Candidates(ctx, solve.Assumptions{Clues: g.cells()}, s.work(g.shape))
	if proven[0] == 0 || ctx.Err() != nil {
		return TrueCandidates{}, cmp.Or(ctx.Err(), err, ErrNoSolution)
	}
	c := TrueCandidates{Proven: board.Spread(g.shape.board(), proven)}
	if unsettled != nil {
		c.Unsettled = board.Spread(g.shape.board(), unsettled)
	}
	return c, nil
}

// Conflict is why a grid has no solution: rules and clues that cannot hold together on its board,
// though they can with any one left out. A jigsaw's regions count as the board, so where they
// alone are at fault it is empty. Where all dots are given, a dot that is left out leaves its cells free.
type Conflict struct {
	Rules []Rule
	Clues []Candidate
	// Partial means that the budget ran out, so some of them may be needless.
	Partial bool
}

// Conflict says why a grid has no solution. It is an error if the grid has one.
func (s Solver) Conflict(ctx context.Context, g Grid) (c Conflict, _ error) {
	if err := checkBudget(s.Budget); err != nil {
		return c, err
	}
	rules, cells, partial, err := s.draftOf(&g).Conflict(ctx)
	if err != nil {
		return c, err
	}
	c.Rules, c.Partial = g.shape.rules(rules), partial
	for _, cell := range cells {
		c.Clues = append(c.Clues, g.shape.candidate(cell, int(g.cells()[cell])-1))
	}
	return c, nil
}

func (s Solver) draftOf(g *Grid) *draft.Draft {
	return &draft.Draft{Set: g.shape.ruleSet(), Model: g.shape.model(), Clues: slices.Clone(g.cells()), Budget: s.work(g.shape)}
}

// SuggestOptions says what [Solver.Suggest] adds. The zero value asks for ten clues, toward a puzzle that is at most [Hard].
type SuggestOptions struct {
	// Kind names a kind of rule to add in place of a clue, such as "thermo", or "kropki" for dots of both colours.
	Kind string
	// Difficulty is that of the finished puzzle.
	Difficulty Difficulty
	// Most is the number of suggestions; 0 is 10.
	Most int
}

// Suggestions is the answer of [Solver.Suggest].
type Suggestions struct {
	Best []Suggestion `json:"suggestions"`
	// Partial means that the budget ran out before all were tried.
	Partial bool `json:"partial"`
}

// Suggestion is a clue or rule to add to a draft, and how far the steps of the difficulty then get.
type Suggestion struct {
	// Add is a clue, as in "r1c2=5", or a rule as our line spells it, as in "thermo@r1c1r1c2".
	Add string `json:"add"`
	// Puzzle is the draft with it.
	Puzzle Grid `json:"puzzle"`
	// Blanks counts the cells that the steps leave. With none, the puzzle is finished.
	Blanks int `json:"blanks"`
	// Candidates counts the digits that the steps leave in those cells.
	Candidates int `json:"candidates_left"`
	// Rating is that of the hardest step that they take.
	Rating Rating `json:"rating"`
	// Solutions counts the solutions up to 1,000. It is 0 if that cost too much.
	Solutions int `json:"solutions"`
}

// Suggest ranks the clues, or rules of a kind, that keep a solution. Those that finish the puzzle at
// the difficulty come first, then those after which its steps leave the fewest candidates, and last those
// that make it too easy. A puzzle that those steps solve already gets none. The budget is for the whole answer.
//
// A rule is tried if it holds in one of a dozen solutions, or if its kind has few others.
// Lines and cages have up to four cells, and bend at most once.
func (s Solver) Suggest(ctx context.Context, g Grid, o SuggestOptions) (Suggestions, error) {
	goal, err := o.goal(g.shape)
	if err := cmp.Or(err, checkBudget(s.Budget), g.Validate()); err != nil {
		return Suggestions{}, err
	}
	if !g.shape.IsVariant() && goal.Kinds == nil { // a classic puzzle has ratings of its own
		rater := borrowRater(ctx, g.shape, 0)
		defer rater.giveBack()
		goal.Classic = rater.Rater
	}
	best, partial, err := s.draftOf(&g).Suggest(ctx, goal)
	if err != nil {
		return Suggestions{}, err
	}
	found := Suggestions{Best: []Suggestion{}, Partial: partial}
	for _, b := range best {
		add := fmt.Sprintf("%v=%c", g.shape.cell(b.Cell), symbols[b.Clues[b.Cell]])
		if b.Rule.Kind != "" {
			add = g.shape.rule(b.Rule).String()
		}
		found.Best = append(found.Best, Suggestion{add, gridOf(shapeOf(b.Set), b.Clues), b.Blanks, b.Candidates, Rating(b.Rating), b.Solutions})
	}
	return found, nil
}

func (o SuggestOptions) goal(shape Shape) (goal draft.Goal, err error) {
	const usual, most = 10, 1000
	if o.Most < 0 || o.Most > most {
		return goal, fmt.Errorf("%d suggestions are not possible: ask for 1 to %d", o.Most, most)
	}
	d := cmp.Or(o.Difficulty, Difficulty{Max: Hard.Difficulty().Max})
	goal = draft.Goal{MinRating: int(d.Min), MaxRating: cmp.Or(int(d.Max), deduce.MaxRating-1), Most: cmp.Or(o.Most, usual)}
	if kind := strings.ToLower(o.Kind); kind != "" && kind != "clue" {
		goal.Kinds, err = rule.KindsNamed(kind)
		err = cmp.Or(err, shape.refuseSeveralGrids("takes rules"))
	}
	return goal, err
}

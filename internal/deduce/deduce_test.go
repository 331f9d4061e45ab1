package deduce

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// A puzzle is random primitives that hold in a solution, which need not be the only one.
// Its rules are of a kind that the package has never heard of.
type puzzle struct {
	*rule.Model
	rules           []rule.Rule
	clues, solution []uint8
	board           board.Board
	random          *rand.Rand
}

func randomPuzzle(t testing.TB, seed int) *puzzle {
	t.Helper()
	boards := [][2]int{{3, 3}, {2, 3}, {3, 3}, {1, 5}, {3, 3}, {2, 2}, {3, 3}, {2, 4}, {3, 3}, {2, 5}, {3, 3}}
	b := board.Board{BoxRows: boards[seed%len(boards)][0], BoxCols: boards[seed%len(boards)][1]}
	p := &puzzle{Model: rule.Set{Board: b}.Compile(), board: b, clues: make([]uint8, b.Cells()), random: rand.New(rand.NewPCG(1, uint64(seed)))}
	for i, digit := range p.random.Perm(b.Size()) {
		p.clues[i*b.Size()] = uint8(digit + 1)
	}
	skip := p.random.IntN(200)
	if err := solve.Open(p.Model).Solutions(t.Context(), solve.Assumptions{Clues: p.clues}, solve.DefaultBudget, func(digits []uint8) bool {
		p.solution, skip = slices.Clone(digits), skip-1
		return skip > 0
	}); err != nil {
		t.Fatal(err)
	}
	adders := []func(){p.addJigsaw, p.addCages, p.addSums, p.addPairs, p.addRunsAndGroups, p.addSandwiches, p.addNovelties}
	for _, add := range adders {
		if p.random.IntN(3) == 0 {
			add()
		}
	}
	clear(p.clues)
	for _, cell := range p.random.Perm(b.Cells())[:b.Cells()*p.random.IntN(45)/100] {
		p.clues[cell] = p.solution[cell]
	}
	return p
}

func (p *puzzle) add(c rule.Constraint) { p.Constraints = append(p.Constraints, c) }

func (p *puzzle) group(cells ...int) rule.Group {
	p.rules = append(p.rules, rule.Rule{Kind: "novelty", Cells: cells})
	return rule.Group{Rule: len(p.rules) - 1, Cells: cells}
}

// walk returns some cells near each other, from one on, that pass a test.
func (p *puzzle) walk(cell, most int, ok func(cells []int, next int) bool) []int {
	cells := []int{cell}
	for range 4 * most {
		next, onBoard := p.board.Step(cells[len(cells)-1], p.random.IntN(3)-1, p.random.IntN(3)-1)
		if onBoard && len(cells) < most && !slices.Contains(cells, next) && ok(cells, next) {
			cells = append(cells, next)
		}
	}
	return cells
}

func (p *puzzle) differs(cells []int, next int) bool {
	return p.digits(cells)&p.digits([]int{next}) == 0
}

func (p *puzzle) digits(cells []int) (set uint32) {
	for _, cell := range cells {
		set |= 1 << (p.solution[cell] - 1)
	}
	return set
}

func (p *puzzle) addSum(cells, weights []int) {
	u := rule.Sum{Group: p.group(cells...), Weights: weights}
	for i, cell := range cells {
		u.Total += weights[i] * int(p.solution[cell])
	}
	p.add(&u)
}

func (p *puzzle) addJigsaw() {
	regions := p.Grids[0].Regions
	p.Houses = slices.Clone(p.Houses)
	for _, region := range regions {
		p.Houses[region] = p.group(slices.Clone(p.Houses[region].Cells)...)
	}
	for range len(regions) {
		one, other := p.Houses[regions[p.random.IntN(p.Size)]].Cells, p.Houses[regions[p.random.IntN(p.Size)]].Cells
		i := p.random.IntN(p.Size)
		j := slices.IndexFunc(other, func(cell int) bool { return p.solution[cell] == p.solution[one[i]] })
		one[i], other[j] = other[j], one[i]
	}
}

func (p *puzzle) addCages() {
	caged := make([]bool, len(p.solution))
	for cell := range caged {
		if caged[cell] {
			continue
		}
		cells := p.walk(cell, 2+p.random.IntN(5), func(cells []int, next int) bool { return !caged[next] && p.differs(cells, next) })
		for _, cell := range cells {
			caged[cell] = true
		}
		if len(cells) > 1 || p.random.IntN(4) == 0 {
			p.addSum(cells, slices.Repeat([]int{1}, len(cells)))
			p.add(&rule.Distinct{Group: p.Constraints[len(p.Constraints)-1].Scope()})
		}
	}
}

func anyCell([]int, int) bool { return true }

func (p *puzzle) addSums() {
	for range p.Size {
		cells := p.walk(p.random.IntN(len(p.solution)), 2+p.random.IntN(5), anyCell)
		weights := slices.Repeat([]int{1}, len(cells))
		for range p.random.IntN(3) {
			weights[p.random.IntN(len(cells))] = []int{-1, -1, -1, -10, 2}[p.random.IntN(5)]
		}
		p.addSum(cells, weights)
	}
}

// addPairs relates the cells of lines, or a line's first cell to the others, by random tables.
func (p *puzzle) addPairs() {
	for range p.Size {
		g, stride := p.group(p.walk(p.random.IntN(len(p.solution)), 2+p.random.IntN(4), anyCell)...), p.random.IntN(2)
		for i, to := range g.Cells[1:] {
			from, r := g.Cells[i*stride], &rule.Relation{Allowed: [2][]uint32{make([]uint32, p.Size), make([]uint32, p.Size)}}
			for x := range p.Size {
				for y := range p.Size {
					if p.random.IntN(4) == 0 || x+1 == int(p.solution[from]) && y+1 == int(p.solution[to]) {
						r.Allowed[0][x] |= 1 << y
						r.Allowed[1][y] |= 1 << x
					}
				}
			}
			p.add(&rule.Pair{Group: rule.Group{Rule: g.Rule, Cells: []int{from, to}}, Relation: r})
		}
	}
}

func (p *puzzle) addRunsAndGroups() {
	for range 3 * p.Size {
		cells := p.walk(p.random.IntN(len(p.solution)), 2+p.random.IntN(3), p.differs)
		set, g := p.digits(cells), p.group(cells...)
		if p.add(&rule.Distinct{Group: g}); len(cells) > 1 && greatest(set)-least(set) < len(cells) {
			p.add(&rule.Run{Group: g})
		}
		p.Candidates[cells[0]] &= set | p.random.Uint32()
	}
}

func (p *puzzle) addSandwiches() {
	for _, house := range p.Houses[:2*p.Size] {
		total, inside := 0, false
		for _, cell := range house.Cells {
			if digit := int(p.solution[cell]); digit == 1 || digit == p.Size {
				inside = !inside
			} else if inside {
				total += digit
			}
		}
		if p.random.IntN(2) == 0 {
			p.add(&rule.SandwichSum{Group: p.group(house.Cells...), Total: total})
		}
	}
}

// notLeast is a constraint that no engine knows: its first cell is greater than some other.
type notLeast struct{ rule.Group }

func (o notLeast) CanHold(digits []uint8, _ int) bool {
	first := digits[o.Cells[0]]
	return first == 0 || slices.ContainsFunc(o.Cells[1:], func(cell int) bool { return digits[cell] < first })
}

func (notLeast) Narrow(candidates []uint32) bool {
	var others uint32
	for _, digits := range candidates[1:] {
		others |= digits
	}
	candidates[0] &^= rule.AllDigits(least(others))
	return candidates[0] != 0
}

func (p *puzzle) addNovelties() {
	for range 2 * p.Size {
		cells := p.walk(p.random.IntN(len(p.solution)), 3, anyCell)
		if o := (notLeast{p.group(cells...)}); o.CanHold(p.solution, p.Size) {
			p.add(o)
		}
	}
}

// names has no letter but those of a rule's kind, and templates lose theirs.
func (p *puzzle) names() Names {
	letters := regexp.MustCompile(`%(\[\d\])?s|\pL`)
	erase := func(template string) string {
		return letters.ReplaceAllStringFunc(template, func(match string) string {
			if match[0] == '%' {
				return match
			}
			return ""
		})
	}
	number := func(n int) string { return fmt.Sprint("#", n) }
	return Names{Words: logic.Words{Symbols: []rune("1234567890")[:p.Size], Translate: erase}, Cell: number, House: number, Rules: p.rules}
}

func (p *puzzle) checkStep(t *testing.T, step Step) {
	t.Helper()
	for _, m := range step.Remove {
		if m.Digits&p.digits([]int{m.Cell}) != 0 {
			t.Fatalf("%+v removes a true candidate", step)
		}
	}
	if len(step.Place) > 0 && step.Place[0].Digits != p.digits([]int{step.Place[0].Cell}) || len(step.Place) == 0 == (len(step.Remove) == 0) {
		t.Fatalf("%+v is wrong, or does not do one thing", step)
	}
	if step.Text == "" || untranslated.MatchString(kindName.ReplaceAllString(step.Text, "")) {
		t.Fatalf("%s has words outside its templates: %q", step.Technique, step.Text)
	}
}

var untranslated, kindName = regexp.MustCompile(`\pL`), regexp.MustCompile(`(?i)novelty`)

func trialCount() int {
	if testing.Short() {
		return 40
	}
	return 150
}

func TestNoStepIsLong(t *testing.T) {
	for seed := range trialCount() {
		p := randomPuzzle(t, seed)
		names := p.names()
		names.Words.Translate = nil
		names.House = func(house int) string { return fmt.Sprint("house ", house) }
		s := Standard().Solver(p.Model)
		tutor := &tutor{Solver: s, names: names}
		s.Solves(p.clues, []int{0, 12, 23, 44}[seed%4])
		for _, number := range Standard().numbersUpTo(expertRating) {
			s.forget()
			deductions := s.deductions(number)
			for _, d := range deductions[:min(len(deductions), 3)] {
				if step := tutor.step(d.split()[0]); len(strings.Fields(step.Text)) > MostWords {
					t.Errorf("seed %d: %s takes %d words: %s", seed, step.Technique, len(strings.Fields(step.Text)), step.Text)
				}
			}
		}
	}
}

func (l *Ladder) numbersUpTo(rating int) (numbers []int) {
	for number, r := range l.rungs {
		if r.rating <= rating {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// Each rung runs alone in positions along the way, where easier steps may be open.
func TestNoStepIsWrong(t *testing.T) {
	found := make([]bool, len(Standard().rungs))
	for seed := range trialCount() {
		p := randomPuzzle(t, seed)
		s := Standard().Solver(p.Model)
		tutor := &tutor{Solver: s, names: p.names()}
		limit := []int{0, 12, 23, 30, 44, expertRating}[seed%6]
		s.Solves(p.clues, limit)
		for number, r := range Standard().rungs {
			if r.rating > expertRating && (limit < expertRating || found[number] || s.blanks > 50) {
				continue
			}
			s.forget()
			deductions := s.deductions(number)
			for _, d := range deductions[:min(len(deductions), 3)] {
				p.checkStep(t, tutor.step(d.split()[0]))
			}
			for _, d := range deductions {
				found[number] = true
				if slices.ContainsFunc(d.conclusions, func(c conclusion) bool { return c.keep&p.digits([]int{c.cell}) == 0 }) {
					t.Fatalf("seed %d: %s at %d is wrong", seed, r.technique, r.rating)
				}
			}
		}
	}
	for number, r := range Standard().rungs {
		if !found[number] && !testing.Short() {
			t.Errorf("%s at %d was never found", r.technique, r.rating)
		}
	}
}

func TestFindsAnotherAgreesWithTheSolver(t *testing.T) {
	outcomes := map[bool]int{}
	for seed := range trialCount() {
		p, solutions := randomPuzzle(t, seed), 0
		if err := solve.Open(p.Model).Solutions(t.Context(), solve.Assumptions{Clues: p.clues}, solve.DefaultBudget, func([]uint8) bool {
			solutions++
			return solutions < 2
		}); err != nil {
			t.Fatal(err)
		}
		s := Standard().Solver(p.Model)
		s.Solution = p.solution
		s.Solves(p.clues, mediumRating)
		before := slices.Clone(s.candidates)
		found := s.FindsAnother(unlimited)
		if outcomes[found]++; found != (solutions == 2) || !slices.Equal(s.candidates, before) {
			t.Fatalf("seed %d: found another of %d solutions: %v, or changed the position", seed, solutions, found)
		}
	}
	if len(outcomes) < 2 {
		t.Errorf("all searches ended one way: %v", outcomes)
	}
}

// Single steps of every rung, in a random order, must end where Solves does.
func TestOrderMakesNoDifference(t *testing.T) {
	for seed := range trialCount() {
		p := randomPuzzle(t, seed)
		top := p.random.IntN(len(Standard().rungs) - 5)
		limit, s := Standard().rungs[top].rating, Standard().Solver(p.Model)
		s.Solves(p.clues, limit)
		want := slices.Clone(s.candidates)
		s.start(p.clues)
		for progress := true; progress; {
			progress = false
			for _, number := range p.random.Perm(len(Standard().rungs)) {
				// Contradictions are slow, so they wait until all else is done.
				if r := Standard().rungs[number]; r.rating > limit || r.rating > expertRating {
					continue
				}
				if found := s.deductions(number); len(found) > 0 {
					s.carryOut(found[p.random.IntN(len(found))])
					progress = true
				}
			}
			for number := 0; number < len(Standard().rungs) && Standard().rungs[number].rating <= limit && !progress; number++ {
				s.nextCell = p.random.IntN(len(want))
				progress = s.sweep(number)
			}
		}
		if !slices.Equal(s.candidates, want) {
			t.Fatalf("seed %d: the steps up to %d end in %x, and Solves in %x", seed, limit, s.candidates, want)
		}
	}
}

// A trial with no limit takes its steps in the quickest order, and must end as one in rounds does.
func TestTrialsEndAlikeInAnyOrder(t *testing.T) {
	outcomes := map[bool]int{}
	for seed := range trialCount() {
		p := randomPuzzle(t, seed)
		s, rungs := Standard().Solver(p.Model), Standard().upTo[[]int{mediumRating, hardRating}[seed%2]]
		s.Solves(p.clues, hardRating)
		s.before, s.harmless = slices.Clone(s.candidates), make([]uint32, len(p.clues))
		for _, cell := range p.random.Perm(len(p.clues))[:8] {
			for digits := s.before[cell]; digits != 0 && digits < filled; digits &= digits - 1 {
				fails := s.fails(cell, digits&-digits, rungs, unlimited)
				if outcomes[fails]++; fails != s.fails(cell, digits&-digits, rungs, unlimited-1) {
					t.Fatalf("seed %d: the trials of %d in cell %d differ", seed, least(digits), cell)
				}
			}
		}
	}
	if len(outcomes) < 2 {
		t.Errorf("all trials ended one way: %v", outcomes)
	}
}

// A trial that repeats an earlier one must end as a fresh one does, as the position loses candidates.
func TestRepeatedTrialsEndAsFreshOnes(t *testing.T) {
	outcomes := map[bool]int{}
	for seed := range trialCount() / 2 {
		p := randomPuzzle(t, seed)
		s, rounds := Standard().Solver(p.Model), []int{2, 3, 4, mostRounds}[seed%4]
		s.Solves(p.clues, mediumRating)
		cells := p.random.Perm(len(p.clues))
		for _, narrowed := range cells[:12] {
			s.before, s.harmless = slices.Clone(s.candidates), make([]uint32, len(p.clues))
			for _, cell := range cells[8:16] {
				for digits := s.before[cell]; digits != 0 && digits < filled; digits &= digits - 1 {
					survives := s.survives(cell, digits&-digits, rounds)
					if outcomes[survives]++; survives == s.fails(cell, digits&-digits, Standard().upTo[mediumRating], rounds) {
						t.Fatalf("seed %d: the trials of %d in cell %d differ", seed, least(digits), cell)
					}
				}
			}
			wrong := s.Candidates(narrowed) &^ p.digits([]int{narrowed})
			s.apply(conclusion{cell: narrowed, keep: ^(wrong & -wrong)})
			s.Resume(mediumRating)
		}
	}
	if len(outcomes) < 2 {
		t.Errorf("all trials ended one way: %v", outcomes)
	}
}

func TestRateSolvesAndStepsAgree(t *testing.T) {
	var s *Solver
	for seed := range trialCount() / 2 {
		p := randomPuzzle(t, seed)
		if s == nil {
			s = Standard().Solver(p.Model)
		}
		s.Load(p.Model)
		limit := []int{12, 23, 44, 62}[seed%4]
		for s.Solves(p.clues, limit); s.blanks > 0; s.Resume(limit) {
			if cell := p.random.IntN(len(p.clues)); s.candidates[cell] < filled {
				p.clues[cell] = p.solution[cell]
				s.Add(cell, p.solution[cell])
			}
		}
		r := s.Rate(p.clues, MaxRating)
		if !r.Solved || r.ER > limit || r.ED > r.EP || r.EP > r.ER || !s.Solves(p.clues, r.ER) || s.Solves(p.clues, r.ER-1) {
			t.Fatalf("seed %d: %+v disagrees with Solves up to %d", seed, r, limit)
		}
		hardest := 0
		for step := range s.Steps(p.clues, nil, p.solution, p.names()) {
			p.checkStep(t, step)
			hardest = max(hardest, step.Rating)
		}
		if hardest != r.ER || !s.solved() {
			t.Fatalf("seed %d: the hardest step is %d, and the rating %d", seed, hardest, r.ER)
		}
	}
}

// The sets of more than a few digits are not listed on the largest boards.
func TestLargeBoard(t *testing.T) {
	b := board.Board{BoxRows: 5, BoxCols: 5}
	p := &puzzle{Model: rule.Set{Board: b}.Compile(), board: b, random: rand.New(rand.NewPCG(2, 5))}
	for cell := range b.Cells() {
		row, col := b.RowCol(cell)
		p.solution = append(p.solution, uint8((row*5+row/5+col)%25+1))
		p.clues = append(p.clues, p.solution[cell]*uint8(p.random.IntN(5)/4))
	}
	p.addCages()
	p.addSums()
	p.addSandwiches()
	s := Standard().Solver(p.Model)
	s.Solves(p.clues, hardRating)
	for cell := range p.solution {
		if s.Candidates(cell)&p.digits([]int{cell}) == 0 || s.Candidates(cell) == s.all {
			t.Fatalf("cell %d has %b, and its digit is %d", cell, s.Candidates(cell), p.solution[cell])
		}
	}
}

func TestBudgetAndStop(t *testing.T) {
	model := rule.Set{Board: board.Classic}.Compile()
	for name, set := range map[string]func(*Solver){
		"budget": func(s *Solver) { s.Budget = 1000 },
		"stop":   func(s *Solver) { s.Stop = func() bool { return true } },
	} {
		s := Standard().Solver(model)
		if r := s.Rate(nil, MaxRating); r.Hardest != Guess || s.GaveUp() {
			t.Errorf("an empty grid is %+v", r)
		}
		set(s)
		if r := s.Rate(nil, MaxRating); r.Hardest == Guess || r.Solved || !s.GaveUp() {
			t.Errorf("with a %s it is %+v", name, r)
		}
	}
}

func TestSolvesDoesNotAllocate(t *testing.T) {
	for seed := range 20 {
		p := randomPuzzle(t, seed)
		s := Standard().Solver(p.Model)
		if n := testing.AllocsPerRun(2, func() { s.Load(p.Model); s.Solves(p.clues, hardRating) }); n > 0 {
			t.Errorf("seed %d: %v allocations", seed, n)
		}
	}
}

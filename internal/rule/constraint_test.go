package rule_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// between reads the two ends of a line first, and then the cells that must lie strictly between them.
type between struct{}

func (between) Start() (ends [2]int) { return ends }
func (between) Accepts([2]int) bool  { return true }
func (between) Next(ends [2]int, digit int) ([2]int, bool) {
	if ends[0] == 0 {
		return [2]int{digit, 0}, true
	}
	if ends[1] == 0 {
		return [2]int{min(ends[0], digit), max(ends[0], digit)}, true
	}
	return ends, ends[0] < digit && digit < ends[1]
}

// xSum says that the first X digits add to a total, where X is the first.
type xSum struct{ total int }

type xSumState struct{ left, sum int }

func (xSum) Start() xSumState           { return xSumState{} }
func (m xSum) Accepts(s xSumState) bool { return s == xSumState{0, m.total} }
func (m xSum) Next(s xSumState, digit int) (xSumState, bool) {
	switch {
	case s.sum == 0:
		s = xSumState{digit - 1, digit}
	case s.left > 0:
		s = xSumState{s.left - 1, s.sum + digit}
	}
	return s, s.sum <= m.total
}

// skyscraper counts the digits that are greater than all before them.
type skyscraper struct{ seen int }

type skyline struct{ tallest, seen int }

func (skyscraper) Start() skyline           { return skyline{} }
func (m skyscraper) Accepts(s skyline) bool { return s.seen == m.seen }
func (skyscraper) Next(s skyline, digit int) (skyline, bool) {
	if digit > s.tallest {
		s = skyline{digit, s.seen + 1}
	}
	return s, true
}

// A trial is a kind of rule, with a plain definition that owes nothing to its constraint.
type trial struct {
	name    string
	compile func(r rule.Rule, b *rule.Builder)
	holds   func(digits []int, value int) bool
}

func total(digits []int) (sum int) {
	for _, digit := range digits {
		sum += digit
	}
	return sum
}

// exactTrials may list a cell twice. If they do not, they narrow to just the digits of their ways.
var exactTrials = []trial{
	{"between", func(r rule.Rule, b *rule.Builder) { rule.AddAutomaton(b, r.Cells, between{}) }, func(d []int, _ int) bool {
		return slices.Min(d[2:]) > min(d[0], d[1]) && slices.Max(d[2:]) < max(d[0], d[1])
	}},
	{"x-sum", func(r rule.Rule, b *rule.Builder) { rule.AddAutomaton(b, r.Cells, xSum{r.Value}) }, func(d []int, value int) bool {
		return d[0] <= len(d) && total(d[:d[0]]) == value
	}},
	{"skyscraper", func(r rule.Rule, b *rule.Builder) { rule.AddAutomaton(b, r.Cells, skyscraper{r.Value}) }, func(d []int, value int) bool {
		for i := range d {
			if i == 0 || d[i] > slices.Max(d[:i]) {
				value--
			}
		}
		return value == 0
	}},
	{"between-with-gap", func(r rule.Rule, b *rule.Builder) { b.Between(r.Cells, 2+r.Value%3) }, func(d []int, value int) bool {
		last := len(d) - 1
		low, high := min(d[0], d[last]), max(d[0], d[last])
		return high-low >= 2+value%3 && low < slices.Min(d[1:last]) && slices.Max(d[1:last]) < high
	}},
}

var otherTrials = []trial{
	{"restriction", func(r rule.Rule, b *rule.Builder) { b.Restrict(r.Cells[0], func(d int) bool { return d < r.Value }) },
		func(d []int, value int) bool { return d[0] < value }},
	{"distinct", func(r rule.Rule, b *rule.Builder) { b.Distinct(r.Cells[:3]...) },
		func(d []int, _ int) bool { return d[0] != d[1] && d[1] != d[2] && d[0] != d[2] }},
	{"pair", func(r rule.Rule, b *rule.Builder) {
		b.Pair(r.Cells[0], r.Cells[1], func(x, y int) bool { return x+2*y == r.Value })
	}, func(d []int, value int) bool { return d[0]+2*d[1] == value }},
	{"sum", func(r rule.Rule, b *rule.Builder) { b.Sum(r.Cells, []int{3, -2, 1, 1, -1}, r.Value) },
		func(d []int, value int) bool { return 3*d[0]-2*d[1]+d[2]+d[3]-d[4] == value }},
	{"run", func(r rule.Rule, b *rule.Builder) { b.Run(r.Cells[:3]) }, func(d []int, _ int) bool {
		sorted := slices.Sorted(slices.Values(d[:3]))
		return sorted[1] == sorted[0]+1 && sorted[2] == sorted[0]+2
	}},
	{"filling", func(r rule.Rule, b *rule.Builder) { b.Sandwich(r.Cells, r.Value) }, func(d []int, value int) bool {
		one, five := slices.Index(d, 1), slices.Index(d, 5)
		return total(d[min(one, five)+1:max(one, five)]) == value
	}},
}

func newSet(t *testing.T, b board.Board, rules ...rule.Rule) rule.Set {
	t.Helper()
	set, err := rule.NewSet(b, rules)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// eachWay visits each way to fill the first cells of a grid from their candidates.
func eachWay(candidates []uint32, way []uint8, visit func(way []uint8)) {
	if len(way) == len(candidates) {
		visit(way)
		return
	}
	for digit := range logic.Members(candidates[len(way)]) {
		eachWay(candidates, append(way, uint8(digit+1)), visit)
	}
}

func digitsAt(grid []uint8, cells []int) (digits []int) {
	for _, cell := range cells {
		digits = append(digits, int(grid[cell]))
	}
	return digits
}

// narrow runs each constraint of a model once.
func narrow(m *rule.Model, candidates []uint32) bool {
	for _, c := range m.Constraints {
		var own []uint32
		for _, cell := range c.Scope().Cells {
			own = append(own, candidates[cell])
		}
		if !c.Narrow(own) {
			return false
		}
		for i, cell := range c.Scope().Cells {
			candidates[cell] = own[i]
		}
	}
	return true
}

func TestConstraintsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for number, k := range slices.Concat(exactTrials, otherTrials) {
		rule.RegisterTrial(t, k.name, k.compile)
		isExact, outcomes := number < len(exactTrials), map[bool]int{}
		for round := range 150 {
			r, repeats := rule.Rule{Kind: k.name, Cells: random.Perm(5), Value: random.IntN(10)}, isExact && round%3 == 0
			if repeats {
				r.Cells[random.IntN(2)] = r.Cells[2+random.IntN(3)]
			}
			m := newSet(t, board.Board{BoxRows: 1, BoxCols: 5}, r).Compile()
			candidates, support := make([]uint32, 5), make([]uint32, 5)
			for cell := range candidates {
				candidates[cell] = uint32(1 + random.IntN(31))
			}
			eachWay(candidates, nil, func(way []uint8) {
				var singles []uint32
				for _, digit := range way {
					singles = append(singles, 1<<(digit-1))
				}
				if k.name == "filling" && len(slices.Compact(slices.Sorted(slices.Values(way)))) < 5 {
					return // a sandwich lies in a house
				}
				holds := k.holds(digitsAt(way, r.Cells), r.Value)
				breaks := slices.ContainsFunc(m.Constraints, func(c rule.Constraint) bool { return !c.CanHold(way, 5) })
				if outcomes[holds]++; breaks == holds || narrow(m, slices.Clone(singles)) != holds {
					t.Fatalf("%+v holds in %v: %v, but its constraints disagree", r, way, holds)
				}
				for cell := 0; holds && cell < len(way); cell++ {
					support[cell] |= singles[cell]
				}
			})
			narrowed := slices.Clone(candidates)
			if !narrow(m, narrowed) {
				clear(narrowed)
			}
			for cell := range narrowed {
				if support[cell]&^narrowed[cell] != 0 || isExact && !repeats && support[cell] != narrowed[cell] {
					t.Fatalf("%+v narrows %05b to %05b, and its ways use %05b", r, candidates, narrowed, support)
				}
			}
		}
		if len(outcomes) < 2 {
			t.Errorf("%s always ended one way: %v", k.name, outcomes)
		}
	}
}

var small = board.Board{BoxRows: 2, BoxCols: 2}

func solutions(t *testing.T, set rule.Set) (all [][]uint8) {
	t.Helper()
	if err := solve.Open(set.Compile()).Solutions(t.Context(), solve.Assumptions{}, solve.DefaultBudget, func(digits []uint8) bool {
		all = append(all, slices.Clone(digits))
		return true
	}); err != nil {
		t.Fatal(err)
	}
	return all
}

// An indexing cell's pairs differ from each other, though they have one kind and one value.
func TestPairsOfOneRuleHaveTheirOwnTables(t *testing.T) {
	rule.RegisterTrial(t, "indexing", func(r rule.Rule, b *rule.Builder) {
		first := r.Cells[0]
		for col := 2; col <= b.Size(); col++ {
			b.Pair(first, first+col-1, func(index, digit int) bool { return (index == col) == (digit == 1) })
		}
	})
	set := newSet(t, small, rule.Rule{Kind: "indexing", Cells: []int{0}}, rule.Rule{Kind: "indexing", Cells: []int{8}})
	want := slices.DeleteFunc(solutions(t, newSet(t, small)), func(g []uint8) bool { return g[g[0]-1] != 1 || g[8+g[8]-1] != 1 })
	if got := solutions(t, set); len(got) != len(want) || len(want) == 0 {
		t.Errorf("it has %d solutions, not %d", len(got), len(want))
	}
	tables := map[*rule.Relation]bool{}
	for pair := range rule.Each[*rule.Pair](set.Compile()) {
		tables[pair.Relation] = true
	}
	if len(tables) != 3 {
		t.Errorf("its six pairs have %d tables, not one for each column", len(tables))
	}
}

func TestSolverCountsWithExactTrials(t *testing.T) {
	random, grids, solvable := rand.New(rand.NewPCG(3, 4)), solutions(t, newSet(t, small)), 0
	for _, k := range exactTrials {
		rule.RegisterTrial(t, k.name, k.compile)
		for range 40 {
			r := rule.Rule{Kind: k.name, Value: 1 + random.IntN(7)}
			for range 3 + random.IntN(3) {
				r.Cells = append(r.Cells, random.IntN(16))
			}
			set := newSet(t, small, r)
			want := slices.DeleteFunc(slices.Clone(grids), func(g []uint8) bool { return !k.holds(digitsAt(g, r.Cells), r.Value) })
			if got := solutions(t, set); len(got) != len(want) {
				t.Fatalf("%+v has %d solutions, not %d", r, len(got), len(want))
			}
			solvable += min(len(want), 1)
		}
	}
	if solvable < 10*len(exactTrials) {
		t.Errorf("only %d puzzles had a solution", solvable)
	}
}

func TestAnAutomatonHasHints(t *testing.T) {
	rule.RegisterTrial(t, "x-sum", exactTrials[1].compile)
	set := newSet(t, board.Classic, rule.Rule{Kind: "x-sum", Cells: board.Classic.Ray(0, 0, 1), Value: 9})
	clues := make([]uint8, 81)
	clues[0] = 2
	steps := deduce.Standard().Solver(set.Compile()).List(clues, nil, deduce.Names{
		Words: logic.Words{Symbols: []rune("123456789")}, Rules: set.Rules, House: strconv.Itoa,
		Cell: func(cell int) string { return set.Name(cell) },
	})
	want := "Since r1c1 is 2, the x-sum at r1c1 means that r1c2 is 7."
	if len(steps) == 0 || steps[0].Text != want || steps[0].Technique != "rule-fit" {
		t.Errorf("the steps are %+v, and the first should say %q", steps, want)
	}
	clues[1] = 6
	if got := set.Breaches(clues); len(got) != 1 || !slices.Equal(got[0].Cells, []int{0, 1}) {
		t.Errorf("2 and 6 break %+v", got)
	}
}

// history remembers every digit, so its states multiply with each cell.
type history struct{ salt int }

func (m history) Start() int                      { return m.salt }
func (history) Next(state, digit int) (int, bool) { return state*10 + digit, true }
func (history) Accepts(state int) bool            { return state%7 == 0 }

func TestTooManyStatesAreRefused(t *testing.T) {
	rule.RegisterTrial(t, "history", func(r rule.Rule, b *rule.Builder) { rule.AddAutomaton(b, r.Cells, history{r.Value}) })
	_, err := rule.Parse(board.Classic, "~history@r1c1r1c2r1c3r1c4r1c5r1c6")
	if want := "the history at r1c1 r1c2 r1c3 r1c4 r1c5 r1c6: it is too complex: checking it takes more than 65536 states"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
	var rules []rule.Rule
	for cell := range 150 {
		rules = append(rules, rule.Rule{Kind: "history", Cells: []int{cell % 75, 78, 79, 75 + cell/75}})
	}
	if _, err := rule.NewSet(board.Classic, rules); !strings.Contains(fmt.Sprint(err), "it and the rules before it are too complex") {
		t.Errorf("150 lines of 7,381 states give %v", err)
	}
}

func TestValuesAreOrderedWrittenAndMoved(t *testing.T) {
	rule.RegisterTrial(t, "list", func(rule.Rule, *rule.Builder) {})
	set, err := rule.Parse(small, "~list=3_-1@r1c2~list_2_1@r1c2~list_1_2_2@r1c2~list_2_1@r1c2")
	if want := "~list_1_2_2@r1c2~list_2_1@r1c2~list=3_-1@r1c2"; err != nil || set.String() != want {
		t.Fatalf("got %s and %v, want %s", set, err, want)
	}
	transpose := []int{0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15}
	if moved, err := set.Moved(small, transpose, nil); moved.String() != strings.ReplaceAll(set.String(), "r1c2", "r2c1") {
		t.Errorf("it moves to %s, with %v", moved, err)
	}
	for text, want := range map[string]string{
		"~odd_1@r1c1": "takes no list of values", "~anti_king": `"anti_king" is not one of`, "~list=1_x": `"1_x" is not a whole number`,
		"~list" + strings.Repeat("_1", 20000): "the most is 16384",
	} {
		if _, err := rule.Parse(small, text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20s gives %v, want %s", text, err, want)
		}
	}
}

package rule_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// example is a size of grid, and rules as a puzzle's line has them. They must have a solution.
type example struct {
	size  int
	rules string
}

// checkKind tests all that a kind of rule must do, on a puzzle made for each example, and
// on invented puzzles if it is a variant too. The definition may be nil if package reference has one.
func checkKind(t *testing.T, name string, holds reference.Definition, examples ...example) {
	t.Helper()
	kind, err := rule.KindNamed(name)
	if err != nil || len(examples) == 0 {
		t.Fatalf("%d examples: %v", len(examples), err)
	}
	for _, e := range examples {
		t.Run(strconv.Itoa(e.size)+e.rules, func(t *testing.T) {
			c := kindCheck{t, kind, holds}
			blank, err := sudoku.Parse(strings.Repeat(".", e.size*e.size) + e.rules)
			c.must(err)
			c.fPuzzles(blank) // a draft
			o := sudoku.Options{Shape: blank.Shape()}
			if name == "magic-square" { // whose nine cells the reference solver can judge only when nearly full
				o.Clues = sudoku.ClueRange{Min: 30, Max: 40}
			}
			p := c.generate(o)
			c.counts(p)
			c.puzzle(p)
		})
	}
	t.Run("random", func(t *testing.T) { kindCheck{t, kind, holds}.randomCounts() })
	if slices.Contains(rule.VariantNames(), name) {
		t.Run("invented", func(t *testing.T) {
			c := kindCheck{t, kind, holds}
			c.puzzle(c.generate(sudoku.Options{Variant: name, Difficulty: sudoku.Easy.Difficulty()}))
		})
	}
}

type kindCheck struct {
	*testing.T
	kind  *rule.Kind
	holds reference.Definition
}

func (c kindCheck) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c kindCheck) generate(o sudoku.Options) sudoku.Puzzle {
	o.Seed = "kinds"
	generator, err := sudoku.NewGenerator(o)
	c.must(err)
	p, err := generator.Puzzle(c.Context(), 0)
	c.must(err)
	return p
}

// plainCount counts solutions with the reference solver.
func (c kindCheck) plainCount(set rule.Set, clues []uint8, limit int) int {
	plain := reference.Variant{BoxRows: set.BoxRows, BoxCols: set.BoxCols, Definitions: map[string]reference.Definition{c.kind.Name: c.holds}}
	for _, r := range set.Rules {
		switch r.Kind { // these have definitions for cells that they only imply
		case "anti-diagonal":
			r.Cells = set.Ray(r.Cells[0], 1, 1-2*min(r.Cells[0], 1))
		case "global-entropy":
			for p, q := range set.PairsApart([2]int{1, 1}) {
				plain.Rules = append(plain.Rules, reference.Rule{Kind: r.Kind, Cells: []int{p, p + 1, q - 1, q}})
			}
			continue
		}
		plain.Rules = append(plain.Rules, reference.Rule(r))
	}
	return plain.Count(clues, limit)
}

// counts compares counts on clues from the puzzle's solution, and from classic grids that may break the rules.
func (c kindCheck) counts(p sudoku.Puzzle) {
	const trials, limit = 40, 100
	set, random, rulesMatter := variant.SetOf(p.Grid.Shape()), rand.New(rand.NewPCG(1, 2)), false
	classic := rule.Set{Board: set.Board}
	shape, err := variant.ShapeOf(classic)
	c.must(err)
	generator, err := sudoku.NewGenerator(sudoku.Options{Shape: shape, Seed: "kinds"})
	c.must(err)
	for other, err := range generator.Grids(c.Context(), 0, trials) {
		c.must(err)
		for _, clues := range [][]uint8{p.Solution.Digits(), other.Digits()} {
			for _, cell := range random.Perm(len(clues))[:random.IntN(min(len(clues), 48))] {
				clues[cell] = 0
			}
			g, err := sudoku.NewGrid(p.Grid.Shape(), clues)
			c.must(err)
			want := c.plainCount(set, clues, limit)
			if got, err := sudoku.Count(c.Context(), g, limit); got != want {
				c.Fatalf("%v has %d solutions (%v), but %d by the definition", g, got, err, want)
			}
			if err := g.Validate(); want > 0 && err != nil {
				c.Fatalf("%v has a solution, but %v", g, err)
			}
			rulesMatter = rulesMatter || want != c.plainCount(classic, clues, limit)
		}
	}
	if !rulesMatter {
		c.Error("the example rules out nothing")
	}
}

func (c kindCheck) puzzle(p sudoku.Puzzle) {
	c.isUnique(p.Grid, p.Solution)
	if again, err := sudoku.Parse(p.Grid.String()); again != p.Grid {
		c.Errorf("%v reads back as %v: %v", p.Grid, again, err)
	}
	checkPrompt(c.T, p.Grid)
	c.moves(p)
	c.fPuzzles(p.Grid)
	c.drawing(p.Grid)
	c.hints(p)
}

func (c kindCheck) isUnique(puzzle, solution sudoku.Grid) {
	set := variant.SetOf(puzzle.Shape())
	if c.plainCount(set, puzzle.Digits(), 2) != 1 || c.plainCount(set, solution.Digits(), 2) != 1 {
		c.Errorf("by the definition, %v does not have just the solution %v", puzzle, solution)
	}
}

// moves checks each move that the rules claim to allow. Any but a box's indexer must allow a transposition.
func (c kindCheck) moves(p sudoku.Puzzle) {
	var backward, nextDigits, swapped []int
	for i := range p.Grid.Size() {
		backward, nextDigits, swapped = append(backward, p.Grid.Size()-1-i), append(nextDigits, (i+1)%p.Grid.Size()+1), append(swapped, i)
	}
	swapped[0], swapped[1] = 1, 0
	for _, move := range []sudoku.Transformation{{Transpose: true}, {Rows: backward}, {Cols: backward}, {Rows: swapped}, {Digits: nextDigits}} {
		puzzle, err := move.Apply(p.Grid)
		if err != nil && (!move.Transpose || strings.Contains(err.Error(), "in reading order")) {
			continue
		}
		c.must(err)
		solution, err := move.Apply(p.Solution)
		c.must(err)
		c.isUnique(puzzle, solution)
	}
}

// fPuzzles checks that JSON and links keep the rules, and that only a kind with no key is refused.
func (c kindCheck) fPuzzles(g sudoku.Grid) {
	for _, asLink := range []bool{false, true} {
		text, err := fpuzzles.Encode(fpuzzles.Puzzle{Set: variant.SetOf(g.Shape()), Clues: g.Digits()}, asLink)
		if err != nil && c.kind.FPuzzles == nil {
			continue
		}
		c.must(err)
		record, err := format.Parse(text, format.ReadOptions{})
		if record.Grid != g || record.Comment != "" || record.UnknownRules() != "" {
			c.Errorf("%s reads back as %v, with %q and %q: %v", text, record.Grid, record.Comment, record.UnknownRules(), err)
		}
	}
}

func (c kindCheck) drawing(g sudoku.Grid) {
	set := variant.SetOf(g.Shape())
	if reflect.DeepEqual(set.Scene(), rule.Set{Board: set.Board}.Scene()) {
		c.Errorf("nothing shows the rules of %v", g)
	}
	if text := format.Draw(g, format.DrawOptions{}); c.kind.Compile != nil && !strings.Contains(text, c.kind.Name+": ") {
		c.Errorf("the legend lacks the rule:\n%s", text)
	}
}

func (c kindCheck) hints(p sudoku.Puzzle) {
	solution, placed := p.Solution.Digits(), p.Grid.Clues()
	isTrue := func(x sudoku.Candidate) bool { return int(solution[x.Row*p.Grid.Size()+x.Col]) == x.Digit }
	for step, err := range sudoku.Steps(c.Context(), sudoku.Position{Clues: p.Grid}) {
		c.must(err)
		isWrong := slices.ContainsFunc(step.Remove, isTrue) || slices.ContainsFunc(step.Place, func(x sudoku.Candidate) bool { return !isTrue(x) })
		if isWrong || step.Text == "" || strings.Contains(step.Text, "%!") {
			c.Fatalf("a wrong step in %v: %+v", p.Grid, step)
		}
		placed += len(step.Place)
	}
	if placed != len(solution) {
		c.Errorf("the steps of %v fill %d cells", p.Grid, placed)
	}
}

func TestKindsThatTheReferenceDefines(t *testing.T) {
	for name, e := range map[string]example{
		"anti-king":       {6, "~anti-king"},
		"anti-knight":     {6, "~anti-knight"},
		"arrow":           {6, "~arrow@r1c1r2c2r3c2~arrow=2@r5c1r5c2r4c3r4c4r3c5"},
		"black-dot":       {6, "~black-dot@r1c1r1c2~black-dot=3@r4c4r5c4"},
		"candidates":      {4, "~candidates=5@r1c2"},
		"diagonal":        {6, "~diagonal@r1c6"},
		"even":            {4, "~even@r2c2"},
		"extra-region":    {6, "~extra-region@r2c3r2c4r3c3r3c4"},
		"greater-than":    {4, "~greater-than@r1c2r1c1~greater-than@r2c3r3c3"},
		"jigsaw":          {4, "~jigsaw@r1c1r1c2r1c3r2c1~jigsaw@r1c4r2c2r2c3r2c4~jigsaw@r3c1r3c2r4c1r4c2~jigsaw@r3c3r3c4r4c3r4c4"},
		"killer":          {6, "~killer=9@r2c3r2c4r3c4~killer@r4c1r5c1r5c2"},
		"little-killer":   {6, "~little-killer=9@r3c1r2c2r1c3"},
		"maximum":         {6, "~maximum@r2c2~maximum@r2c3"},
		"minimum":         {6, "~minimum@r1c1"},
		"negative-ratio":  {6, "~negative-ratio~black-dot@r1c1r1c2"},
		"negative-xv":     {6, "~negative-xv~xv=5@r1c1r1c2"},
		"non-consecutive": {6, "~non-consecutive"},
		"odd":             {4, "~odd@r2c2"},
		"palindrome":      {6, "~palindrome@r2c2r3c3r4c4"},
		"sandwich":        {6, "~sandwich=5@r1c1r1c2r1c3r1c4r1c5r1c6~sandwich@r1c2r2c2r3c2r4c2r5c2r6c2"},
		"thermo":          {6, "~thermo@r1c1r2c2r3c3"},
		"whispers":        {6, "~whispers@r1c1r2c2r3c3~whispers=2@r5c1r5c2"},
		"white-dot":       {6, "~white-dot@r1c1r1c2~white-dot=3@r4c4r5c4"},
		"windoku":         {9, "~windoku"},
		"xv":              {6, "~xv=5@r1c1r1c2~xv=10@r4c4r5c4"},
	} {
		t.Run(name, func(t *testing.T) { checkKind(t, name, nil, e) })
	}
}

func TestEveryKindHasItsWordsATestAndARowInTheManual(t *testing.T) {
	read := func(pattern string) (text string) {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			content, _ := os.ReadFile(path) // what is unread is reported as missing
			text += string(content)
		}
		return text
	}
	tests, manual := read("kind*_test.go"), read("../../docs/rules.md")
	for _, kind := range rule.Kinds() {
		if kind.Noun == "" || kind.Compile != nil && !strings.HasSuffix(kind.About, ".") {
			t.Errorf("%s lacks a noun or a sentence", kind.Name)
		}
		if !strings.Contains(tests, strconv.Quote(kind.Name)) {
			t.Errorf("no test calls checkKind for %s", kind.Name)
		}
		if !regexp.MustCompile("(?m)^\\|.*`" + kind.Name + "`").MatchString(manual) {
			t.Errorf("docs/rules.md has no row for %s", kind.Name)
		}
	}
	for _, w := range rule.Wordings() {
		if _, err := regexp.Compile(w.Pattern); err != nil || w.Pattern != strings.ToLower(w.Pattern) {
			t.Errorf("the wording %s is no pattern, or has an unknown phrase: %v", w.Pattern, err)
		}
	}
}

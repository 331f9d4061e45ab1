package logic

import (
	"fmt"

	"regexp"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/reference"
)

func wordsFor(r *Rater) Words {
	return Words{Symbols: []rune("123456789ABCDEFGHIJKLMNOP")[:r.Geometry().Size]}
}

// eachPosition follows the scale's hints through the rated puzzles and some of other
// shapes. It stops wherever singles fail, and now and then where they do not.
func eachPosition(t *testing.T, use func(r *Rater, solution []uint8)) {
	t.Helper()
	follow := func(r *Rater, cells, solution []uint8) {
		r.Start(cells, cells, nil)
		for step := 0; ; step++ {
			d := r.Next(scale)
			if d == nil {
				return
			}
			d = d.clone()
			if d.Rating > nakedSingleRating || step%20 == 0 {
				use(r, solution)
			}
			r.Apply(d)
		}
	}
	r := NewRater(geom.Of(3, 3))
	for _, row := range ownRows(t) {
		if row.er <= 72 {
			follow(r, row.cells, reference.Solutions(3, 3, row.cells, 1)[0])
		}
	}
	puzzles := 0
	eachPuzzle(t, func(r *Rater, cells, solution []uint8) {
		puzzles++
		if puzzles%8 == 0 || r.Geometry().Size > 9 && puzzles%2 == 0 {
			follow(r, cells, solution)
		}
	})
}

// Each entry runs by itself, so also where an easier technique would have come first.
func TestEveryEntryIsSound(t *testing.T) {
	found, positions := map[*Entry]int{}, 0
	eachPosition(t, func(r *Rater, solution []uint8) {
		positions++
		r.Budget = 2e6
		defer func() { r.Budget = 0 }()
		for _, e := range Table() {
			if e.technique >= Nishio && positions%16 != 0 {
				continue // forcing chains are slow, and apply nearly everywhere
			}
			all := r.All([]*Entry{e})
			gaveUp := r.GaveUp()
			for _, d := range all {
				checkStep(t, r, e, d, solution)
			}
			found[e] += len(all)
			first := r.Next([]*Entry{e})
			if first != nil {
				checkStep(t, r, e, first, solution)
			}
			if !gaveUp && !r.GaveUp() && (first == nil) != (all == nil) {
				t.Fatalf("%v: %s lists %d steps, but its first is %+v", r.cells, e.Name, len(all), first)
			}
		}
	})
	for _, e := range Table() {
		if found[e] == 0 {
			t.Errorf("%s was never found, so nothing checked it: add a puzzle that has it", e.Name)
		}
	}
}

var (
	verbs     = regexp.MustCompile(`%(\[\d\])?s`)
	cellNames = regexp.MustCompile(`r\d+c\d+`)
)

func checkStep(t *testing.T, r *Rater, e *Entry, d *Deduction, solution []uint8) {
	t.Helper()
	removesTrue := slices.ContainsFunc(d.Remove, func(m Marks) bool { return m.Digits&bit(int(solution[m.Cell])-1) != 0 })
	if removesTrue || d.Places && int(solution[d.Place.Cell]) != d.Place.Digit+1 {
		t.Fatalf("%v: %s is unsound: %+v", r.cells, e.Name, d)
	}
	if d.Entry != e || d.Technique != e.technique || d.Rating < e.Rating || len(r.Evidence(d)) == 0 {
		t.Fatalf("%v: %s gives %+v", r.cells, e.Name, d)
	}
	if (d.Form == CellForcing || d.Form == RegionForcing) && len(d.Chains) < 2 {
		t.Fatalf("%v: %s has only one case: %+v", r.cells, e.Name, d)
	}
	w := wordsFor(r)
	if text := r.Explain(d, w); !strings.HasSuffix(text, ".") || strings.Contains(text, "%!") {
		t.Fatalf("%v: %s says %q", r.cells, e.Name, text)
	}
	// In a language with no words, any that are left were not in a template.
	w.Translate = func(template string) string { return strings.Join(verbs.FindAllString(template, -1), " ") }
	if text := cellNames.ReplaceAllString(r.Explain(d, w), ""); text != strings.ToUpper(text) {
		t.Fatalf("%s has words that cannot be translated: %q", e.Name, text)
	}
}

// plainNakedPairs tries every two cells of every house.
func plainNakedPairs(v View) (removals []string) {
	for _, house := range v.Houses {
		for i, a := range house {
			for _, b := range house[:i] {
				pair := v.Candidates(int(a))
				if count(pair) != 2 || v.Candidates(int(b)) != pair {
					continue
				}
				var remove []Marks
				for _, cell := range house {
					if digits := v.Candidates(int(cell)) & pair; digits != 0 && cell != a && cell != b {
						remove = append(remove, Marks{int(cell), digits})
					}
				}
				if remove != nil {
					removals = append(removals, fmt.Sprint(remove))
				}
			}
		}
	}
	slices.Sort(removals)
	return slices.Compact(removals)
}

func TestAllMissesNothingAndChangesNothing(t *testing.T) {
	pairs := 0
	eachPosition(t, func(r *Rater, _ []uint8) {
		before := r.Explain(r.Next(scale), wordsFor(r))
		var got []string
		for _, d := range r.All([]*Entry{Lookup("naked-pair")}) {
			got = append(got, fmt.Sprint(d.Remove))
		}
		slices.Sort(got)
		pairs += len(got)
		if want := plainNakedPairs(r.view()); !slices.Equal(got, want) {
			t.Fatalf("%v: got the pairs %v, want %v", r.cells, got, want)
		}
		if after := r.Explain(r.Next(scale), wordsFor(r)); after != before {
			t.Fatalf("%v: listing steps changed the hint from %q to %q", r.cells, before, after)
		}
	})
	if pairs == 0 {
		t.Error("no position had a naked pair")
	}
}

func TestOnlyWhatIsAskedForIsUsed(t *testing.T) {
	cells := cellsOf("697.....2..1972.63..3..679.912...6.737426.95.8657.9.241486932757.9.24..6..68.7..9")
	r := NewRater(geom.Of(3, 3))
	r.Start(cells, cells, nil)
	skyscraper, chain := Lookup("example-skyscraper"), Lookup("x-chain")
	if slices.Contains(Scale(), skyscraper) || r.Next(nil) != nil {
		t.Error("a technique is used unasked")
	}
	for _, list := range [][]*Entry{{skyscraper, chain}, {chain, skyscraper}} {
		if d := r.Next(list); d == nil || d.Entry != list[0] {
			t.Errorf("with %s first, got %+v", list[0].Name, d)
		}
		if all := r.All(list); len(all) < 2 || all[0].Entry != list[0] || all[len(all)-1].Entry != list[1] {
			t.Errorf("with %s first, the list is %+v", list[0].Name, all)
		}
	}
	r.Budget = 1
	if list := []*Entry{skyscraper}; r.Next(list) != nil || r.All(list) != nil || !r.GaveUp() {
		t.Error("a finder outran the budget")
	}
}

func TestViewTellsCluesFromLaterDigits(t *testing.T) {
	r := NewRater(geom.Of(2, 2))
	r.Start(cellsOf("1..............."), cellsOf("12.............."), nil)
	r.Apply(r.Reveal(Candidate{Cell: 2, Digit: 3}))
	v := r.view()
	if got := fmt.Sprint(v.Digit(0), v.Digit(1), v.Digit(2), v.Digit(3), v.IsClue(0), v.IsClue(1), v.IsClue(2)); got != "0 1 3 -1 true false false" {
		t.Errorf("got %s", got)
	}
}

func TestRegisterRefusesBadEntries(t *testing.T) {
	noSentence := *Lookup("x-wing")
	noSentence.Name, noSentence.Sentence = "new", nil
	for want, e := range map[string]Entry{"twice": *Lookup("x-wing"), "a sentence": noSentence} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			Register(e)
		}()
	}
}

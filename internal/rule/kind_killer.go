package rule

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// killer is a cage. Its cells are distinct and add to its value, unless that is 0.
const killer = "killer"

func init() {
	register(Kind{
		Name: killer, Noun: "cage", About: "The digits in a cage add to its number, and none repeats.",
		Phrasings: []Phrasing{{"No digit repeats in a cage.", everyValueIs(0)}},
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			if err := checkArea(b, r, 1, b.Size()); err != nil || r.Value == 0 {
				return only(r, err)
			}
			least, most := sumRange(b.Size(), len(r.Cells))
			return only(r, checkValue(r, "sum", least, most))
		},
		Compile: func(r Rule, b *Builder) {
			b.Distinct(r.Cells...)
			if r.Value != 0 {
				b.Sum(r.Cells, nil, r.Value)
			}
		},
		Draw: drawCage, Depth: thinLines, InCage: true,

		Columns: []string{"cage", "cage-sum"}, LooseColumns: []string{"sum"},
		Wordings: []Wording{
			{Pattern: `killer( cages?)?|(normal |standard )?killer( sudoku| cage)? rules apply|DIGITS ON cages? UNIQUE|DIGITS UNIQUE ON cages?`},
			{Pattern: `DIGITS ON cages? (UNIQUE and )?SUM the (given |indicated |small )?(total|number|clue|sum|value)` +
				`( given| shown| indicated| in (the|its) (top left |top-left )?corner( of the cage)?)?( and UNIQUE)?`},
		},
		FPuzzles: []Key{{Name: "killercage", Form: Form{readCage, writeArea}}},

		ISS:         []ISSKey{{Name: "Cage", Read: issValueAndCells}},
		SudokuMaker: []MakerKey{{Type: 301, Read: makerCages}},
		Drawn: []Drawn{
			{DashedCage, `killer|cage.*\b(sums?|add|total)\b`, drawnValue},
			{DashedCage, `(not|cannot|never) repeat.* cage|cage.* (not|cannot|never) repeat`, drawnBare},
		},
	})
	registerVariant(Variant{
		Name:     killer,
		Invent:   func(s *Sketch) []Rule { return recutCages(s, nil, 0) },
		Reinvent: recutCages,
	})
}

// CagesOf returns cages with no sums yet, given a label for each cell.
func CagesOf(labels []int) []Rule { return groupRules(killer, labels) }

// Cages lists the rules whose cells are distinct and add to their value, unless that is 0.
func (s Set) Cages() []Rule { return s.Of(killer) }

// IsCage reports whether a rule is one of [Set.Cages].
func (r Rule) IsCage() bool { return r.Kind == killer }

// readCage takes a sum of 0 for none.
func readCage(b Board, it fjson.Item) ([]Rule, error) {
	if it.Value == "0" {
		it.Value = ""
	}
	return readArea(b, it)
}

func drawCage(r Rule, d *Drawing) { d.cage(r.Cells, string(fjson.Optional(r.Value))) }

// cageSizes has the sizes that cages are picked from, for each level.
var cageSizes = [HardestLevel + 1][]int{
	{2, 2, 2, 2, 3, 3},
	{2, 2, 2, 2, 2, 2, 3, 3, 3, 4},
	{2, 2, 3, 3, 3, 3, 4, 4, 5},
	{2, 2, 3, 3, 3, 4, 4, 4, 5, 5},
	{2, 3, 3, 4, 4, 4, 5, 5},
}

// caging divides a board into cages. A cage is named by one of its cells.
type caging struct {
	*Sketch
	cageOf []int
	cells  [][]int // of each cage
	// places has the cell of each digit in each row, column and region. It is nil under other rules.
	places  []int
	regions []int // of each cell
}

// recutCages cuts cages as [cutCages] does. A symmetry leaves many cells alone, so it
// then has several tries, and takes the first with fewest. The centre may stay alone.
func recutCages(s *Sketch, old []Rule, around int) (best []Rule) {
	fewest := s.Cells() + 1
	for try := 0; try <= 4*(len(s.Images)-1) && fewest > 1; try++ {
		cages, alone := cutCages(s, old, around), 0
		for _, cage := range cages {
			if len(cage.Cells) == 1 {
				alone++
			}
		}
		if alone < fewest {
			best, fewest = cages, alone
		}
	}
	return best
}

// cutCages keeps the cages that are not at or beside a cell, and cages the rest.
// Each free cell, in random order, takes in free neighbours up to a random size.
// A cell that is left alone then joins a cage beside it. A setter's own cages stay as they are.
func cutCages(s *Sketch, old []Rule, around int) (rules []Rule) {
	c := caging{Sketch: s, cageOf: make([]int, s.Cells()), cells: make([][]int, s.Cells())}
	c.findPlaces()
	const room = 6
	memory := make([]int, room*s.Cells())
	for cell := range c.cageOf {
		c.cageOf[cell], c.cells[cell] = cell, append(memory[room*cell:room*cell:room*cell+room], cell)
	}
	for _, own := range s.Cages() {
		for _, cell := range own.Cells {
			c.cells[cell] = nil // so that it is of no size that may be joined
		}
	}
	near := func(cell int) bool {
		return slices.ContainsFunc(s.Images, func(image []int) bool { return image[around] == cell || s.Adjacent(image[around], cell) })
	}
	for _, cage := range old {
		if !slices.ContainsFunc(cage.Cells, near) {
			for _, cell := range cage.Cells[1:] {
				c.merge(cage.Cells[0], cell)
			}
		}
	}
	largest, sizes, order := min(5, s.Size()*2/3+1), cageSizes[s.Level], s.randomOrder(s.Cells())
	for _, cell := range order {
		if c.size(cell) == 1 {
			size := min(sizes[s.Stream.IntN(len(sizes))], largest)
			for c.size(cell) < size && c.grow(cell, 1, largest) {
			}
		}
	}
	for other := 1; other < largest; other++ {
		for _, cell := range order {
			if c.size(cell) == 1 {
				c.grow(cell, other, largest)
			}
		}
	}
	rules = make([]Rule, 0, s.Cells()/2)
	for _, cells := range groupsOf(c.cageOf) {
		if c.size(cells[0]) > 0 {
			rules = append(rules, Rule{Kind: killer, Cells: cells, Value: s.sum(cells)})
		}
	}
	return rules
}

func (c *caging) size(cell int) int { return len(c.cells[c.cageOf[cell]]) }

// grow joins a cell's cage to a random neighbour of some size, if there is one that it may join.
func (c *caging) grow(cell, otherSize, largest int) bool {
	edges := make([][2]int, 0, 16)
	for _, p := range c.cells[c.cageOf[cell]] {
		for _, q := range c.Neighbours(p) {
			if c.cageOf[q] != c.cageOf[p] && c.size(q) == otherSize {
				edges = append(edges, [2]int{p, q})
			}
		}
	}
	rng.Shuffle(c.Stream, edges)
	return slices.ContainsFunc(edges, func(edge [2]int) bool { return c.join(edge[0], edge[1], largest) })
}

// join merges the cages of two cells, and those of their images, unless a cage would
// then repeat a digit, be too large or allow a second solution by a swap.
func (c *caging) join(p, q, largest int) bool {
	type cage struct {
		name  int
		cells []int
	}
	before := make([]cage, 0, 16)
	ok := true
	for _, image := range c.Images {
		first, second := c.cageOf[image[p]], c.cageOf[image[q]]
		if len(c.cells[first]) == 0 || len(c.cells[second]) == 0 { // a setter's
			continue
		}
		before = append(before, cage{first, c.cells[first]}, cage{second, c.cells[second]})
		c.merge(first, second)
		var digits uint32
		for _, cell := range c.cells[first] {
			digits |= 1 << c.digit(cell)
		}
		ok = ok && bits.OnesCount32(digits) == len(c.cells[first]) && len(c.cells[first]) <= largest && !c.allowsSwap(first)
	}
	for i := len(before) - 1; i >= 0 && !ok; i-- {
		c.cells[before[i].name] = before[i].cells
		for _, cell := range before[i].cells {
			c.cageOf[cell] = before[i].name
		}
	}
	return ok
}

func (c *caging) merge(first, second int) {
	if first == second {
		return
	}
	for _, cell := range c.cells[second] {
		c.cageOf[cell] = first
	}
	c.cells[first] = append(c.cells[first], c.cells[second]...)
}

// findPlaces notes the cell of each digit in each house, unless there are other rules than regions.
func (c *caging) findPlaces() {
	if c.regions = c.Regions(); len(c.Rules) > len(c.IrregularRegions()) {
		return
	}
	c.places = make([]int, 3*c.Cells())
	for cell := range c.Cells() {
		for _, house := range c.housesOf(cell) {
			c.places[house*c.Size()+c.digit(cell)-1] = cell
		}
	}
}

func (c *caging) housesOf(cell int) [3]int {
	row, col := c.RowCol(cell)
	return [3]int{row, c.Size() + col, 2*c.Size() + c.regions[cell]}
}

// allowsSwap reports whether two digits of a cage could trade places, with others in
// other cages, and keep every sum. That is what most often spoils a killer.
func (c *caging) allowsSwap(cage int) bool {
	for i, p := range c.cells[cage] {
		for _, q := range c.cells[cage][:i] {
			if c.places != nil && c.canSwap(p, c.digit(p)+c.digit(q)) {
				return true
			}
		}
	}
	return false
}

// canSwap follows the cells that must change if one holds total less its digit.
func (c *caging) canSwap(first, total int) bool {
	changed := append(make([]int, 0, 32), first)
	for i := 0; i < len(changed); i++ {
		cell := changed[i]
		cage, other := c.cells[c.cageOf[cell]], total-c.digit(cell)
		mate := slices.IndexFunc(cage, func(mate int) bool { return c.digit(mate) == other })
		if mate < 0 {
			return false
		}
		next := [4]int{3: cage[mate]}
		for j, house := range c.housesOf(cell) {
			next[j] = c.places[house*c.Size()+other-1]
		}
		for _, cell := range next {
			if !slices.Contains(changed, cell) {
				changed = append(changed, cell)
			}
		}
	}
	return true
}

// Cage returns the rule that some cells are distinct and add to a sum, unless that is 0.
func Cage(cells []int, sum int) Rule { return Rule{Kind: killer, Cells: cells, Value: sum} }

func makerCages(it *MakerItem) (rules []Rule) {
	for _, cage := range it.Cages {
		rules = append(rules, Cage(cage.Cells, it.value(cage)))
	}
	return rules
}

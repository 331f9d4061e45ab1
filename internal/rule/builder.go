package rule

import (
	"fmt"
	"slices"
	"sync"
)

// Builder collects the constraints of a set's rules. Each type of constraint has its methods in its own file.
type Builder struct {
	Set
	model     *Model
	rule      int // the one being compiled
	relations map[relationTable]*Relation
	states    int   // of the automata so far
	err       error // why a rule cannot be compiled
	// checking means that only err is wanted, so a constraint that cannot fail need not be built.
	checking bool
	// These are memory for many small things, which saves allocations.
	ints  []int
	pairs []Pair
}

// Compile returns the model of the board and its rules.
func (s Set) Compile() *Model {
	m, err := s.compile(false)
	if err != nil {
		panic(err) // NewSet refuses such a rule, so a generator has invented one past the limits
	}
	return m
}

func (s Set) compile(checking bool) (*Model, error) {
	size := s.Size()
	m := &Model{Size: size, Candidates: slices.Repeat([]uint32{AllDigits(size)}, s.Cells())}
	b := &Builder{Set: s, model: m, rule: Basic, checking: checking}
	if !checking {
		m.Constraints = make([]Constraint, 0, max(2*len(s.Rules), countCells(s.Rules)))
		b.addHouses()
	}
	for i, r := range s.Rules {
		b.rule = i
		kinds[r.Kind].Compile(r, b)
		if b.err != nil {
			return nil, fmt.Errorf("%s: %w", s.Describe(r), b.err)
		}
	}
	return m, nil
}

// plainModels has the houses of each Board, which its models share.
var plainModels sync.Map

func plainModel(b Board) *Model {
	if m, known := plainModels.Load(b); known {
		return m.(*Model)
	}
	m := new(Model)
	for _, g := range b.Grids() {
		m.Grids = append(m.Grids, Grid{g.Rows, g.Cols, g.Boxes})
	}
	for _, h := range b.Houses() {
		m.Houses = append(m.Houses, Group{Basic, h.Cells})
	}
	plainModels.Store(b, m)
	return m
}

// addHouses adds the houses of the board, in which the regions of a jigsaw take the places of the boxes.
func (b *Builder) addHouses() {
	m, plain, regions := b.model, plainModel(b.Board), b.IrregularRegions()
	if m.Houses, m.Grids = slices.Clip(plain.Houses), plain.Grids; len(regions) == 0 {
		return
	}
	first, lines := slices.IndexFunc(b.Rules, Rule.IsRegion), 2*b.Size()
	m.Houses, m.Grids = slices.Grow(m.Houses[:lines:lines], len(regions)), slices.Clone(m.Grids)
	m.Grids[0].Regions = make([]int, len(regions))
	for i, region := range regions {
		m.Grids[0].Regions[i] = len(m.Houses)
		m.Houses = append(m.Houses, Group{first + i, region.Cells})
	}
}

// House says that some cells hold each digit once.
func (b *Builder) House(cells []int) { b.model.Houses = append(b.model.Houses, Group{b.rule, cells}) }

// Add adds a constraint.
func (b *Builder) Add(c Constraint) {
	if !b.checking {
		b.model.Constraints = append(b.model.Constraints, c)
	}
}

// group returns a copy of some cells, as a group of the rule that is being compiled.
func (b *Builder) group(cells ...int) Group {
	g := Group{b.rule, take(&b.ints, len(cells), 2*cap(b.model.Constraints))}
	copy(g.Cells, cells)
	return g
}

// take returns n zero items of some memory. If that is used up, it allocates at least some more.
func take[T any](memory *[]T, n, more int) []T {
	if len(*memory) < n {
		*memory = make([]T, max(n, more))
	}
	taken := (*memory)[:n:n]
	*memory = (*memory)[n:]
	return taken
}

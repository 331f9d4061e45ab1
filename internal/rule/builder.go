package rule

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/board"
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
	room     []int // for the cells of groups, which saves allocations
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
	b := &Builder{Set: s, model: m, rule: Basic, relations: map[relationTable]*Relation{}, checking: checking}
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

// addHouses adds the houses of the board, in which the regions of a jigsaw take the places of the boxes.
func (b *Builder) addHouses() {
	m, houses, regions := b.model, b.Houses(), b.IrregularRegions()
	for _, g := range b.Grids() {
		m.Grids = append(m.Grids, Grid{g.Rows, g.Cols, g.Boxes})
	}
	m.Houses = make([]Group, 0, len(houses)+b.Size())
	for _, h := range houses {
		if h.Kind != board.Box || len(regions) == 0 {
			m.Houses = append(m.Houses, Group{Basic, h.Cells})
		}
	}
	if len(regions) == 0 {
		return
	}
	first := slices.IndexFunc(b.Rules, Rule.IsRegion)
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
	if len(b.room) < len(cells) {
		b.room = make([]int, max(len(cells), 96))
	}
	n := copy(b.room, cells)
	g := Group{b.rule, b.room[:n:n]}
	b.room = b.room[n:]
	return g
}

package rule

import "slices"

// Builder collects the constraints of a set's rules. Each type of constraint has its methods in its own file.
type Builder struct {
	Set
	model     *Model
	rule      int // the one being compiled
	relations map[relationTable]*Relation

	// A generator compiles many models, so the constraints that come in hundreds share allocations.
	cells        arena[int]
	restrictions arena[Restriction]
	distinct     arena[Distinct]
	pairs        arena[Pair]
	sums         arena[Sum]
}

// Compile returns the model of the board and its rules.
func (s Set) Compile() *Model {
	size := s.Size()
	m := &Model{Size: size, Candidates: slices.Repeat([]uint32{AllDigits(size)}, s.Cells()), Grids: make([]Grid, 1)}
	b := &Builder{Set: s, model: m, rule: Basic, relations: map[relationTable]*Relation{}}
	m.Constraints = make([]Constraint, 0, 2*len(s.Rules))
	b.addGrid(&m.Grids[0])
	for i, r := range s.Rules {
		b.rule = i
		kinds[r.Kind].Compile(r, b)
	}
	return m
}

func (b *Builder) addGrid(grid *Grid) {
	size, t := b.Size(), b.tables()
	numbers := func(from int) []int { return t.counting[from : from+size : from+size] }
	b.model.Houses = append(make([]Group, 0, 4*size), t.lines...)
	grid.Rows, grid.Cols = numbers(0), numbers(size)
	if regionOf := b.Regions(); regionOf != nil {
		grid.Regions = numbers(2 * size)
		jigsaw := slices.IndexFunc(b.Rules, func(r Rule) bool { return r.Kind == Jigsaw })
		for i, cells := range groupsOf(regionOf) {
			if jigsaw >= 0 {
				b.rule = jigsaw + i
			}
			b.House(cells)
		}
	}
}

// House says that some cells hold each digit once.
func (b *Builder) House(cells []int) { b.model.Houses = append(b.model.Houses, Group{b.rule, cells}) }

// Add adds a constraint.
func (b *Builder) Add(c Constraint) { b.model.Constraints = append(b.model.Constraints, c) }

// group returns a copy of some cells, as a group of the rule that is being compiled.
func (b *Builder) group(cells ...int) Group { return Group{b.rule, b.cells.storeAll(cells)} }

// An arena keeps values side by side, in blocks that double in size.
type arena[T any] struct{ block []T }

func (a *arena[T]) store(value T) *T { return &a.storeAll([]T{value})[0] }

func (a *arena[T]) storeAll(values []T) []T {
	const firstBlock = 16
	if len(a.block)+len(values) > cap(a.block) {
		a.block = make([]T, 0, max(firstBlock, 2*cap(a.block), len(values)))
	}
	a.block = append(a.block, values...)
	return slices.Clip(a.block[len(a.block)-len(values):])
}

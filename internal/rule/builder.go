package rule

import "slices"

// Builder collects the primitives of a set's rules.
type Builder struct {
	Set
	model     *Model
	rule      int // the one being compiled
	relations map[relationName]*Relation
}

// relationName lets the rules of one kind and value share a table.
type relationName struct {
	kind  string
	value int
}

// Compile returns the model of the board and its rules.
func (s Set) Compile() *Model {
	size := s.Size()
	m := &Model{Size: size, Candidates: slices.Repeat([]uint32{AllDigits(size)}, s.Cells()), Grids: make([]Grid, 1)}
	b := &Builder{Set: s, model: m, rule: Basic, relations: map[relationName]*Relation{}}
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

// Restrict leaves a cell only some digits. It is for a kind that is OneCell, since
// [Set.Breaches] looks for no other restriction.
func (b *Builder) Restrict(cell int, allowed func(digit int) bool) {
	for digit := 1; digit <= b.Size(); digit++ {
		if !allowed(digit) {
			b.model.Candidates[cell] &^= 1 << (digit - 1)
		}
	}
}

// House says that some cells hold each digit once.
func (b *Builder) House(cells []int) { b.model.Houses = append(b.model.Houses, Group{b.rule, cells}) }

// Distinct says that some cells repeat no digit.
func (b *Builder) Distinct(cells ...int) {
	switch {
	case len(cells) == b.Size():
		b.House(cells)
	case len(cells) > 1:
		b.model.Distinct = append(b.model.Distinct, Group{b.rule, cells})
	}
}

// Run says that some cells hold an unbroken range of digits, in any order.
func (b *Builder) Run(cells []int) {
	b.Distinct(cells...)
	b.model.Runs = append(b.model.Runs, Group{b.rule, cells})
}

// Pair says which digits two cells may hold. The test must be the same for all
// rules of one kind and value.
func (b *Builder) Pair(first, second int, allowed func(first, second int) bool) {
	name := relationName{b.Rules[b.rule].Kind, b.Rules[b.rule].Value}
	if b.relations[name] == nil {
		b.relations[name] = newRelation(b.Size(), allowed)
	}
	b.model.Pairs = append(b.model.Pairs, Pair{Group{b.rule, []int{first, second}}, b.relations[name]})
}

// Line relates each cell of a line to the next, as [Builder.Pair] does.
func (b *Builder) Line(cells []int, allowed func(first, second int) bool) {
	for i := 1; i < len(cells); i++ {
		b.Pair(cells[i-1], cells[i], allowed)
	}
}

func newRelation(size int, allowed func(first, second int) bool) *Relation {
	r := &Relation{[2][]uint32{make([]uint32, size), make([]uint32, size)}}
	for first := range size {
		for second := range size {
			if allowed(first+1, second+1) {
				r.Allowed[0][first] |= 1 << second
				r.Allowed[1][second] |= 1 << first
			}
		}
	}
	return r
}

// Sum says that some cells add to a total. With no weights, each counts once.
func (b *Builder) Sum(cells, weights []int, total int) {
	if weights == nil {
		weights = b.tables().ones[:len(cells):len(cells)]
	}
	b.model.Sums = append(b.model.Sums, Sum{Group{b.rule, cells}, weights, total})
}

// Sandwich says what the digits between the least and the greatest of a house add to.
func (b *Builder) Sandwich(cells []int, total int) {
	b.model.Sandwiches = append(b.model.Sandwiches, SandwichSum{Group{b.rule, cells}, total})
}

package deduce

import "sudoku.example/sudoku.git/internal/rule"

// A class is a kind of unit, which is what a rung looks at in one go.
type class int

const (
	eachCell class = iota
	eachHouse
	eachGroup // the houses, and then the distinct groups of three cells or more
	eachSum
	eachRun
	eachRelation
	eachSandwich
	eachDerivedSum
	eachOneHouseSum // the first of the derived sums
	eachLeftover
	wholeBoard
	classes
)

// An index finds the units of one class. Sets of units and of cells have a bit for each.
type index struct {
	built  bool
	count  int
	every  []uint64
	ofCell []uint64 // a set for each cell
}

// A layout is what follows from a model alone. The units of a class are listed only once
// a rung asks for them, since a generator loads many models and asks easy questions of most.
type layout struct {
	model *rule.Model
	size  int
	all   uint32 // every digit
	words int    // in a set of cells
	// peers has for each cell the set of those that it sees, and members the cells of each house.
	peers, members []uint64
	isLine         []bool // of each house
	combinations   *combinationTable
	indexes        [classes]index

	// The model's constraints, by type.
	pairs      []*rule.Pair
	givenSums  []*rule.Sum
	runs       []*rule.Run
	sandwiches []*rule.SandwichSum

	groups    []rule.Group
	sums      []sum
	derived   []sum
	relations []relation
	leftovers []leftover
	// The units' slices are parts of these.
	ints []int
	arcs []arc

	mask    []uint64
	perCell []int
	perSum  []int
	list    []int
}

func (l *layout) load(m *rule.Model) {
	cells := len(m.Candidates)
	l.model, l.size, l.all, l.words = m, m.Size, rule.AllDigits(m.Size), (cells+63)/64
	l.combinations, l.ints = combinationsOf(m.Size), l.ints[:0]
	for i := range l.indexes {
		l.indexes[i].built = false
	}
	l.peers, l.members, l.mask = zeroed(l.peers, cells*l.words), zeroed(l.members, len(m.Houses)*l.words), zeroed(l.mask, l.words)
	for i, house := range m.Houses {
		l.addPeers(l.membersOf(i), house.Cells)
	}
	l.pairs, l.givenSums, l.runs, l.sandwiches = l.pairs[:0], l.givenSums[:0], l.runs[:0], l.sandwiches[:0]
	for _, c := range m.Constraints {
		switch c := c.(type) {
		case *rule.Distinct:
			clear(l.mask)
			l.addPeers(l.mask, c.Cells)
		case *rule.Pair:
			l.pairs = append(l.pairs, c)
		case *rule.Sum:
			l.givenSums = append(l.givenSums, c)
		case *rule.Run:
			l.runs = append(l.runs, c)
		case *rule.SandwichSum:
			l.sandwiches = append(l.sandwiches, c)
		}
	}
	for cell := range cells {
		l.peers[cell*l.words+cell>>6] &^= 1 << (cell & 63)
	}
	l.isLine = zeroed(l.isLine, len(m.Houses))
	for _, grid := range m.Grids {
		// With no boxes to scan, a person scans the lines as readily.
		for i := range grid.Regions {
			l.isLine[grid.Rows[i]], l.isLine[grid.Cols[i]] = true, true
		}
	}
}

// addPeers makes some cells see each other, and puts them in an empty set.
func (l *layout) addPeers(set []uint64, cells []int) {
	for _, cell := range cells {
		add(set, cell)
	}
	for w, word := range set {
		for _, cell := range cells {
			l.peers[cell*l.words+w] |= word
		}
	}
}

func (l *layout) peersOf(cell int) []uint64    { return l.peers[cell*l.words:][:l.words] }
func (l *layout) membersOf(house int) []uint64 { return l.members[house*l.words:][:l.words] }
func (l *layout) sees(p, q int) bool           { return l.peers[p*l.words+q>>6]>>(q&63)&1 != 0 }

func (l *layout) seesAll(cell int, others []int) bool {
	for _, other := range others {
		if !l.sees(cell, other) {
			return false
		}
	}
	return true
}

func (l *layout) allDiffer(cells []int) bool {
	for i, cell := range cells {
		if !l.seesAll(cell, cells[:i]) {
			return false
		}
	}
	return true
}

func add(set []uint64, item int)      { set[item>>6] |= 1 << (item & 63) }
func has(set []uint64, item int) bool { return set[item>>6]>>(item&63)&1 != 0 }

func (l *layout) index(c class) *index {
	if !l.indexes[c].built {
		l.buildIndex(c)
	}
	return &l.indexes[c]
}

func (l *layout) buildIndex(c class) {
	x := &l.indexes[c]
	x.built, x.count = true, l.listUnits(c)
	words := (x.count + 63) / 64
	x.every, x.ofCell = zeroed(x.every, words), zeroed(x.ofCell, words*len(l.model.Candidates))
	for unit := range x.count {
		add(x.every, unit)
		if c == eachCell {
			add(x.ofCell[unit*words:], unit)
		}
		for _, cell := range l.group(c, unit).Cells {
			add(x.ofCell[cell*words:], unit)
		}
	}
}

// listUnits lists the units of a class, and returns how many there are.
func (l *layout) listUnits(c class) int {
	switch m := l.model; c {
	case eachCell:
		return len(m.Candidates)
	case eachHouse:
		return len(m.Houses)
	case eachGroup:
		l.groups = append(l.groups[:0], m.Houses...)
		for group := range rule.Each[*rule.Distinct](m) {
			if len(group.Cells) > 2 {
				l.groups = append(l.groups, group.Group)
			}
		}
		return len(l.groups)
	case eachSum:
		return l.listSums()
	case eachRun:
		return len(l.runs)
	case eachRelation:
		return l.listRelations()
	case eachSandwich:
		return len(l.sandwiches)
	case eachDerivedSum:
		return l.listDerivedSums()
	case eachOneHouseSum:
		return l.listOneHouseSums()
	case eachLeftover:
		return l.listLeftovers()
	default:
		return 1
	}
}

// group returns the cells of a unit, and the rule that it comes from.
func (l *layout) group(c class, unit int) rule.Group {
	switch m := l.model; c {
	case eachHouse:
		return m.Houses[unit]
	case eachGroup:
		return l.groups[unit]
	case eachSum:
		return l.sums[unit].Group
	case eachRun:
		return l.runs[unit].Group
	case eachRelation:
		return l.relations[unit].Group
	case eachSandwich:
		return l.sandwiches[unit].Group
	case eachDerivedSum, eachOneHouseSum:
		return l.derived[unit].Group
	case eachLeftover:
		return rule.Group{Rule: rule.Basic, Cells: l.leftovers[unit].cells}
	default:
		return rule.Group{Rule: rule.Basic}
	}
}

// since returns the items that were added to ints after it had some length.
func (l *layout) since(start int) []int { return l.ints[start:len(l.ints):len(l.ints)] }

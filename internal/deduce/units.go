package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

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
	eachOther // the constraints that have no steps of their own
	eachDerivedSum
	eachOneHouseSum // the first of the derived sums
	eachCombinedSum
	eachLeftover
	eachPiece
	eachChain // the first of the pieces
	wholeBoard
	classes
)

// An index finds the units of one class. Sets of units and of cells have a bit for each.
type index struct {
	built   bool
	units   []rule.Group
	every   []uint64
	ofCell  []uint64 // a set for each cell
	pending []uint64 // memory for one set
}

// A structure is what follows from a model alone. The units of a class are listed only once
// a rung asks for them, since a generator loads many models and asks easy questions of most.
type structure struct {
	model *rule.Model
	size  int
	all   uint32 // every digit
	words int    // in a set of cells
	// peers has for each cell the set of those that it sees, and members the cells of each house.
	peers, members []uint64
	housePeers     []uint64 // the peers by houses alone
	isLine         []bool   // of each house
	combinations   *combinationTable
	indexes        [classes]index

	// The model's constraints, by type.
	distinct   []*rule.Distinct
	pairs      []*rule.Pair
	givenSums  []*rule.Sum
	runs       []*rule.Run
	sandwiches []*rule.SandwichSum
	others     []rule.Constraint
	wide       []rule.Constraint // the sums, runs and others

	sums      []sum
	derived   []sum
	combined  []sum
	relations []relation
	leftovers []leftover
	pieces    []piece
	networks  [][]int // of each house: the numbers of its pieces, which share none of its cells
	// The units' slices are parts of these.
	ints []int
	arcs []arc

	// The functions that list units reuse these.
	mask    []uint64
	perCell []int
	perSum  []int
	list    []int

	ties, openTies [][]int
	pieceNumbers   map[pieceKey]int
}

func (s *structure) load(m *rule.Model) {
	cells := len(m.Candidates)
	// A generator loads many models in a row that have the same houses.
	hasSameHouses := len(s.peers) == cells*s.words && s.size == m.Size && slices.EqualFunc(s.indexes[eachHouse].units, m.Houses, isSameGroup)
	s.model, s.size, s.all, s.words = m, m.Size, rule.AllDigits(m.Size), (cells+63)/64
	s.combinations, s.ints = combinationsOf(m.Size), s.ints[:0]
	for i := range s.indexes {
		s.indexes[i].built = class(i) == eachHouse
	}
	if !hasSameHouses {
		s.loadHouses()
	}
	copy(s.peers, s.housePeers)
	s.sortConstraints()
	for _, d := range s.distinct {
		clear(s.mask)
		s.addPeers(s.mask, d.Cells)
	}
	for cell := range cells {
		s.peers[cell*s.words+cell>>6] &^= 1 << (cell & 63)
	}
	s.isLine = zeroed(s.isLine, len(m.Houses))
	for _, grid := range m.Grids {
		// With no boxes to scan, a person scans the lines as readily.
		for i := range grid.Regions {
			s.isLine[grid.Rows[i]], s.isLine[grid.Cols[i]] = true, true
		}
	}
}

func isSameGroup(p, q rule.Group) bool { return p.Rule == q.Rule && slices.Equal(p.Cells, q.Cells) }

func (s *structure) loadHouses() {
	m := s.model
	s.peers, s.members = zeroed(s.peers, len(m.Candidates)*s.words), zeroed(s.members, len(m.Houses)*s.words)
	for i, house := range m.Houses {
		s.addPeers(s.membersOf(i), house.Cells)
	}
	s.housePeers, s.mask = append(s.housePeers[:0], s.peers...), zeroed(s.mask, s.words)
	s.buildIndex(eachHouse)
}

func (s *structure) sortConstraints() {
	s.distinct, s.pairs, s.givenSums = s.distinct[:0], s.pairs[:0], s.givenSums[:0]
	s.runs, s.sandwiches, s.others, s.wide = s.runs[:0], s.sandwiches[:0], s.others[:0], s.wide[:0]
	for _, c := range s.model.Constraints {
		switch c := c.(type) {
		case *rule.Restriction: // the model's candidates obey it
		case *rule.Distinct:
			s.distinct = append(s.distinct, c)
		case *rule.Pair:
			s.pairs = append(s.pairs, c)
		case *rule.Sum:
			s.givenSums, s.wide = append(s.givenSums, c), append(s.wide, c)
		case *rule.Run:
			s.runs, s.wide = append(s.runs, c), append(s.wide, c)
		case *rule.SandwichSum:
			s.sandwiches = append(s.sandwiches, c)
		default:
			s.others, s.wide = append(s.others, c), append(s.wide, c)
		}
	}
}

// addPeers makes some cells see each other, and puts them in an empty set.
func (s *structure) addPeers(set []uint64, cells []int) {
	for _, cell := range cells {
		add(set, cell)
	}
	for w, word := range set {
		for _, cell := range cells {
			s.peers[cell*s.words+w] |= word
		}
	}
}

func (s *structure) peersOf(cell int) []uint64    { return s.peers[cell*s.words:][:s.words] }
func (s *structure) membersOf(house int) []uint64 { return s.members[house*s.words:][:s.words] }
func (s *structure) sees(p, q int) bool           { return s.peers[p*s.words+q>>6]>>(q&63)&1 != 0 }

func (s *structure) seesAll(cell int, others []int) bool {
	for _, other := range others {
		if !s.sees(cell, other) {
			return false
		}
	}
	return true
}

func (s *structure) allDiffer(cells []int) bool {
	for i, cell := range cells {
		if !s.seesAll(cell, cells[:i]) {
			return false
		}
	}
	return true
}

func add(set []uint64, item int)      { set[item>>6] |= 1 << (item & 63) }
func has(set []uint64, item int) bool { return set[item>>6]>>(item&63)&1 != 0 }

func (s *structure) index(c class) *index {
	if !s.indexes[c].built {
		s.buildIndex(c)
	}
	return &s.indexes[c]
}

func (s *structure) buildIndex(c class) {
	x := &s.indexes[c]
	x.built, x.units = true, s.listUnits(c, x.units[:0])
	words := (len(x.units) + 63) / 64
	x.every, x.pending, x.ofCell = zeroed(x.every, words), zeroed(x.pending, words), zeroed(x.ofCell, words*len(s.model.Candidates))
	for unit, group := range x.units {
		add(x.every, unit)
		for _, cell := range group.Cells {
			x.ofCell[cell*words+unit>>6] |= 1 << (unit & 63)
		}
	}
}

// listUnits lists the units of a class, in the memory of an empty slice.
func (s *structure) listUnits(c class, units []rule.Group) []rule.Group {
	switch m := s.model; c {
	case eachCell:
		for cell := range m.Candidates {
			s.ints = append(s.ints, cell)
			units = append(units, rule.Group{Rule: rule.Basic, Cells: s.since(len(s.ints) - 1)})
		}
		return units
	case eachHouse:
		return append(units, m.Houses...)
	case eachGroup:
		units = append(units, m.Houses...)
		for _, d := range s.distinct {
			if len(d.Cells) > 2 {
				units = append(units, d.Group)
			}
		}
		return units
	case eachSum:
		return appendScopes(units, s.listSums())
	case eachRun:
		return appendScopes(units, s.runs)
	case eachRelation:
		return appendScopes(units, s.listRelations())
	case eachSandwich:
		return appendScopes(units, s.sandwiches)
	case eachOther:
		return appendScopes(units, s.others)
	case eachDerivedSum:
		return appendScopes(units, s.listDerivedSums())
	case eachOneHouseSum:
		return appendScopes(units, s.listOneHouseSums())
	case eachCombinedSum:
		return appendScopes(units, s.listCombinedSums())
	case eachChain:
		return appendScopes(units, s.listChains())
	case eachPiece:
		return appendScopes(units, s.listPieces())
	case eachLeftover:
		return appendScopes(units, s.listLeftovers())
	default:
		return append(units, rule.Group{Rule: rule.Basic})
	}
}

func appendScopes[T interface{ Scope() rule.Group }](units []rule.Group, items []T) []rule.Group {
	for i := range items {
		units = append(units, items[i].Scope())
	}
	return units
}

// since returns the items that were added to ints after it had some length.
func (s *structure) since(start int) []int { return s.ints[start:len(s.ints):len(s.ints)] }

package deduce

import (
	"math/bits"
	"slices"
)

// A chain starts from two or three cases, of which one is true: the candidates of a cell, or the places
// of a digit in a house. From each it follows links, where one candidate alone makes another a
// single. Whatever every case rules out is false. The named patterns are chains of certain shapes.
// chainRungs is a function, since a table that is computed at the start would keep its steps in every build.
func chainRungs() []rung {
	return []rung{
		chainRung(45, 62, "skyscraper", chainShape{cases: 2, each: 1, total: 1, follows: (*Solver).inParallelLines}),
		chainRung(45, 62, "two-string-kite", chainShape{cases: 2, each: 1, total: 1, follows: (*Solver).inCrossingLines}),
		chainRung(47, 62, "x-chain", chainShape{cases: 2, each: 1, total: 1, follows: (*Solver).onOneDigit}),
		chainRung(52, 62, "short-chain", chainShape{cases: 2, each: 1, total: 1}),
		chainRung(52, 62, "w-wing", chainShape{cases: 2, each: 1, total: 2, follows: (*Solver).toWingTip}),
		chainRung(56, 62, "x-chain", chainShape{cases: 2, each: 3, total: 3, follows: (*Solver).onOneDigit}),
		chainRung(59, 62, "xy-chain", chainShape{cases: 2, each: 4, total: 4, follows: (*Solver).throughCells}),
		chainRung(60, 62, "short-chain", chainShape{cases: 2, each: 2, total: 2}),
		chainRung(62, 67, "short-chain", chainShape{cases: 2, each: 4, total: 4}),
		chainRung(65, 69, "three-cases", chainShape{cases: 3, each: 3, total: 3}),
		chainRung(67, 0, "short-chain", chainShape{cases: 2, each: 4, total: 6}),
		chainRung(69, 0, "three-cases", chainShape{cases: 3, each: 3, total: 5}),
	}
}

const mostCases = 3

type chainShape struct {
	cases       int
	each, total int // the most links from one case, and from all
	// follows, if set, says which links may be used, given the house of the cases or noHouse.
	follows func(s *Solver, base, from int, l link) bool
}

func chainRung(rating, redundantFrom int, technique string, shape chainShape) rung {
	return rung{
		rating: rating, technique: technique, units: wholeBoard, limit: shape.total, redundantFrom: redundantFrom, cite: citeChain,
		find: func(s *Solver, _, _ int) { s.chains(&shape) },
	}
}

const noHouse = -1

// A link leads to a candidate, which is numbered cell×size + digit. That is
// the last of its cell, or else the last of some places in a house.
type link struct{ to, house, places int }

func (s *Solver) onOneDigit(base, from int, l link) bool {
	return base != noHouse && l.house != noHouse && from%s.size == l.to%s.size
}

func (s *Solver) inParallelLines(base, from int, l link) bool {
	return s.onOneDigit(base, from, l) && l.places == 2 && s.direction(base)*s.direction(l.house) > 0
}

func (s *Solver) inCrossingLines(base, from int, l link) bool {
	return s.onOneDigit(base, from, l) && l.places == 2 && s.direction(base)*s.direction(l.house) < 0
}

func (s *Solver) throughCells(base, _ int, l link) bool { return base == noHouse && l.house == noHouse }

func (s *Solver) toWingTip(base, from int, l link) bool {
	return base != noHouse && l.house == noHouse && s.candidates[l.to/s.size] == 1<<(from%s.size)|1<<(l.to%s.size)
}

// direction is 1 for a row, -1 for a column, and otherwise 0.
func (s *structure) direction(house int) int {
	for _, grid := range s.model.Grids {
		if slices.Contains(grid.Rows, house) {
			return 1
		}
		if slices.Contains(grid.Cols, house) {
			return -1
		}
	}
	return 0
}

// A linkGraph has the links of a position, which are found as they are needed.
type linkGraph struct {
	position []uint32
	nodes    []linkNode
	losses   []Marks
	links    []link

	// For each case and candidate: how the case makes it true, and how it makes it false.
	proved, refuted [mostCases][]arrival
	search          int // counts the searches, to tell old arrivals from new
	queue, suspects []int
}

type linkNode struct {
	isKnown bool
	losses  []Marks
	links   []link
}

type arrival struct{ search, links, from, house int32 }

// appendLosses adds the candidates that a digit in a cell rules out at once. A cell may come twice.
func (s *Solver) appendLosses(losses []Marks, cell int, digit uint32) []Marks {
	losses = append(losses, Marks{cell, s.candidates[cell] &^ digit})
	for w, word := range s.peersOf(cell) {
		for ; word != 0; word &= word - 1 {
			if peer := w*64 + bits.TrailingZeros64(word); s.candidates[peer]&digit != 0 {
				losses = append(losses, Marks{peer, digit})
			}
		}
	}
	for i := range s.bonds[cell] {
		b := &s.bonds[cell][i]
		if lost := s.candidates[b.to] &^ b.partnersOf(digit); lost != 0 {
			losses = append(losses, Marks{b.to, lost})
		}
	}
	return losses
}

func (s *Solver) node(candidate int) *linkNode {
	g := &s.graph
	n := &g.nodes[candidate]
	if n.isKnown {
		return n
	}
	own, firstLoss, firstLink := candidate/s.size, len(g.losses), len(g.links)
	g.losses = s.appendLosses(g.losses, own, 1<<(candidate%s.size))
	n.isKnown, n.losses = true, g.losses[firstLoss:]
	for _, m := range n.losses {
		s.candidates[m.Cell] &^= m.Digits
	}
	houses := s.index(eachHouse)
	words := len(houses.every)
	for _, m := range n.losses {
		if left := s.candidates[m.Cell]; m.Cell != own && left != 0 && isSingle(left) {
			g.links = append(g.links, link{m.Cell*s.size + bits.TrailingZeros32(left), noHouse, 0})
		}
		for w, word := range houses.ofCell[m.Cell*words:][:words] {
			for ; word != 0; word &= word - 1 {
				s.linkLastPlaces(w*64+bits.TrailingZeros64(word), m.Digits, own, firstLink)
			}
		}
	}
	for _, m := range n.losses {
		s.candidates[m.Cell] = g.position[m.Cell]
	}
	n.links = g.links[firstLink:]
	return n
}

// linkLastPlaces links to each of some digits that has one place left in a house, other than a cell.
// The links from some place on are known already.
func (s *Solver) linkLastPlaces(house int, digits uint32, own, known int) {
	g, cells := &s.graph, s.model.Houses[house].Cells
	var once, twice uint32
	for _, cell := range cells {
		once, twice = once|s.candidates[cell], twice|once&s.candidates[cell]
	}
	s.work += 4
	for digits &= once &^ twice; digits != 0; digits &= digits - 1 {
		l := link{to: -1, house: house}
		for _, cell := range cells {
			if g.position[cell]&digits&-digits != 0 {
				l.places++
			}
			if s.candidates[cell]&digits&-digits != 0 && cell != own {
				l.to = cell*s.size + bits.TrailingZeros32(digits)
			}
		}
		if l.to >= 0 && !slices.Contains(g.links[known:], l) {
			g.links = append(g.links, l)
		}
	}
}

func (s *Solver) chains(shape *chainShape) {
	g := &s.graph
	if s.listBonds(); !slices.Equal(g.position, s.candidates) {
		g.position, g.losses, g.links = append(g.position[:0], s.candidates...), g.losses[:0], g.links[:0]
		g.nodes, g.search = zeroed(g.nodes, len(s.candidates)*s.size), 0
		for i := range mostCases {
			g.proved[i], g.refuted[i] = zeroed(g.proved[i], len(g.nodes)), zeroed(g.refuted[i], len(g.nodes))
		}
		s.work += int64(len(g.nodes))
	}
	var room [maxSize]int
	for cell, digits := range s.candidates {
		if cases := room[:0]; digits < filled && count(digits) == shape.cases {
			for ; digits != 0; digits &= digits - 1 {
				cases = append(cases, cell*s.size+bits.TrailingZeros32(digits))
			}
			s.followCases(shape, noHouse, cases)
		}
	}
	for house, h := range s.model.Houses {
		for digits := s.missing(h.Cells); digits != 0; digits &= digits - 1 {
			if cases, places := room[:0], s.placesOf(digits&-digits, h.Cells); len(places) == shape.cases {
				for _, cell := range places {
					cases = append(cases, cell*s.size+bits.TrailingZeros32(digits))
				}
				s.followCases(shape, house, cases)
			}
		}
	}
}

func (s *Solver) followCases(shape *chainShape, base int, cases []int) {
	g := &s.graph
	g.search++
	for i, start := range cases {
		if s.followCase(shape, base, i, start); len(g.suspects) == 0 {
			return
		}
	}
	best, fewest := -1, shape.total+1
	for _, candidate := range g.suspects {
		links := 0
		for i := range cases {
			links += int(g.refuted[i][candidate].links)
		}
		if slices.Contains(cases, candidate) {
			continue // to refute a case by itself is a trial
		}
		if links <= shape.total && !s.recording {
			s.restrict(candidate/s.size, ^(uint32(1) << (candidate % s.size)))
		} else if links < fewest {
			best, fewest = candidate, links
		}
	}
	if best >= 0 {
		s.recordChain(base, len(cases), best)
	}
}

// followCase searches breadth first from one case. It leaves as suspects the candidates that this and each earlier case rule out.
func (s *Solver) followCase(shape *chainShape, base, i, start int) {
	g := &s.graph
	search, proved, refuted := int32(g.search), g.proved[i], g.refuted[i]
	proved[start], g.queue, g.suspects = arrival{search, 0, -1, noHouse}, append(g.queue[:0], start), g.suspects[:0]
	for next := 0; next < len(g.queue); next++ {
		from := g.queue[next]
		n, links := s.node(from), proved[from].links
		s.work += int64(2 + len(n.losses) + len(n.links))
		for _, m := range n.losses {
			for digits := m.Digits; digits != 0; digits &= digits - 1 {
				lost := m.Cell*s.size + bits.TrailingZeros32(digits)
				if refuted[lost].search != search && (i == 0 || g.refuted[i-1][lost].search == search) {
					refuted[lost], g.suspects = arrival{search, links, int32(from), noHouse}, append(g.suspects, lost)
				}
			}
		}
		for _, l := range n.links {
			if int(links) < shape.each && proved[l.to].search != search && (shape.follows == nil || shape.follows(s, base, from, l)) {
				proved[l.to], g.queue = arrival{search, links + 1, int32(from), int32(l.house)}, append(g.queue, l.to)
			}
		}
	}
}

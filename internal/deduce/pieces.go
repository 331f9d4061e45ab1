package deduce

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// A piece is a few cells that a person fills in their head, under every rule that lies wholly
// among them: a cage, a chain of dots, two arrows from one circle. A way is one filling of it.
type piece struct {
	rule.Group
	isPrepared bool
	rules      []int
	arcs       []arc // between places in Cells
	inner      []innerConstraint
	sees       [maxPiece]uint16 // of each place: the others that it sees

	// ways are those of the candidates in listedFor. There may be others only if they are more than listedUpTo.
	ways       []way
	listedFor  pieceMarks
	listedUpTo int
}

// Frozen: these decide ratings.
const (
	maxPiece       = 12 // cells
	maxPieceBlanks = 8
	maxWays        = 256
	maxTies        = 8 // of a cell, if two of them are to make a piece
)

type (
	way        [maxPiece]uint8 // digits from 0
	pieceMarks [maxPiece]uint32
	pieceKey   [maxPiece]uint16
)

type innerConstraint struct {
	rule.Constraint
	n      int
	places [maxPiece]uint8
}

// isTight reports whether a pair forbids at least half of all fillings, as a dot does and a negative rule does not.
func (s *structure) isTight(p *rule.Pair) bool {
	allowed := 0
	for _, digits := range p.Allowed[0] {
		allowed += count(digits)
	}
	return 2*allowed <= s.size*s.size
}

// listChains starts the list of pieces with the chains of dots, signs or lines that lie within a house.
func (s *structure) listChains() []piece {
	s.pieces, s.ties = s.pieces[:0], s.ties[:0]
	clear(s.pieceNumbers)
	for _, p := range s.pairs {
		if s.isTight(p) {
			s.ties = append(s.ties, p.Cells)
		}
	}
	for _, u := range s.givenSums {
		if len(u.Cells) == 2 && !s.isTrueCage(u) {
			s.ties = append(s.ties, u.Cells)
		}
	}
	for house := 0; house < len(s.model.Houses) && len(s.ties) > 1; house++ {
		s.joinTies(s.membersOf(house), func(cells []int) {
			if len(cells) > 2 {
				s.addPiece(cells)
			}
		})
	}
	return s.pieces
}

// listPieces goes on to each tie, each two that share a cell, each line, and each network of ties
// in a house or on the board. A tie is the cells of a tight pair, or of a larger constraint.
func (s *structure) listPieces() []piece {
	s.index(eachChain)
	s.ties = s.ties[:0]
	for _, c := range s.model.Constraints {
		switch c := c.(type) {
		case *rule.Restriction, *rule.Distinct, *rule.SandwichSum:
		case *rule.Pair:
			if s.isTight(c) {
				s.ties = append(s.ties, c.Cells)
			}
		default:
			if classes, ok := c.(*rule.Contains); ok && classes.CountsClasses() {
				s.addPiece(classes.Cells) // such blocks are everywhere, and too loose to be worth joining
			} else if cells := c.Scope().Cells; len(cells) > 1 && len(cells) <= maxPiece {
				s.ties = append(s.ties, cells)
			}
		}
	}
	tiesOf := make([][][]int, len(s.model.Candidates))
	for _, tie := range s.ties {
		s.addPiece(tie)
		for _, cell := range tie {
			tiesOf[cell] = append(tiesOf[cell], tie)
		}
	}
	for _, ties := range tiesOf {
		for i := 0; i < len(ties) && len(ties) <= maxTies; i++ {
			for _, other := range ties[:i] {
				s.addPiece(slices.Concat(ties[i], other))
			}
		}
	}
	s.networks = zeroed(s.networks, len(s.model.Houses))
	for house := range s.model.Houses {
		s.joinTies(s.membersOf(house), func(cells []int) {
			if number := s.addPiece(cells); number >= 0 {
				s.networks[house] = append(s.networks[house], number)
			}
		})
	}
	s.joinTies(slices.Repeat([]uint64{1<<64 - 1}, s.words), func(cells []int) { s.addPiece(cells) })
	return s.pieces
}

// joinTies visits the cells of each network of ties that meet within a set of cells. A tie counts
// if two of its cells are in the set. Cells may repeat, but not in a network of one tie.
func (s *structure) joinTies(within []uint64, visit func(cells []int)) {
	open := s.openTies[:0]
	for _, tie := range s.ties {
		inside := 0
		for _, cell := range tie {
			if has(within, cell) {
				inside++
			}
		}
		if inside > 1 {
			open = append(open, tie)
		}
	}
	s.openTies = open
	for len(open) > 0 {
		cells := append(s.list[:0], open[0]...)
		open = open[1:]
		for i := 0; i < len(cells); i++ {
			for j := 0; j < len(open) && has(within, cells[i]); j++ {
				if slices.Contains(open[j], cells[i]) {
					cells = append(cells, open[j]...)
					open[j], open, j = open[len(open)-1], open[:len(open)-1], j-1
				}
			}
		}
		s.list = cells
		visit(cells)
	}
}

// addPiece returns the number of the piece with some cells, or -1 if they are too many.
func (s *structure) addPiece(cells []int) int {
	start := len(s.ints)
	s.ints = append(s.ints, cells...)
	slices.Sort(s.ints[start:])
	cells = slices.Compact(s.since(start))
	if s.ints = s.ints[:start]; len(cells) > maxPiece {
		return -1
	}
	var key pieceKey
	for i, cell := range cells {
		key[i] = uint16(cell + 1)
	}
	number, isKnown := s.pieceNumbers[key]
	if !isKnown {
		number, s.ints = len(s.pieces), s.ints[:start+len(cells)]
		s.pieces, s.pieceNumbers[key] = slices.Grow(s.pieces, 1)[:number+1], number
		p := &s.pieces[number]
		*p = piece{Group: rule.Group{Rule: rule.Basic, Cells: s.since(start)}, rules: p.rules[:0], arcs: p.arcs[:0], inner: p.inner[:0], ways: p.ways[:0]}
	}
	return number
}

// prepare finds the constraints that lie wholly in a piece.
func (s *Solver) prepare(p *piece) {
	p.isPrepared = true
	clear(s.mask)
	for i, cell := range p.Cells {
		add(s.mask, cell)
		for j, other := range p.Cells {
			if s.sees(cell, other) {
				p.sees[i] |= 1 << j
			}
		}
	}
	isInside := func(g rule.Group) bool {
		inside := !slices.ContainsFunc(g.Cells, func(cell int) bool { return !has(s.mask, cell) })
		if inside && !slices.Contains(p.rules, g.Rule) {
			p.rules = append(p.rules, g.Rule)
		}
		return inside
	}
	for _, pair := range s.pairs {
		if isInside(pair.Group) {
			i, j := slices.Index(p.Cells, pair.Cells[0]), slices.Index(p.Cells, pair.Cells[1])
			p.arcs = append(p.arcs, arc{from: i, to: j, allowed: pair.Allowed[0]}, arc{from: j, to: i, allowed: pair.Allowed[1]})
		}
	}
	for _, c := range s.wide {
		if g := c.Scope(); isInside(g) {
			inner := innerConstraint{Constraint: c, n: len(g.Cells)}
			for i, cell := range g.Cells {
				inner.places[i] = uint8(slices.Index(p.Cells, cell))
			}
			p.inner = append(p.inner, inner)
		}
	}
	s.work += int64(len(s.pairs) + len(s.wide))
}

func (s *Solver) marksOf(p *piece) (marks pieceMarks) {
	for i, cell := range p.Cells {
		marks[i] = s.Candidates(cell)
	}
	return marks
}

// listWays brings a piece's ways up to date, and reports whether it has few enough blanks and at most some number of ways.
func (s *Solver) listWays(p *piece, most int) bool {
	if s.countBlanks(p.Cells) > maxPieceBlanks {
		return false
	}
	marks, isNarrower := s.marksOf(p), true
	for i := range p.Cells {
		isNarrower = isNarrower && marks[i]&^p.listedFor[i] == 0
	}
	if isNarrower && marks != p.listedFor {
		wasWhole := len(p.ways) <= p.listedUpTo
		s.work += int64(len(p.ways))
		p.ways = slices.DeleteFunc(p.ways, func(w way) bool {
			for i := range p.Cells {
				if marks[i]>>w[i]&1 == 0 {
					return true
				}
			}
			return false
		})
		if !wasWhole {
			p.listedUpTo = len(p.ways) - 1
		}
	}
	if p.listedFor = marks; !isNarrower || len(p.ways) > p.listedUpTo && len(p.ways) <= most {
		p.ways, p.listedUpTo = p.ways[:0], most
		if s.fillPiece(p, marks, 0); s.gaveUp {
			p.listedFor = pieceMarks{} // so that no later call takes a part of the ways for all
		}
	}
	return len(p.ways) <= most && !s.gaveUp
}

// fillPiece adds the ways of some marks to a piece's, until they are too many. Some places have passed on their digit.
func (s *Solver) fillPiece(p *piece, marks pieceMarks, done uint16) {
	if !p.isPrepared {
		s.prepare(p)
	}
	s.work += int64(4 + 8*len(p.inner))
	if !s.narrowPiece(p, &marks) {
		return
	}
	next, fewest := -1, maxSize+1
	for i := range p.Cells {
		if n := count(marks[i]); done>>i&1 == 0 && n < fewest {
			next, fewest = i, n
		}
	}
	if next < 0 {
		var w way
		for i := range p.Cells {
			w[i] = uint8(bits.TrailingZeros32(marks[i]))
		}
		p.ways = append(p.ways, w)
		return
	}
	if done == 1<<len(p.Cells)>>4 && s.exhausted() { // now and then
		return
	}
	for digits := marks[next]; digits != 0 && len(p.ways) <= p.listedUpTo && !s.gaveUp; digits &= digits - 1 {
		rest := marks
		rest[next] = digits & -digits
		for peers := p.sees[next]; peers != 0; peers &= peers - 1 {
			rest[bits.TrailingZeros16(peers)] &^= rest[next]
		}
		for i := range p.arcs {
			if a := &p.arcs[i]; a.from == next {
				rest[a.to] &= a.allowed[bits.TrailingZeros32(digits)]
			}
		}
		s.fillPiece(p, rest, done|1<<next)
	}
}

// narrowPiece narrows some marks by a piece's larger constraints, and reports whether each cell has any left.
func (s *Solver) narrowPiece(p *piece, marks *pieceMarks) bool {
	if slices.Contains(marks[:len(p.Cells)], 0) {
		return false
	}
	for i := range p.inner {
		c := &p.inner[i]
		own := s.innerMarks[:c.n]
		for j := range own {
			own[j] = marks[c.places[j]]
		}
		if !c.Narrow(own) {
			return false
		}
		for j, digits := range own {
			marks[c.places[j]] = digits
		}
	}
	return true
}

// digitsAt returns the digits that a way has in some places.
func (w *way) digitsAt(places uint16) (digits uint32) {
	for ; places != 0; places &= places - 1 {
		digits |= 1 << w[bits.TrailingZeros16(places)]
	}
	return digits
}

// keepWays leaves the cells of a piece the digits of those of its ways that pass a test. It returns the digits that all those hold.
func (s *Solver) keepWays(p *piece, test func(*way) bool) (required uint32) {
	var support pieceMarks
	required = s.all
	for i := range p.ways {
		if w := &p.ways[i]; test(w) {
			var held uint32
			for j := range p.Cells {
				support[j], held = support[j]|1<<w[j], held|1<<w[j]
			}
			required &= held
		}
	}
	s.work += int64(2 * len(p.ways))
	for i, cell := range p.Cells {
		s.restrict(cell, support[i])
	}
	return required
}

package logic

import (
	"math"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// A family is a row of the scale that reasons by chains.
type family uint8

const (
	plainChains family = iota
	nishio
	multiple
	dynamic
	dynamicPlus
	nestedPlain
	nestedMultiple
	nestedDynamic
	nestedTwice
)

var families = [...]struct {
	technique Technique
	rating    int
	inner     []family // tried in turn when an assumption stalls
}{
	plainChains:    {},
	nishio:         {Nishio, 75, nil},
	multiple:       {CellChain, 80, nil},
	dynamic:        {DynamicChain, 85, nil},
	dynamicPlus:    {DynamicPlusChain, 90, nil},
	nestedPlain:    {NestedChain, 95, []family{plainChains}},
	nestedMultiple: {NestedChain, 100, []family{plainChains, multiple}},
	nestedDynamic:  {NestedChain, 105, []family{dynamic}},
	nestedTwice:    {NestedChain, 110, []family{dynamic, nestedPlain}},
}

// lengthLimit returns the most statements that add no more than tenths to a rating.
func lengthLimit(tenths int) int {
	if tenths < 0 {
		return 0
	}
	return (4+tenths&1*2)<<(min(tenths, 40)/2) + 2
}

func lengthSurcharge(length int) (tenths int) {
	for length > lengthLimit(tenths) {
		tenths++
	}
	return tenths
}

// A grade orders the proofs of one family: by rating, then length, then rank of kind.
type grade struct{ rating, length, rank int }

// noProof is worse than any proof.
var noProof = grade{never, math.MaxInt32, 0}

func (g grade) compare(other grade) int {
	switch {
	case g.rating != other.rating:
		return g.rating - other.rating
	case g.length != other.length:
		return g.length - other.length
	}
	return g.rank - other.rank
}

// room returns the greatest length with which a kind of proof beats g.
func (g grade) room(baseRating, rank int) int {
	tied := g.length
	if rank >= g.rank {
		tied--
	}
	return max(lengthLimit(g.rating-baseRating-1), min(tied, lengthLimit(g.rating-baseRating)))
}

// A proof says enough about a chain to find it again.
type proof struct {
	grade
	technique Technique
	form      Form
	links     links
	start     statement // the assumption; for a cell or region, unused
	group     int       // the cell or region
	end       statement // the conclusion; for a contradiction, the clash; for a cycle, the last true statement
	closing   int       // the false candidate that closes a cycle
	serial    int       // when it was found
}

// conclusion returns what a proof other than a cycle shows.
func (p *proof) conclusion() statement {
	if p.form == Contradiction {
		return p.start.opposite()
	}
	return p.end
}

// A chainer searches a board for the best chain of a family. As the inner part
// of a nested chain it instead finds the best one for each removal.
type chainer struct {
	graph
	*meter
	board  *board
	family family
	inner  bool
	// builtFor is the candidates from which the graph was built.
	builtFor []uint32

	best    proof
	bestFor []proof // by the candidate removed
	serial  int

	truths   []branch // the consequences of each candidate, or of those in hand
	falsity  branch
	inHand   [geom.MaxSize]*branch
	live     []tally // the tallies of the working grid
	walker   walker
	filter   filter
	removals []int
	stall    stall
	// noNishio is the digits that gave no Nishio when they had the places in nishioFor.
	noNishio  uint32
	nishioFor [32][32]uint32
}

// chain finds the best chain of a family.
func (s *solver) chain(f family) bool {
	c := s.chainer()
	c.search(f, grade{s.longest + 1, 0, 0})
	if c.best.form == 0 || c.exhausted() {
		return false
	}
	d := &s.found
	d.reset(c.best.technique, c.best.rating)
	d.Form = c.best.form
	if end := c.best.conclusion(); c.best.form != Cycle && end.true() {
		d.Places, d.Place = true, c.candidate(end.cand())
	} else {
		for _, cand := range c.removalsOf(&c.best) {
			s.willRemove(int(c.nodes[cand].cell), bit(int(c.nodes[cand].digit)))
		}
	}
	if s.explain {
		c.describe(&c.best, d)
	}
	return true
}

func (s *solver) chainer() *chainer {
	if s.chains == nil {
		s.chains = &chainer{meter: s.meter, board: &s.board}
	}
	return s.chains
}

// search looks for proofs that beat the given grade.
func (c *chainer) search(f family, toBeat grade) {
	if !slices.Equal(c.builtFor, c.board.cands[:c.board.Cells]) {
		c.builtFor = append(c.builtFor[:0], c.board.cands[:c.board.Cells]...)
		c.build(c.board)
		c.spend(len(c.rivals))
	}
	c.family, c.best = f, proof{grade: toBeat}
	if c.inner {
		c.bestFor = resize(c.bestFor, len(c.nodes))
		for cand := range c.bestFor {
			c.bestFor[cand] = c.best
		}
	}
	switch f {
	case plainChains:
		c.searchPlain()
	case nishio:
		c.searchNishio()
	default:
		c.searchForcing()
	}
}

// toBeat returns the grade that a proof of the statement must beat to be of use.
func (c *chainer) toBeat(conclusion statement) grade {
	if !c.inner {
		return c.best.grade
	}
	if !conclusion.true() {
		return c.bestFor[conclusion.cand()].grade
	}
	var worst grade
	for _, other := range c.cellmates(conclusion.cand()) {
		if g := c.bestFor[other].grade; g.compare(worst) > 0 {
			worst = g
		}
	}
	return worst
}

func (g *graph) cellmates(cand int) []uint16 {
	return g.rivals[g.nodes[cand].from:g.nodes[cand].inHouses]
}

// propose keeps a proof where it is the best so far.
func (c *chainer) propose(p proof, baseRating int) {
	c.serial++
	p.rating, p.serial = baseRating+lengthSurcharge(p.length), c.serial
	if !c.inner {
		if p.compare(c.best.grade) < 0 {
			c.best = p
		}
		return
	}
	if p.form != Cycle { // whose removals were just worked out
		c.removalsOf(&p)
	}
	for _, cand := range c.removals {
		if p.compare(c.bestFor[cand].grade) < 0 {
			c.bestFor[cand] = p
		}
	}
}

// removalsOf returns the candidates that a proof removes. A placement removes
// the others of its cell.
func (c *chainer) removalsOf(p *proof) []int {
	c.removals = c.removals[:0]
	switch end := p.conclusion(); {
	case p.form == Cycle:
		c.explore(&c.falsity, p.start, p.links, p.length)
		c.cycleRemovals(&c.falsity, p.end, p.closing)
	case end.true():
		for _, other := range c.cellmates(end.cand()) {
			c.removals = append(c.removals, int(other))
		}
	default:
		c.removals = append(c.removals, end.cand())
	}
	return c.removals
}

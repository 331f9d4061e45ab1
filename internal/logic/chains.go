package logic

import (
	"cmp"
	"math"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// A chain assumes that a candidate is true, or false, and follows what that forces.
// graph.go links the candidates. plain.go finds chains that run along one path, with
// lengths.go to tell it where to look. branch.go follows all the consequences of an
// assumption, forcing.go compares such branches, and lemmas.go lets a branch use
// patterns and inner chains. links.go writes the winner out for a hint.

// A chainClass is a rung of the ladder that reasons by chains.
type chainClass uint8

const (
	plainChains chainClass = iota // one path of alternating weak and strong links
	nishio                        // one digit; removals on the way count toward later singles
	multiple                      // a plain chain from each candidate of a cell, or each place of a digit
	dynamic                       // all digits; removals on the way count toward later singles
	dynamicPlus                   // dynamic, with locked candidates, pairs and X-wings on the way
	nestedPlain                   // dynamicPlus with inner chains on the way, as are the rest
	nestedMultiple
	nestedDynamic
	nestedTwice
)

var chainClasses = [...]struct {
	technique Technique
	rating    int
	inner     []chainClass // tried in turn when neither singles nor patterns take a branch further
}{
	plainChains:    {None, 65, nil}, // plainKinds has its techniques
	nishio:         {Nishio, 75, nil},
	multiple:       {CellChain, 80, nil},
	dynamic:        {DynamicChain, 85, nil},
	dynamicPlus:    {DynamicPlusChain, 90, nil},
	nestedPlain:    {NestedChain, 95, []chainClass{plainChains}},
	nestedMultiple: {NestedChain, 100, []chainClass{plainChains, multiple}},
	nestedDynamic:  {NestedChain, 105, []chainClass{dynamic}},
	nestedTwice:    {NestedChain, 110, []chainClass{dynamic, nestedPlain}},
}

// lengthLimit returns the most statements that add no more than tenths to a rating.
// The scale's limits, which are frozen, are 2 more than 4, 6, 8, 12, 16, 24 and so on.
func lengthLimit(tenths int) int {
	if tenths < 0 {
		return 0
	}
	const mostTenths = 40 // past any real chain, and short of overflow
	return (4+tenths%2*2)<<(min(tenths, mostTenths)/2) + 2
}

func lengthPenalty(length int) (tenths int) {
	for length > lengthLimit(tenths) {
		tenths++
	}
	return tenths
}

// A cost ranks the proofs of one class: by rating, then length, then rank of kind.
// The lowest wins.
type cost struct{ rating, length, rank int }

// noProof is worse than any proof.
var noProof = cost{aboveScale, math.MaxInt32, 0}

func (c cost) compare(other cost) int {
	switch {
	case c.rating != other.rating:
		return c.rating - other.rating
	case c.length != other.length:
		return c.length - other.length
	}
	return c.rank - other.rank
}

// maxLength returns the greatest length with which a kind of proof beats this cost.
func (c cost) maxLength(baseRating, rank int) int {
	tied := c.length
	if rank >= c.rank {
		tied--
	}
	return max(lengthLimit(c.rating-baseRating-1), min(tied, lengthLimit(c.rating-baseRating)))
}

// A proof says enough about a chain to find it again.
type proof struct {
	cost
	technique Technique
	form      Form
	linkRules linkRules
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

// A chainSearch searches a board for the best chain of a class.
type chainSearch struct {
	graph
	*meter
	board *board
	class chainClass
	// perRemoval asks for the best chain for each removal, in bestFor, and not for one
	// in best. The inner part of a nested chain needs that, and so does a list of steps.
	perRemoval bool
	// These are copies of the solver's fields.
	unwanted              techniqueSet
	standalone, shortcuts bool
	// builtFor is the candidates from which the graph was built.
	builtFor []uint32

	best    proof
	bestFor []proof // by the candidate removed
	serial  int

	ifTrue       []branch // the consequences of each candidate, or on a large board of those in branches
	scratch      branch   // any other branch, until the next is needed
	branches     [geom.MaxSize]*branch
	live         []tally // the tallies under the current assumption
	premiseWalk  premiseWalk
	lengthSearch lengthSearch
	classic      *classicChains // made when first needed
	screen       *innerScreen   // likewise
	screened     bool           // the screen is loaded for this search
	removals     []int
	lemmaSearch  lemmaSearch
	ranked       []uint16 // the result of rankRemovals
	// noNishio is the digits that gave no Nishio when they had the places in nishioFor.
	noNishio  uint32
	nishioFor [32][32]uint32
}

// chain finds the best chain of a class, or if s.each is set the best for each removal.
func (s *solver) chain(class chainClass) bool {
	c := s.chainSearch()
	// The quick search for one best chain skips those that a chain of another kind would beat.
	// That is wrong if some kinds are unwanted.
	c.perRemoval, c.unwanted = s.each != nil || s.unwanted != 0, s.unwanted
	c.standalone, c.shortcuts = s.standalone, s.shortcuts
	toBeat := cost{s.chainCeiling + 1, 0, 0}
	if s.shortcuts && (class == plainChains || class == multiple) {
		c.searchClassic(class, toBeat)
		if c.best.form == Chain {
			return s.offerConclusion(&c.best, c.classic.candidate(c.best.end.cand()))
		}
	} else {
		c.search(class, toBeat)
	}
	if !c.perRemoval {
		return c.best.form != 0 && !c.exhausted() && s.offerChain(&c.best)
	}
	serial := 0
	for _, cand := range c.rankRemovals() {
		p := &c.bestFor[cand]
		if p.serial != serial && !c.exhausted() && s.offerChain(p) {
			return true
		}
		serial = p.serial
	}
	return false
}

// rankRemovals returns the candidates in bestFor that have a proof, from the best proof
// to the worst. Those that share a proof are next to each other.
func (c *chainSearch) rankRemovals() []uint16 {
	c.ranked = c.ranked[:0]
	for cand := range c.bestFor {
		if c.bestFor[cand].form != 0 {
			c.ranked = append(c.ranked, uint16(cand))
		}
	}
	slices.SortStableFunc(c.ranked, func(a, b uint16) int {
		p, q := &c.bestFor[a], &c.bestFor[b]
		return cmp.Or(p.compare(q.cost), p.serial-q.serial)
	})
	return c.ranked
}

func (s *solver) offerChain(p *proof) bool {
	c, d := s.chains, &s.found
	d.reset(p.technique, p.rating)
	d.Form = p.form
	if end := p.conclusion(); p.form != Cycle && end.true() {
		d.Places, d.Place = true, c.candidate(end.cand())
	} else {
		for _, cand := range c.removalsOf(p) {
			s.willRemove(int(c.nodes[cand].cell), bit(int(c.nodes[cand].digit)))
		}
	}
	if s.explain {
		c.describe(p, d)
	}
	return s.offer()
}

// offerConclusion offers a plain chain without the graph, which it may not have.
func (s *solver) offerConclusion(p *proof, end Candidate) bool {
	s.found.reset(p.technique, p.rating)
	if p.end.true() {
		s.willPlace(end.Cell, end.Digit)
	} else {
		s.willRemove(end.Cell, bit(end.Digit))
	}
	return s.offer()
}

func (s *solver) chainSearch() *chainSearch {
	if s.chains == nil {
		s.chains = &chainSearch{meter: s.meter, board: &s.board}
	}
	return s.chains
}

// buildGraph brings the graph up to date with the board.
func (c *chainSearch) buildGraph() {
	if !slices.Equal(c.builtFor, c.board.candidates[:c.board.Cells]) {
		c.builtFor = append(c.builtFor[:0], c.board.candidates[:c.board.Cells]...)
		c.build(c.board)
		c.spend(len(c.weak))
	}
}

// search looks for proofs that beat the given cost.
func (c *chainSearch) search(class chainClass, toBeat cost) {
	c.buildGraph()
	switch c.begin(class, toBeat); class {
	case plainChains:
		c.searchPlain(func(l linkRules, limit int) (int, int) { return c.measureChains(l, limit), noProof.length })
	case nishio:
		c.searchNishio()
	default:
		c.searchForcing()
	}
}

// begin forgets the proofs of the last search.
func (c *chainSearch) begin(class chainClass, toBeat cost) {
	c.class, c.best = class, proof{cost: toBeat}
	if c.perRemoval {
		c.bestFor = resize(c.bestFor, len(c.nodes))
		for cand := range c.bestFor {
			c.bestFor[cand] = c.best
		}
	}
	c.screened = c.shortcuts && (class == nestedPlain || class == nestedMultiple) && len(c.nodes) <= maxInSet
	if c.screened {
		if c.screen == nil {
			c.screen = new(innerScreen)
		}
		c.screen.load(&c.graph)
	}
}

// toBeat returns the cost that a proof of the statement must beat to be of use.
func (c *chainSearch) toBeat(conclusion statement) cost {
	if !c.perRemoval {
		return c.best.cost
	}
	if !conclusion.true() {
		return c.bestFor[conclusion.cand()].cost
	}
	var worst cost
	for _, other := range c.cellmates(conclusion.cand()) {
		if g := c.bestFor[other].cost; g.compare(worst) > 0 {
			worst = g
		}
	}
	return worst
}

// cellmates returns the other candidates of a candidate's cell.
func (g *graph) cellmates(cand int) []uint16 {
	return g.weak[g.nodes[cand].from:g.nodes[cand].inHouses]
}

// propose keeps a proof where it is the best so far.
func (c *chainSearch) propose(p proof, baseRating int) {
	if c.unwanted.has(p.technique) {
		return
	}
	c.serial++
	p.rating, p.serial = baseRating+lengthPenalty(p.length), c.serial
	if !c.perRemoval {
		if p.compare(c.best.cost) < 0 {
			c.best = p
		}
		return
	}
	if p.form != Cycle { // whose removals were just worked out
		c.removalsOf(&p)
	}
	for _, cand := range c.removals {
		if p.compare(c.bestFor[cand].cost) < 0 {
			c.bestFor[cand] = p
		}
	}
}

// removalsOf returns the candidates that a proof removes. A placement removes
// the others of its cell.
func (c *chainSearch) removalsOf(p *proof) []int {
	c.removals = c.removals[:0]
	switch end := p.conclusion(); {
	case p.form == Cycle:
		c.explore(&c.scratch, p.start, p.linkRules, p.length)
		c.cycleRemovals(&c.scratch, p.end, p.closing)
	case end.true():
		for _, other := range c.cellmates(end.cand()) {
			c.removals = append(c.removals, int(other))
		}
	default:
		c.removals = append(c.removals, end.cand())
	}
	return c.removals
}

package everyday

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
)

// A fish is n houses, the base, whose places for a digit lie in n others, the cover.
// The base then uses up the cover's n digits. Places outside the cover are fins: either
// a fin is true or the fish holds, so a removal must also see every fin.
//
// A finned fish is sashimi if some base has just one place beside its fins, and a fish
// is franken if it has a box among its houses.
var (
	finnedXWing      = fishTechnique("finned-x-wing", 48, finned, 2, 2)
	sashimiXWing     = fishTechnique("sashimi-x-wing", 49, sashimi, 2, 2)
	finnedSwordfish  = fishTechnique("finned-swordfish", 53, finned, 3, 3)
	sashimiSwordfish = fishTechnique("sashimi-swordfish", 55, sashimi, 3, 3)
	finnedJellyfish  = fishTechnique("finned-jellyfish", 58, finned, 4, 4)
	sashimiJellyfish = fishTechnique("sashimi-jellyfish", 59, sashimi, 4, 4)
	frankenFish      = fishTechnique("franken-fish", 69, franken, 2, 4)
)

type species uint8

const (
	finned species = iota
	sashimi
	franken
)

func fishTechnique(name string, rating int, kind species, smallest, largest int) *logic.Entry {
	return technique(name, rating, func(b *board) { findFish(b, kind, smallest, largest) },
		func(w logic.Words, _ logic.View, d *logic.Deduction) string { return explainFish(w, d, kind) })
}

func findFish(b *board, kind species, smallest, largest int) {
	var suspects [geom.MaxSize][]int
	for digit := range b.Size {
		suspects[digit] = b.suspects(digit)
	}
	for size := smallest; size <= largest; size++ {
		for digit := 0; digit < b.Size && !b.done; digit++ {
			for targets := range slices.Chunk(suspects[digit], 64) {
				for _, line := range []geom.Kind{geom.Row, geom.Column} {
					s := fishSearch{board: b, species: kind, digit: digit, size: size, line: line}
					s.run(targets)
				}
			}
		}
	}
}

// A place is a candidate in a base, with the two houses that could cover it.
type place struct {
	cell   int
	covers [2]uint64 // each a bit of fishSearch.cover: its crossing line, and for a franken fish its box
	sees   uint64    // the targets that it sees
}

type fishSearch struct {
	*board
	species     species
	digit, size int
	line        geom.Kind // the kind of the base's lines

	houses []int     // those that may be in the base
	places [][]place // by index in houses
	base   []int
	inside [64]uint64 // by bit of a cover: the targets in that house
	found  []fish
}

type fish struct {
	base, cover        []int
	body, fins, remove cellSet
}

// A cover has bit i for crossing line i, and bit boxBit+i for box i.
const boxBit = 32

func (s *fishSearch) coverHouse(i int) int {
	if i >= boxBit {
		return i - boxBit
	}
	return int(crossing(s.line))*s.Size + i
}

// run offers the fish that remove any of up to 64 targets.
func (s *fishSearch) run(targets []int) {
	for i, target := range targets {
		s.inside[s.house(target, crossing(s.line))%s.Size] |= 1 << i
		s.inside[boxBit+s.house(target, geom.Box)] |= 1 << i
	}
	for house := range s.Houses {
		kind := s.kindOf(house)
		if count(s.Places(house, s.digit)) < 2 || kind != s.line && (kind != geom.Box || s.species != franken) {
			continue
		}
		var places []place
		for pos := range logic.Members(s.Places(house, s.digit)) {
			p := place{cell: s.CellAt(house, pos)}
			p.covers[0] = 1 << (s.house(p.cell, crossing(s.line)) % s.Size)
			if s.species == franken && kind != geom.Box {
				p.covers[1] = 1 << (boxBit + s.house(p.cell, geom.Box))
			}
			for i, target := range targets {
				if s.peers[p.cell].has(target) {
					p.sees |= 1 << i
				}
			}
			places = append(places, p)
		}
		s.houses, s.places = append(s.houses, house), append(s.places, places)
	}
	s.grow(0, nil, 0, 0, 1<<len(targets)-1)
	s.offerFound()
}

// grow covers the places that are left in the last base, or makes them fins, and then adds
// a base from houses[next:]. Targets has those that see every fin so far.
func (s *fishSearch) grow(next int, left []place, cover uint64, covers int, targets uint64) {
	for len(left) > 0 && cover&(left[0].covers[0]|left[0].covers[1]) != 0 {
		left = left[1:]
	}
	switch {
	case len(left) > 0:
		for _, house := range left[0].covers {
			if house != 0 && covers < s.size {
				s.grow(next, left[1:], cover|house, covers+1, targets)
			}
		}
		if targets&left[0].sees != 0 {
			s.grow(next, left[1:], cover, covers, targets&left[0].sees)
		}
	case len(s.base) < s.size:
		for i := next; i+s.size-len(s.base) <= len(s.houses) && s.spend(2); i++ {
			s.base = append(s.base, s.houses[i])
			s.grow(i+1, s.places[i], cover, covers, targets)
			s.base = s.base[:len(s.base)-1]
		}
	case covers == s.size:
		var reached uint64
		for rest := cover; rest != 0; rest &= rest - 1 {
			reached |= s.inside[bits.TrailingZeros64(rest)]
		}
		if reached&targets != 0 {
			s.keep(cover)
		}
	}
}

// keep notes a fish, if it is of the species and removes anything.
func (s *fishSearch) keep(cover uint64) {
	f := fish{base: s.base}
	for ; cover != 0; cover &= cover - 1 {
		f.cover = append(f.cover, s.coverHouse(bits.TrailingZeros64(cover)))
	}
	inBase, inTwoBases := s.overlap(f.base)
	inCover, inTwoCovers := s.overlap(f.cover)
	// A place in two bases would leave the fish a digit short, so it counts as a fin. One in
	// two covers would use up both, so the fish removes it, though it is its own: a cannibal.
	f.fins = inBase.without(inCover).or(inTwoBases)
	f.body = inBase.without(f.fins)
	f.remove = inCover.without(inBase).or(inTwoCovers)
	for fin := range f.fins.all() {
		f.remove = f.remove.and(s.peers[fin])
	}
	same := func(g fish) bool { return slices.Equal(g.base, f.base) && slices.Equal(g.cover, f.cover) }
	if s.spend(20) && !f.remove.empty() && s.fits(&f) && !slices.ContainsFunc(s.found, same) {
		f.base = slices.Clone(f.base)
		s.found = append(s.found, f)
		s.spend(len(s.found))
	}
}

// overlap returns the digit's places in any of the houses, and those in two.
func (s *fishSearch) overlap(houses []int) (once, twice cellSet) {
	for _, house := range houses {
		places := s.holders[s.digit].and(s.board.houses[house])
		once, twice = once.or(places), twice.or(once.and(places))
	}
	return once, twice
}

// fits reports whether a fish is of the species.
func (s *fishSearch) fits(f *fish) bool {
	if s.species == franken {
		isBox := func(house int) bool { return s.kindOf(house) == geom.Box }
		inCover := func(house int) bool { return slices.Contains(f.cover, house) }
		return (slices.ContainsFunc(f.base, isBox) || slices.ContainsFunc(f.cover, isBox)) && !slices.ContainsFunc(f.base, inCover)
	}
	isThin := func(house int) bool { return len(f.body.and(s.board.houses[house]).list()) < 2 }
	return !f.fins.empty() && slices.ContainsFunc(f.base, isThin) == (s.species == sashimi)
}

// offerFound offers each fish, but first each siamese pair: two with one base, whose
// covers differ in one house, and which remove more together than alone.
func (s *fishSearch) offerFound() {
	for i := range s.found {
		f := &s.found[i]
		for j := i + 1; j < len(s.found) && s.spend(1); j++ {
			g := &s.found[j]
			if !slices.Equal(f.base, g.base) || f.remove.within(&g.remove) || g.remove.within(&f.remove) {
				continue
			}
			if len(slices.DeleteFunc(slices.Clone(g.cover), func(house int) bool { return slices.Contains(f.cover, house) })) == 1 {
				s.offerFish(f, g)
			}
		}
	}
	for i := range s.found {
		s.offerFish(&s.found[i])
	}
}

func (s *fishSearch) offerFish(fishes ...*fish) {
	d := logic.Deduction{Digits: bit(s.digit), Houses: fishes[0].base}
	for _, f := range fishes {
		d.Cover, d.Remove = append(d.Cover, f.cover...), append(d.Remove, marks(f.remove, d.Digits)...)
		d.Parts = append(d.Parts, marks(f.body, d.Digits))
		if !f.fins.empty() || len(fishes) > 1 {
			d.Parts = append(d.Parts, marks(f.fins, d.Digits))
		}
	}
	s.offer(d)
}

func explainFish(w logic.Words, d *logic.Deduction, kind species) string {
	size := len(d.Houses)
	name := w.Say([...][3]string{
		finned:  {"Finned X-wing", "Finned swordfish", "Finned jellyfish"},
		sashimi: {"Sashimi X-wing", "Sashimi swordfish", "Sashimi jellyfish"},
		franken: {"Franken X-wing", "Franken swordfish", "Franken jellyfish"},
	}[kind][size-2])
	var text []string
	for i := range len(d.Cover) / size {
		digit, base, cover := w.Digits(d.Digits), houseNames(w, d.Houses), houseNames(w, d.Cover[i*size:][:size])
		if len(d.Parts) == 1 || d.Parts[2*i+1] == nil {
			text = append(text, w.Say("%s: in %s, the %s fits only in %s, so those have no room for another.", name, base, digit, cover))
			continue
		}
		text = append(text, w.Say("%s: in %s, the %s fits only in %s, apart from the fin at %s. "+
			"Either the fin holds it or those have no room for another, so no other cell in them that sees the fin can hold it.",
			name, base, digit, cover, w.Cells(cellsOf(d.Parts[2*i+1]))))
	}
	if slices.ContainsFunc(d.Remove, func(m logic.Marks) bool { return slices.Contains(d.Parts[0], m) }) {
		text = append(text, w.Say("A cell of the fish that lies in two of those would use up both."))
	}
	return w.Sentences(text...)
}

// houseNames returns "rows 1 and 4", or for a mixture "box 2 and row 4".
func houseNames(w logic.Words, houses []int) string {
	kind := houses[0] / len(w.Symbols)
	if !slices.ContainsFunc(houses, func(house int) bool { return house/len(w.Symbols) != kind }) {
		return w.Say([...]string{"boxes %s", "rows %s", "columns %s"}[kind], w.HouseNumbers(houses))
	}
	return w.And(logic.Name(houses, w.House))
}

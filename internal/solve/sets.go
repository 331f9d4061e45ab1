package solve

// This file finds what some cells with distinct digits can hold, given the sets of
// digits that they may form. Up to 9×9 it tries six sets at once, each in a lane
// of a word: nine bits for the digits, and a tenth that catches a carry.

const (
	laneBits  = 10
	wordLanes = 6

	laneOnes    = (1<<(laneBits*wordLanes) - 1) / (1<<laneBits - 1)
	laneCarries = laneOnes << smallSize
	laneDigits  = laneCarries - laneOnes
)

// A family is up to twelve sets with equally many digits, which is all that share a total.
type family [2]uint64

func (f *family) add(set digitSet) {
	word := &f[oneIf(f[0]>>(laneBits*(wordLanes-1)) != 0)]
	*word = *word<<laneBits | uint64(set)
}

var combinations = func() (families [smallSize + 1][46]family) {
	for set := digitSet(1); set < smallSets; set++ {
		families[count(set)][totalOf(set)].add(set)
	}
	return families
}()

// combinationsOf returns the sets of n of the digits 1 to 9 that have a total.
func combinationsOf(n, total int) *family {
	if n >= len(combinations) || uint(total) >= uint(len(combinations[0])) {
		return &combinations[0][0] // which is empty
	}
	return &combinations[n][total]
}

// occupied returns the carry bit of each lane that holds a digit.
func occupied(lanes uint64) uint64 { return (lanes + laneDigits) & laneCarries }

// whole turns carry bits into all the digits of their lanes.
func whole(carries uint64) uint64 { return carries - carries>>smallSize }

// butLeast takes the least digit out of each lane.
func butLeast(lanes uint64) uint64 { return lanes & (lanes | laneCarries - laneOnes) }

// merged returns the digits that any lane holds.
func merged(lanes uint64) digitSet {
	half := digitSet(lanes | lanes>>(3*laneBits))
	return (half | half>>laneBits | half>>(2*laneBits)) % smallSets
}

// exactCells is the most for which fit leaves no candidate that is in no filling.
const exactCells = 3

// fit narrows the candidates of distinct cells, whose union is given, to those that
// suit some set of the family with the needed digits. It returns the digits that all
// such sets have. Within each set it applies one round of naked and hidden singles.
func (f *family) fit(cells []digitSet, union, needed digitSet) (required digitSet, ok bool) {
	var lanes, open, kept [smallSize]uint64
	var lacking, alive uint64
	cells = cells[:min(len(cells), smallSize)]
	for _, sets := range f {
		live := occupied(sets) &^ occupied(sets&^(uint64(union)*laneOnes)|uint64(needed)*laneOnes&^sets)
		if live == 0 {
			continue
		}
		var once, twice, placed, clashes uint64
		for i, d := range cells {
			x := uint64(d) * laneOnes & sets
			several := whole(occupied(butLeast(x)))
			lanes[i], open[i] = x, several
			twice |= once & x
			once |= x
			clashes |= placed & (x &^ several)
			placed |= x &^ several
		}
		for i := range cells {
			x := lanes[i] &^ (placed & open[i])
			hidden := x &^ twice
			clashes |= butLeast(hidden)
			live &= occupied(x)
			lanes[i] = x&^whole(occupied(hidden)) | hidden
		}
		live = whole(live &^ occupied(clashes))
		for i := range cells {
			kept[i] |= lanes[i] & live
		}
		lacking |= live &^ sets
		alive |= live
	}
	for i := range cells {
		cells[i] = merged(kept[i])
	}
	return union &^ merged(lacking), alive != 0
}

// fitTotal narrows the candidates of distinct cells, at any size, towards those that can give a total.
func (s *solver) fitTotal(cells []digitSet, union, needed digitSet, total int) (required digitSet, ok bool) {
	if len(cells) == 0 {
		return 0, total == 0
	}
	if union < smallSets {
		return combinationsOf(len(cells), total).fit(cells, union, needed)
	}
	search := setSearch{all: union, within: union, steps: maxSetSteps}
	if !search.choose(0, union, len(cells), total) {
		search.any, search.all = union, 0
	}
	s.work += int64(maxSetSteps-search.steps) / 2
	low, high := 0, 0
	for i := range cells {
		cells[i] &= search.any
		if cells[i] == 0 {
			return 0, false
		}
		low, high = low+least(cells[i]), high+greatest(cells[i])
	}
	return search.all, low <= total && total <= high
}

// setSearch finds which digits are in any, and which in all, of the sets with a number of digits and a total.
type setSearch struct {
	any, all, within digitSet
	steps            int
}

const maxSetSteps = 64

// choose returns false once it can learn nothing, or has taken too long.
func (z *setSearch) choose(chosen, from digitSet, digits, total int) bool {
	if digits == 0 {
		if total == 0 {
			z.any, z.all = z.any|chosen, z.all&chosen
		}
		return z.any != z.within || z.all != 0
	}
	for ; count(from) >= digits; from &= from - 1 {
		low, high := 0, 0
		for up, down, i := from, from, 0; i < digits; i++ {
			low, high = low+least(up), high+greatest(down)
			up, down = up&(up-1), down&^top(down)
		}
		if total < low || total > high {
			break
		}
		z.steps--
		if z.steps < 0 || !z.choose(chosen|from&-from, from&(from-1), digits-1, total-least(from)) {
			return false
		}
	}
	return true
}

package uniform

import (
	"math/bits"
	"slices"
	"sync"
)

// An outline is the column sets of a band's three boxes. Relabelling and
// reordering boxes and columns sort the outlines into 44 classes.
type outline [3]box

const classCount = 44

// A filling puts the digits of each of an outline's columns in rows.
type filling [9][3]uint8

// Relabelling turns any first box into the unit box. The relabellings that keep
// the unit box then turn the second into one of five kinds.
const kindCount = 5

type pair struct {
	kind     uint8
	to, from perm // to the kind's own second box, and back
}

// A member says how its class's outline becomes the outline that has the unit
// box, a kind's own second box, and a given third.
type member struct {
	class  uint8
	boxes  order // box s comes from the class's box orders[boxes][s]
	digits perm
}

type class struct {
	outline  outline
	digits   [3]perm   // of each box, column by column
	size     uint64    // of the partitions² outlines that start with the unit box
	fillings []filling // one of each six that differ in the order of their rows

	once  sync.Once
	below *lowerBands
}

// tables is all that is built before the first grid.
type tables struct {
	boxIndex
	pairs   [partitions]pair
	members [kindCount][partitions]member
	classes [classCount]class
	// weights is half the number of fillings, which is always even, by the
	// second and third boxes. Halved, it fits a byte and so stays in the cache.
	weights [partitions * partitions]uint8
	starts  [64]uint64 // the sum of the earlier classes' weights, padded with the total
}

var sharedTables = sync.OnceValue(buildTables)

func buildTables() *tables {
	t := new(tables)
	t.build()
	kinds := t.findKinds()
	t.findClasses(&kinds)
	t.weigh()
	return t
}

type kind struct {
	second  uint16
	size    uint64
	keepers []perm // the relabellings that keep both boxes
}

// unitKeepers lists the relabellings that keep the unit box's partition.
func unitKeepers() []perm {
	keepers := make([]perm, 6*6*6*6)
	for n := range keepers {
		for column, rest := 0, n/6; column < 3; column, rest = column+1, rest/6 {
			for i, place := range orders[rest%6] {
				keepers[n][3*column+i] = 3*orders[n%6][column] + place
			}
		}
	}
	return keepers
}

func (t *tables) findKinds() (kinds [kindCount]kind) {
	var found [partitions]bool
	keepers, n := unitKeepers(), uint8(0)
	for second := range uint16(partitions) {
		if found[second] {
			continue
		}
		k := &kinds[n]
		k.second = second
		for _, p := range keepers {
			image := t.partition(&t.digits[second], &p)
			if image == second {
				k.keepers = append(k.keepers, p)
			}
			if !found[image] {
				found[image] = true
				t.pairs[image] = pair{kind: n, to: p.inverse(), from: p}
				k.size++
			}
		}
		n++
	}
	return kinds
}

func (t *tables) findClasses(kinds *[kindCount]kind) {
	var found [kindCount][partitions]bool
	n := uint8(0)
	for i := range kindCount * partitions {
		if found[i/partitions][i%partitions] {
			continue
		}
		c := &t.classes[n]
		c.outline = outline{unitBox(), t.ordered[6*kinds[i/partitions].second], t.ordered[6*(i%partitions)]}
		c.digits = [3]perm{c.outline[0].digits(), c.outline[1].digits(), c.outline[2].digits()}
		c.fillings = c.outline.fillings()
		for boxes, from := range orders {
			toUnit := c.digits[from[0]].inverse()
			p := &t.pairs[t.partition(&c.digits[from[1]], &toUnit)]
			toKind := toUnit.then(&p.to)
			third := t.partition(&c.digits[from[2]], &toKind)
			if found[p.kind][third] {
				continue
			}
			for _, keeper := range kinds[p.kind].keepers {
				if image := t.partition(&t.digits[third], &keeper); !found[p.kind][image] {
					found[p.kind][image] = true
					t.members[p.kind][image] = member{n, order(boxes), toKind.then(&keeper)}
					c.size += kinds[p.kind].size
				}
			}
		}
		n++
	}
}

// member looks up the outline that has the unit box and two more.
func (t *tables) member(second, third uint16) *member {
	p := &t.pairs[second]
	return &t.members[p.kind][t.partition(&t.digits[third], &p.to)]
}

func (t *tables) weigh() {
	for second := range uint16(partitions) {
		for third := range second + 1 {
			weight := uint8(len(t.classes[t.member(second, third).class].fillings) / 2)
			t.weights[int(second)*partitions+int(third)] = weight
			t.weights[int(third)*partitions+int(second)] = weight
		}
	}
	for i := range len(t.starts) - 1 {
		t.starts[i+1] = t.starts[i]
		if i < classCount {
			c := &t.classes[i]
			t.starts[i+1] += c.size * uint64(len(c.fillings)) * uint64(splitWeights[i])
		}
	}
}

// rowSets lists, for each column of a box, the six ways to give its digits their rows.
// A way is three digit sets of 9 bits each, and the first is in rising order.
func (b box) rowSets() (ways [3][6]uint32) {
	for i, d := range b.digits() {
		for o, rows := range orders {
			ways[i/3][o] |= 1 << (9*rows[i%3] + d)
		}
	}
	return ways
}

// mostFillings is those of the outline whose boxes are all alike.
const mostFillings = 288

func (o *outline) fillings() []filling {
	all := make([]filling, 0, mostFillings)
	firsts, seconds := o[0].rowSets(), o[1].rowSets()
	for n := range 36 {
		first := firsts[0][0] | firsts[1][n/6] | firsts[2][n%6]
		var room [3][6]uint32
		var free [3][]uint32 // the ways of the second box that put no digit in a row twice
		for column := range free {
			room[column] = seconds[column]
			free[column] = slices.DeleteFunc(room[column][:], func(way uint32) bool { return way&first != 0 })
		}
		for _, left := range free[0] {
			for _, middle := range free[1] {
				for _, right := range free[2] {
					if second := left | middle | right; o[2].fits(^(first | second)) {
						all = append(all, o.filling(first, second))
					}
				}
			}
		}
	}
	return slices.Clone(all)
}

// filling spells out the row sets of the first two boxes, and what they leave to the third.
func (o *outline) filling(first, second uint32) (f filling) {
	for s, rows := range [3]uint32{first, second, ^(first | second)} {
		for column, set := range o[s] {
			digit := func(row int) uint8 { return uint8(bits.TrailingZeros16(uint16(rows>>(9*row)) & set)) }
			f[3*s+column] = [3]uint8{digit(0), digit(1), digit(2)}
		}
	}
	return f
}

// fits reports whether each row of three digits has one from each column.
func (b box) fits(rows uint32) bool {
	for _, set := range b {
		if s := uint32(set); rows&s == 0 || rows>>9&s == 0 || rows>>18&s == 0 {
			return false
		}
	}
	return true
}

package uniform

import "sync"

// An outline is the column sets of a band's three boxes. Relabelling and
// reordering boxes and columns sort the outlines into 44 classes.
type outline [3]box

const classCount = 44

// Relabelling turns any first box into the unit box. The relabellings that keep
// the unit box then turn the second into one of five kinds.
const kindCount = 5

// A pair is the unit box and a second box, which a relabelling turns into the first of its kind.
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

// A class is the outlines that relabelling and reordering turn into one another.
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

// A kind is an orbit of second boxes under the stabilizer of the unit box.
type kind struct {
	second     uint16 // the first of them, which is called the kind's own
	size       uint64
	stabilizer []perm // the relabellings that keep both boxes
}

// unitStabilizer lists the relabellings that keep the unit box's partition: an order
// of its columns, and an order within each.
func unitStabilizer() []perm {
	stabilizer := make([]perm, orderCount*orderCount*orderCount*orderCount)
	for n := range stabilizer {
		for column, rest := 0, n/orderCount; column < 3; column, rest = column+1, rest/orderCount {
			for i, place := range orders[rest%orderCount] {
				stabilizer[n][3*column+i] = 3*orders[n%orderCount][column] + place
			}
		}
	}
	return stabilizer
}

func (t *tables) findKinds() (kinds [kindCount]kind) {
	var found [partitions]bool
	stabilizer, n := unitStabilizer(), uint8(0)
	for second := range uint16(partitions) {
		if found[second] {
			continue
		}
		k := &kinds[n]
		k.second = second
		for _, p := range stabilizer {
			image := t.partition(&t.digits[second], &p)
			if image == second {
				k.stabilizer = append(k.stabilizer, p)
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

// findClasses starts a class at each outline that has none yet. Its other members come
// from putting its boxes in each order, and relabelling the first two back to a kind's own.
func (t *tables) findClasses(kinds *[kindCount]kind) {
	var found [kindCount][partitions]bool
	n := uint8(0)
	for i := range kindCount * partitions {
		if found[i/partitions][i%partitions] {
			continue
		}
		c := &t.classes[n]
		c.outline = outline{unitBox(), t.ordered[orderCount*kinds[i/partitions].second], t.ordered[orderCount*(i%partitions)]}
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
			for _, fixing := range kinds[p.kind].stabilizer {
				if image := t.partition(&t.digits[third], &fixing); !found[p.kind][image] {
					found[p.kind][image] = true
					t.members[p.kind][image] = member{n, order(boxes), toKind.then(&fixing)}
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

// weigh fills in weights and starts. A class's weight is proportional to the number of grids under it.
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

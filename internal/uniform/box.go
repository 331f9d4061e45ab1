package uniform

import "math/bits"

// A box is described by the digit set of each of its columns. Digits count from 0.
type box [3]uint16

const allDigits = 1<<9 - 1

// partitions is the number of boxes when the order of their columns is ignored.
const partitions = 280

func unitBox() box { return box{0o007, 0o070, 0o700} }

// A perm is a relabelling of the digits.
type perm [9]uint8

func (p *perm) inverse() (q perm) {
	for d, e := range p {
		q[e] = uint8(d)
	}
	return q
}

// then returns the relabelling that applies p and then q.
func (p *perm) then(q *perm) (r perm) {
	for d, e := range p {
		r[d] = q[e]
	}
	return r
}

func (p *perm) triad(set uint16) uint16 {
	second := set & (set - 1)
	third := second & (second - 1)
	return 1<<p[bits.TrailingZeros16(set)] | 1<<p[bits.TrailingZeros16(second)] | 1<<p[bits.TrailingZeros16(third)]
}

func (p *perm) box(b box) box {
	first, second := p.triad(b[0]), p.triad(b[1])
	return box{first, second, allDigits ^ first ^ second}
}

// digits lists the box column by column, which is also the relabelling that
// turns the unit box into it.
func (b box) digits() (p perm) {
	n := 0
	for _, set := range b {
		for ; set != 0; set &= set - 1 {
			p[n] = uint8(bits.TrailingZeros16(set))
			n++
		}
	}
	return p
}

// columns gives the column of each digit.
func (b box) columns() (column [9]uint8) {
	for i, d := range b.digits() {
		column[d] = uint8(i / 3)
	}
	return column
}

// An order is one of the six orders of three things.
type order uint8

var orders = [6][3]uint8{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// orderOf returns the order that starts with first and second.
func orderOf(first, second uint8) order {
	if second > first {
		second--
	}
	return order(2*first + second)
}

func (b box) reorder(o order) box { return box{b[orders[o][0]], b[orders[o][1]], b[orders[o][2]]} }

// boxIndex numbers the boxes.
type boxIndex struct {
	ordered   [6 * partitions]box // box 6*p+o is partition p in order o
	triadRank [allDigits + 1]uint8
	numbers   [84][84]uint16 // by the ranks of the first two columns
}

func (x *boxIndex) build() {
	var triads []uint16
	for set := range uint16(allDigits) {
		if bits.OnesCount16(set) == 3 {
			x.triadRank[set] = uint8(len(triads))
			triads = append(triads, set)
		}
	}
	n := uint16(0)
	for i, first := range triads {
		for _, second := range triads[i+1:] {
			third := allDigits ^ first ^ second
			if first&second != 0 || third < second {
				continue
			}
			for o := range order(6) {
				b := box{first, second, third}.reorder(o)
				x.ordered[n] = b
				x.numbers[x.triadRank[b[0]]][x.triadRank[b[1]]] = n
				n++
			}
		}
	}
}

func (x *boxIndex) number(b box) uint16 { return x.numbers[x.triadRank[b[0]]][x.triadRank[b[1]]] }

// partition numbers a box whatever the order of its columns.
func (x *boxIndex) partition(b box) uint16 { return x.number(b) / 6 }

// relabelled returns the partition that a relabelling makes of another.
func (x *boxIndex) relabelled(partition uint16, p *perm) uint16 {
	return x.partition(p.box(x.ordered[6*partition]))
}

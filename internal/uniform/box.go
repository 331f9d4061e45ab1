package uniform

import "math/bits"

// A box is described by the digit set of each of its columns. Digits count from 0.
type box [3]uint16

const allDigits = 1<<9 - 1

// triadCount is the number of ways to choose three digits of nine.
const triadCount = 84

// partitions is the number of boxes when the order of their columns is ignored.
const partitions = 280

// unitBox has the digits 0 to 2 in its first column, 3 to 5 in the next, and so on.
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

// columns gives the column of each digit of a box's list.
func (p *perm) columns() (column [9]uint8) {
	for i, d := range p {
		column[d] = uint8(i / 3)
	}
	return column
}

// An order is one of the six orders of three things.
type order uint8

const orderCount = 6

var orders = [orderCount][3]uint8{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// orderOf returns the order that starts with first and second.
func orderOf(first, second uint8) order {
	if second > first {
		second--
	}
	return order(2*first + second)
}

func (b box) reorder(o order) box { return box{b[orders[o][0]], b[orders[o][1]], b[orders[o][2]]} }

// boxNumber numbers the box that has a partition's columns in an order.
func boxNumber(partition uint16, o order) uint16 { return partition*orderCount + uint16(o) }

// boxIndex finds a box from its number, and the number from the box.
type boxIndex struct {
	ordered   [boxCount]box // by boxNumber
	digits    [partitions]perm
	triadRank [allDigits + 1]uint8           // of a set of three digits, among all such
	numbers   [triadCount][triadCount]uint16 // by the ranks of the first two columns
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
			x.digits[n/orderCount] = box{first, second, third}.digits()
			for o := range order(orderCount) {
				b := box{first, second, third}.reorder(o)
				x.ordered[n] = b
				x.numbers[x.triadRank[b[0]]][x.triadRank[b[1]]] = n
				n++
			}
		}
	}
}

// number numbers the box that a relabelling makes of a list of digits.
func (x *boxIndex) number(digits, p *perm) uint16 {
	first := bit[p[digits[0]]] | bit[p[digits[1]]] | bit[p[digits[2]]]
	second := bit[p[digits[3]]] | bit[p[digits[4]]] | bit[p[digits[5]]]
	return x.numbers[x.triadRank[first]][x.triadRank[second]]
}

// partition is number for when the order of the columns doesn't matter.
func (x *boxIndex) partition(digits, p *perm) uint16 { return x.number(digits, p) / orderCount }

var bit = [9]uint16{1, 2, 4, 8, 16, 32, 64, 128, 256}

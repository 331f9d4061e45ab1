package minlex

import (
	"math/bits"
	"sync"
)

// An order arranges three lines: the columns of a stack, or the stacks. Lines that lead and
// are blank so far are free: they can still change places.
type order uint8

// The orders below twoFree have no free lines.
const twoFree, allFree order = 6, 9

// orders has the lines of each order. Its size spares bounds checks.
var orders = [16][4]uint8{
	{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0},
	twoFree: {1, 2, 0}, {0, 2, 1}, {0, 1, 2}, // by the last line
	allFree: {0, 1, 2},
}

// An orderSet has a bit for each order.
type orderSet uint16

func (s orderSet) first() order   { return order(bits.TrailingZeros16(uint16(s)) & 15) }
func (s orderSet) rest() orderSet { return s & (s - 1) }

// newDigit stands for a digit with no label yet, as unlabelled does.
const newDigit = MaxSize + 1

// A step is what a row's three labels make of an order: the least that they can read, and
// the orders in which they do.
type step uint32

func (s step) key() key       { return key(s >> 16) }
func (s step) next() orderSet { return orderSet(s) }

// steps goes by order. The padding keeps the same labels under each from sharing a set of the cache.
var steps [16][1<<12 + 48]step

// step takes three labels of four bits, in the grid's own order.
func (o order) step(labels uint64) step { return steps[o&15][labels&0xfff] }

var fillSteps = sync.OnceFunc(func() {
	const base = newDigit + 1
	for i := range base * base * base {
		labels := [3]int{i / base / base, i / base % base, i % base}
		for fixed, lines := range orders[:twoFree] {
			k := key(labels[lines[0]])<<8 | key(labels[lines[1]])<<4 | key(labels[lines[2]])
			// This order is a way to settle itself, or two free lines before its last, or three.
			next := order(fixed)
			for _, o := range [3]order{next, twoFree + order(lines[2]), allFree} {
				if o == allFree && k == 0 || o != allFree && k>>4 == 0 {
					next = o
				}
				if s := &steps[o][labels[0]<<8|labels[1]<<4|labels[2]]; *s == 0 || k < s.key() {
					*s = step(k)<<16 | 1<<next
				} else if k == s.key() {
					*s |= 1 << next
				}
			}
		}
	}
})

// rank stands for a stack's key in a step. It is 0 only for a blank stack, and sorts among the
// ranks of the other two as the key does.
func rank(k, other, third key) uint64 { return uint64(-k>>63 + (other-k)>>63 + (third-k)>>63) }

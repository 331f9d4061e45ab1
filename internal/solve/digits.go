package solve

import "math/bits"

// A digitSet has bit d-1 for each digit d in it.
type digitSet = uint32

// Tables with an entry for each digitSet go up to this many digits.
const (
	smallSize = 9
	smallSets = 1 << smallSize
)

func isSingle(d digitSet) bool { return d&(d-1) == 0 }
func least(d digitSet) int     { return bits.TrailingZeros32(d) + 1 }
func greatest(d digitSet) int  { return bits.Len32(d) }
func count(d digitSet) int     { return bits.OnesCount32(d) }

func unionOf(sets []digitSet) (union digitSet) {
	for _, d := range sets {
		union |= d
	}
	return union
}

// firstFree returns the first digit, from the least of d upwards, that is not taken: adding carries it there.
func firstFree(taken, d digitSet) digitSet { return (taken + d&-d) &^ taken }

// top keeps only the greatest digit of a set that has one.
func top(d digitSet) digitSet { return 1 << ((greatest(d) - 1) & 31) }

// shift adds n to each digit. Those that fall outside 1 to 32 are lost.
func shift(d digitSet, n int) digitSet { return digitSet(uint64(d) << 32 >> uint(32-min(n, 32))) }

var smallTotals, smallMirrors = func() (totals [smallSets]uint8, mirrors [smallSets]uint16) {
	for set := 1; set < smallSets; set++ {
		rest, digit := set&(set-1), least(digitSet(set))
		totals[set], mirrors[set] = totals[rest]+uint8(digit), mirrors[rest]|1<<(smallSize-digit)
	}
	return totals, mirrors
}()

// totalOf adds up a set of digits.
func totalOf(set digitSet) int {
	total := int(smallTotals[set%smallSets])
	for rest := set >> smallSize; rest != 0; rest &= rest - 1 {
		total += least(rest) + smallSize
	}
	return total
}

// mirror turns each digit d into size+1-d.
func (n *network) mirror(d digitSet) digitSet {
	if n.size == smallSize {
		return digitSet(smallMirrors[d%smallSets])
	}
	return bits.Reverse32(d) >> ((32 - n.size) & 31)
}

// oneIf and allIf let a loop decide without a jump, which the processor would often guess wrong.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

func allIf(b bool) digitSet { return -digitSet(oneIf(b)) }

func abs(x int) int { return max(x, -x) }

package reference

import "slices"

// This file has tests of some cells' digits, in which 0 is a blank. Each
// is exact when there is none, and otherwise fails only if no filling can pass.

func distinct(digits []int) bool {
	for i, digit := range digits {
		if digit != 0 && slices.Contains(digits[:i], digit) {
			return false
		}
	}
	return true
}

func classesDiffer(digits []int, class func(digit int) int) bool {
	for i, x := range digits {
		if x != 0 && slices.ContainsFunc(digits[:i], func(y int) bool { return y != 0 && class(x) == class(y) }) {
			return false
		}
	}
	return true
}

// bounds returns the least and the most that some digits can make, in a base; base 1 adds them.
func bounds(digits []int, size, base int) (least, most int) {
	for _, digit := range digits {
		if digit == 0 {
			least, most = least*base+1, most*base+size
		} else {
			least, most = least*base+digit, most*base+digit
		}
	}
	return least, most
}

func arrowHolds(circle, shaft []int, size int) bool {
	circleLeast, circleMost := bounds(circle, size, 10)
	least, most := bounds(shaft, size, 1)
	return least <= circleMost && circleLeast <= most
}

// canAddWithNoRepeat reports whether digits that all differ can make a total.
func canAddWithNoRepeat(digits []int, size, total int) bool {
	var used options
	least, blanks := 0, 0
	for _, digit := range digits {
		if least, used = least+digit, used|1<<digit; digit == 0 {
			blanks++
		}
	}
	most := least
	for low, high := 0, size+1; blanks > 0; blanks-- {
		for low++; used>>low&1 != 0; low++ {
		}
		for high--; high > 0 && used>>high&1 != 0; high-- {
		}
		least, most = least+low, most+high
	}
	return least <= total && total <= most
}

func canAddAlike(some, others []int, size int) bool {
	least, most := bounds(some, size, 1)
	otherLeast, otherMost := bounds(others, size, 1)
	return least <= otherMost && otherLeast <= most
}

// canInclude reports whether there are blanks enough for the wanted digits that are missing.
func canInclude(digits, wanted []int) bool {
	var spare [32]int // of each digit, and of blanks
	for _, digit := range digits {
		spare[digit]++
	}
	for _, digit := range wanted {
		if spare[digit] == 0 {
			digit = 0
		}
		spare[digit]--
	}
	return spare[0] >= 0
}

// canSee reports whether just so many digits of a house can be greater than all before them.
func canSee(digits []int, count int) bool {
	tallest := 0
	for _, digit := range digits {
		if digit == 0 {
			break
		}
		if digit > tallest {
			tallest, count = digit, count-1
		}
	}
	taller := len(digits) - tallest // are still to come, and the tallest of them will be seen
	return min(taller, 1) <= count && count <= taller
}

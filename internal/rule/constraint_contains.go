package rule

import "slices"

// Contains says how many of some cells hold certain digits. No digit is in two of its Needs.
type Contains struct {
	Group
	Needs []Need
}

// Need says that from Least to Most cells hold one of some digits.
type Need struct {
	Digits      uint32
	Least, Most int
}

// Contain says that some cells hold each digit of a list at least as often as it is listed.
func (b *Builder) Contain(cells, digits []int) {
	needs := make([]Need, 0, len(digits))
	for _, digit := range digits {
		need := Need{1 << (digit - 1), 1, len(cells)}
		if i := slices.IndexFunc(needs, func(n Need) bool { return n.Digits == need.Digits }); i >= 0 {
			needs[i].Least++
		} else {
			needs = append(needs, need)
		}
	}
	b.Add(&Contains{Group{b.rule, cells}, needs})
}

// CanHold reports whether the blanks are enough for what is missing, and nothing is there too often.
func (c *Contains) CanHold(digits []uint8, size int) bool {
	return c.Narrow(c.candidatesIn(digits, size))
}

// Narrow applies each need. If what is missing takes all the cells that could have it, they hold nothing else.
func (c *Contains) Narrow(candidates []uint32) bool {
	unmet := Need{Most: len(candidates)}
	for _, n := range c.Needs {
		sure, possible := n.count(candidates)
		if sure < n.Least {
			unmet.Digits, unmet.Least = unmet.Digits|n.Digits, unmet.Least+n.Least
		}
		if (possible <= n.Least || sure >= n.Most) && !n.narrow(candidates) {
			return false
		}
	}
	return unmet.Least == 0 || unmet.narrow(candidates)
}

// Required returns the digits that the cells must hold.
func (c *Contains) Required() (digits uint32) {
	for _, n := range c.Needs {
		if n.Least > 0 && isSingle(n.Digits) {
			digits |= n.Digits
		}
	}
	return digits
}

// CountsClasses reports whether it asks for classes of digit, such as low and high, and not for digits.
func (c *Contains) CountsClasses() bool {
	return slices.ContainsFunc(c.Needs, func(n Need) bool { return !isSingle(n.Digits) })
}

// count returns how many cells must hold one of the digits, and how many may.
func (n Need) count(candidates []uint32) (sure, possible int) {
	for _, digits := range candidates {
		if digits&^n.Digits == 0 {
			sure++
		}
		if digits&n.Digits != 0 {
			possible++
		}
	}
	return sure, possible
}

// narrow decides the cells in doubt, if all of them must hold one of the digits or none may.
func (n Need) narrow(candidates []uint32) bool {
	sure, possible := n.count(candidates)
	if sure < possible && (possible == n.Least || sure == n.Most) {
		keep := n.Digits
		if sure == n.Most {
			keep = ^keep
		}
		for i, digits := range candidates {
			if digits&n.Digits != 0 && digits&^n.Digits != 0 {
				candidates[i] &= keep
			}
		}
	}
	return sure <= n.Most && possible >= n.Least
}

func isSingle(digits uint32) bool { return digits&(digits-1) == 0 }

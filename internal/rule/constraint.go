package rule

import "iter"

// Constraint is one condition on some cells. A rule compiles to a few, and they are all that
// an engine knows of it. An engine may have a faster or more human way with a type that it
// knows, and uses Narrow for any other, so a new type is one file: see constraint_run.go.
//
// A constraint never changes, and so may serve several goroutines.
type Constraint interface {
	// Scope returns its cells, and the rule that it comes from.
	Scope() Group
	// CanHold reports false if the filled cells of a grid break it. A blank is 0. With
	// blanks among its cells it need look no further than a player would at a glance.
	CanHold(digits []uint8, size int) bool
	// Narrow takes the candidates of its cells, in their order and none empty, and removes some
	// that are in no way to satisfy it. It reports false, and may spoil them, if it finds that there
	// is no way, which it must find once each has one. From fewer candidates it leaves no more.
	Narrow(candidates []uint32) bool
}

// Basic is the Rule of a row, column or box.
const Basic = -1

// Group is the cells of a house or a constraint.
type Group struct {
	Rule  int // the place in [Set.Rules] of the rule that it comes from, or Basic
	Cells []int
}

// Scope returns the group, for the constraint that embeds it.
func (g Group) Scope() Group { return g }

// Each yields a model's constraints of one type, in order, as in Each[*Sum](model).
func Each[T Constraint](m *Model) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, c := range m.Constraints {
			if typed, ok := c.(T); ok && !yield(typed) {
				return
			}
		}
	}
}

// keepOnly narrows some candidates to a set, and reports whether any remain.
func keepOnly(candidates *uint32, set uint32) bool {
	*candidates &= set
	return *candidates != 0
}

// digitsWhere returns the set of the digits that pass a test.
func digitsWhere(size int, test func(digit int) bool) (digits uint32) {
	for d := range size {
		if test(d + 1) {
			digits |= 1 << d
		}
	}
	return digits
}

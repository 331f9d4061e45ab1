package rule

import (
	"fmt"
	"slices"
)

// Machine defines a rule by reading the digits of a line in order, and remembering only a
// state of type S. Its own value holds the rule's numbers, so equal machines share one table.
// This one says that a line has an even number of some digit:
//
//	type evenCount struct{ digit int }
//
//	func (evenCount) Start() (odd bool)                       { return false }
//	func (m evenCount) Next(odd bool, digit int) (bool, bool) { return odd != (digit == m.digit), true }
//	func (evenCount) Accepts(odd bool) bool                   { return !odd }
type Machine[S comparable] interface {
	comparable
	Start() S
	// Next returns the state after one more digit, or false if the digit may not follow.
	Next(state S, digit int) (next S, ok bool)
	// Accepts reports whether the line may end in a state.
	Accepts(state S) bool
}

// Automaton says that a [Machine] accepts the digits of a line. Its Group has each cell once.
type Automaton struct {
	Group
	line  []int // the places in Cells that the machine reads, in order
	table *stateTable
}

// AddAutomaton says that a machine accepts the digits of some cells, which may repeat.
// If that takes too many states, [NewSet] refuses the rule.
func AddAutomaton[S comparable, M Machine[S]](b *Builder, cells []int, machine M) {
	if b.err != nil {
		return
	}
	a := &Automaton{Group: Group{Rule: b.rule}, table: tableOf(machine, b.model.Size, len(cells))}
	if a.table == nil {
		b.err = fmt.Errorf("it is too complex: checking it takes more than %d states", maxStates)
		return
	}
	if b.states += a.table.explored; b.states > maxModelStates {
		b.err = fmt.Errorf("it and the rules before it are too complex: checking them takes more than %d states", maxModelStates)
		return
	}
	for _, cell := range cells {
		if !slices.Contains(a.Cells, cell) {
			a.Cells = append(a.Cells, cell)
		}
		a.line = append(a.line, slices.Index(a.Cells, cell))
	}
	b.Add(a)
}

// CanHold reports whether the machine may accept some way to fill the blanks.
func (a *Automaton) CanHold(digits []uint8, size int) bool {
	return a.Narrow(a.candidatesIn(digits, size))
}

// Narrow keeps the digits that lie on a path from the start to the end. Where
// no cell repeats, those are just the digits of the ways to satisfy it.
func (a *Automaton) Narrow(candidates []uint32) bool {
	var onStack [512]bool
	live := onStack[:]
	if states := len(a.table.moves); states > len(live) {
		live = make([]bool, states)
	}
	for {
		a.markReached(candidates, live)
		holds, changed := a.keepPaths(candidates, live)
		// What a cell loses at one place of the line matters at its others.
		if !holds || !changed || len(a.line) == len(a.Cells) {
			return holds
		}
		clear(live)
	}
}

// markReached goes forward, and marks the states that the candidates lead to.
func (a *Automaton) markReached(candidates []uint32, live []bool) {
	t := a.table
	live[0] = true
	for i, place := range a.line {
		digits := candidates[place]
		for state := t.layers[i]; state < t.layers[i+1]; state++ {
			if !live[state] {
				continue
			}
			for _, m := range t.moves[state] {
				if m.digits&digits != 0 {
					live[m.to] = true
				}
			}
		}
	}
}

// keepPaths goes back. It unmarks the states that lead nowhere, and keeps the digits of the moves that remain.
func (a *Automaton) keepPaths(candidates []uint32, live []bool) (holds, changed bool) {
	t := a.table
	for i, place := range slices.Backward(a.line) {
		var kept uint32
		for state := t.layers[i]; state < t.layers[i+1]; state++ {
			if !live[state] {
				continue
			}
			var onward uint32
			for _, m := range t.moves[state] {
				if live[m.to] {
					onward |= m.digits & candidates[place]
				}
			}
			live[state], kept = onward != 0, kept|onward
		}
		if kept == 0 {
			return false, true
		}
		changed, candidates[place] = changed || kept != candidates[place], kept
	}
	return true, changed
}

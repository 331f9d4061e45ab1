package lanes

import (
	"context"
	"sync"
)

func digInLanes(ctx context.Context, k kernel, digs []Dig) error {
	work := spareDigging.Get().(*digging)
	defer spareDigging.Put(work)
	work.digs = digs
	return runLanes(ctx, k, work, len(digs), plan{tactics: hasty})
}

var spareDigging = sync.Pool{New: func() any { return new(digging) }}

// digging is the workload of DigAll.
type digging struct {
	slots [maxLanes]digSlot
	digs  []Dig
}

// digSlot is a dig under way. Its first question is a leap: whether the puzzle
// stays unique with many groups blanked at once. Each later one is whether some
// solution differs from the known one in the next cell.
type digSlot struct {
	clues   node // without the earlier cells of the group in question
	dig     *Dig
	cells   uint8 // in the order
	cell    uint8 // in question, as the order has it
	next    uint8 // the place in the order after that cell, or after the leap
	group   uint8 // the place of the group's first cell
	leaping bool
	order   [81]uint8 // the dig's, nearer to hand
}

const (
	// Most random sets of this many clues have one solution.
	cluesAfterLeap = 44
	// leapBack is how many more clues are left after a leap that went too far.
	leapBack = 9
)

func (w *digging) start(slot, job int, question *node) int {
	s := &w.slots[slot]
	s.dig = &w.digs[job]
	s.cells = uint8(copy(s.order[:], s.dig.Order))
	return s.leap(int(s.cells)-cluesAfterLeap, question)
}

func (w *digging) answer(slot, solutions int, question *node) int {
	s := &w.slots[slot]
	switch {
	case s.leaping && solutions > 1:
		return s.leap(int(s.next)-leapBack, question)
	case s.leaping:
		s.leaping = false
	case solutions == 0:
		s.clues.set(&spots[s.cell], 0)
	case s.cell&Joined != 0 || s.group+1 != s.next:
		s.keepGroup()
	}
	return s.barNext(question)
}

// leap blanks the whole groups among the first cells of the order.
func (s *digSlot) leap(cells int, question *node) int {
	order := &s.order
	for cells > 0 && order[cells-1]&Joined != 0 {
		cells--
	}
	s.cell, s.next, s.leaping = 0, 0, cells > 1
	if !s.leaping {
		s.clues.pack(&s.dig.Clues)
		return s.barNext(question)
	}
	clues := s.dig.Clues
	for _, cell := range order[:cells] {
		clues[cell&^Joined] = 0
	}
	s.clues.pack(&clues)
	s.next, *question = uint8(cells), s.clues
	return 2
}

// keepGroup puts back the group in question, and moves past it.
func (s *digSlot) keepGroup() {
	for _, cell := range s.order[s.group:s.next] {
		s.clues.set(&spots[cell], s.dig.Clues[cell&^Joined])
	}
	for ; s.cell&Joined != 0; s.next++ {
		s.cell = s.order[s.next]
	}
}

// barNext bars the next clue from its digit. With none left, it hands in the puzzle.
func (s *digSlot) barNext(question *node) int {
	for s.next < s.cells {
		if s.cell&Joined == 0 {
			s.group = s.next
		}
		s.cell = s.order[s.next]
		s.next++
		at := &spots[s.cell]
		if digit := s.clues.digit(at); digit != 0 {
			*question = s.clues
			question.bar(at, digit)
			return 1
		}
	}
	s.clues.unpack(&s.dig.Clues)
	return 0
}

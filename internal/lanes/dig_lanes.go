package lanes

import (
	"context"
	"sync"
)

// digBlock digs a puzzle in each lane. A dig starts with a leap: it blanks many
// groups at once, and if passes alone fill them in then all can go. After that its
// node asks, for each cell in turn, for a solution that differs from the known one there.
type digBlock struct {
	lanes [maxLanes]digLane
	engine
	digs    []Dig
	putBack bool // each clue returns after its question, and is blanked only in its Dig
	leaping laneSet
	guessed laneSet // the lanes that have guessed since their questions began
}

// digLane is a dig under way. The fields before the order fill one cache line.
type digLane struct {
	clues  node       // less the earlier cells of the group that is being tried
	step   digStep    // the cell that is being tried
	held   rectangles // those with a clue that stays
	length uint8      // of the order
	next   uint8      // the place in the order after the step, or after the leap
	group  uint8      // the place of the group's first cell
	dig    int32
	order  [85]digStep // longer than any order, so that the struct ends with a cache line
}

// digStep is a cell of a dig's order.
type digStep struct {
	cell     uint8
	cornerOf rectangles
	lastOf   rectangles // those that have no corner later in the order
}

const (
	// Most random sets of this many clues have one solution.
	cluesAfterLeap = 41
	// leapBack is how many more clues are left after a leap that went too far.
	leapBack = 6
)

var spareDigBlocks [len(kernelNames)]sync.Pool

func digInLanes(ctx context.Context, k kernel, digs []Dig, putBack bool) error {
	b, ok := spareDigBlocks[k].Get().(*digBlock)
	if !ok {
		b = new(digBlock)
		b.init(k)
	}
	b.digs, b.putBack = digs, putBack
	// The last few go faster alone, since a round costs the same however few lanes are busy.
	few := min(fewDigs(k), len(digs)/2)
	for next := b.startDigs(0); next < len(digs) || b.busy.count() > few; next = b.startDigs(next) {
		if err := ctx.Err(); err != nil {
			return err // and the block, with work left in it, is dropped
		}
		b.round(hasty, usualPasses)
		b.applyVerdicts()
	}
	for _, lane := range b.list(b.busy) {
		if err := b.finishAlone(ctx, inBlock(lane)); err != nil {
			return err
		}
	}
	b.digs, b.busy, b.leaping, b.guessed, b.depths = nil, laneSet{}, laneSet{}, laneSet{}, [maxLanes]uint8{}
	spareDigBlocks[k].Put(b)
	return nil
}

// startDigs gives idle lanes the digs from next on, and returns the first that is left.
func (b *digBlock) startDigs(next int) int {
	if next == len(b.digs) {
		return next
	}
	idle := b.idle()
	lanes := b.list(idle)
	for _, lane := range lanes[:min(len(lanes), len(b.digs)-next)] {
		i := inBlock(lane)
		b.lanes[i].start(&b.digs[next], next)
		b.busy.add(i)
		if b.putBack {
			b.leap(i, 0)
		} else {
			b.leap(i, len(b.digs[next].Order)-cluesAfterLeap)
		}
		next++
	}
	b.markFresh(idle)
	return next
}

func (l *digLane) start(dig *Dig, index int) {
	l.dig, l.held, l.length = int32(index), 0, uint8(len(dig.Order))
	var cornerOf [128]rectangles
	if dig.triesEveryClue() {
		findRectangles(&dig.Solution, &cornerOf)
	}
	var later rectangles
	for i, order := len(dig.Order)-1, l.order[:len(dig.Order)]; i >= 0; i-- {
		cell := dig.Order[i]
		own := cornerOf[cell&^Joined]
		order[i] = digStep{cell, own, own &^ later}
		later |= own
	}
}

// triesEveryClue reports whether no clue is missing from the order.
func (d *Dig) triesEveryClue() bool {
	if len(d.Order) == len(d.Clues) {
		return true
	}
	rest := d.Clues
	for _, cell := range d.Order {
		rest[cell&^Joined] = 0
	}
	return rest == Cells{}
}

// leap blanks the whole groups among the first cells of a lane's order.
func (b *digBlock) leap(i, cells int) {
	l := &b.lanes[i]
	dig := &b.digs[l.dig]
	for cells = max(cells, 0); cells > 0 && dig.Order[cells-1]&Joined != 0; {
		cells--
	}
	l.clues.pack(&dig.Clues)
	for _, cell := range dig.Order[:cells] {
		l.clues.blank(&slots[cell])
	}
	l.step, l.next = digStep{}, uint8(cells)
	if cells == 0 {
		b.leaping.remove(i)
		b.askNext(i)
		return
	}
	b.leaping.add(i)
	b.nodes[i] = l.clues
}

// applyVerdicts carries out the verdicts of a round, one kind at a time so that branches
// are easy to predict.
func (b *digBlock) applyVerdicts() {
	v := b.verdicts()
	guessing, tooFar, filledIn := v.open.without(b.leaping), v.stuck.and(b.leaping), v.solved.and(b.leaping)
	b.split(guessing)
	refuted := v.dead.without(b.guessed)
	for _, lane := range b.list(v.dead.and(b.guessed)) {
		if i := inBlock(lane); !b.backtrack(i) {
			refuted.add(i)
		}
	}
	// A node is copied well after its byte is blanked, or the copy would wait for the store.
	lanes := b.list(refuted)
	for _, lane := range lanes {
		l := &b.lanes[inBlock(lane)]
		if b.putBack {
			b.digs[l.dig].Clues[l.step.cell] = 0
			l.held |= l.step.cornerOf
		} else {
			l.clues.blank(&slots[l.step.cell])
		}
	}
	for _, lane := range lanes {
		b.askNext(inBlock(lane))
	}
	for _, lane := range b.list(v.solved.without(filledIn)) {
		i := inBlock(lane)
		b.keepGroup(&b.lanes[i])
		b.askNext(i)
	}
	for _, lane := range b.list(filledIn) {
		b.askNext(inBlock(lane))
	}
	answered := refuted.or(v.solved)
	b.guessed, b.leaping = b.guessed.or(guessing).without(answered), b.leaping.without(filledIn)
	for _, lane := range b.list(tooFar) {
		b.leap(inBlock(lane), int(b.lanes[lane].next)-leapBack)
	}
	b.markFresh(v.dead.or(v.solved).or(tooFar))
}

// keepGroup leaves the group in question as it was, and moves past it.
func (b *digBlock) keepGroup(l *digLane) {
	if l.held |= l.step.cornerOf; l.step.cell&Joined|(l.next-l.group-1) != 0 {
		b.restoreCells(l)
	}
}

func (b *digBlock) restoreCells(l *digLane) {
	for ; l.step.cell&Joined != 0; l.next++ {
		l.step = l.order[l.next]
	}
	for _, step := range l.order[l.group:l.next] {
		l.clues.set(&slots[step.cell], b.digs[l.dig].Clues[step.cell&^Joined])
		l.held |= step.cornerOf
	}
}

// askNext moves a lane on to its next clue that needs a search, and asks for a solution with
// another digit there. With no clue left, it writes the puzzle to its Dig and frees the lane.
func (b *digBlock) askNext(i int) {
	i &= maxLanes - 1
	l := &b.lanes[i]
	b.depths[i] = 0
	for l.next < l.length {
		if l.step.cell&Joined == 0 {
			l.group = l.next
		}
		l.step = l.order[l.next]
		l.next++
		if l.step.lastOf&^l.held != 0 {
			b.keepGroup(l)
			continue
		}
		at := &slots[l.step.cell]
		if digit := l.clues.digit(at); digit != 0 {
			b.nodes[i] = l.clues
			b.nodes[i].bar(at, digit)
			return
		}
	}
	if !b.putBack {
		l.clues.unpack(&b.digs[l.dig].Clues)
	}
	b.busy.remove(i)
}

// finishAlone leaves the rest of a lane's dig to the scalar search.
func (b *digBlock) finishAlone(ctx context.Context, i int) error {
	l := &b.lanes[i]
	dig := &b.digs[l.dig]
	rest := [1]Dig{*dig}
	if b.putBack {
		l.clues.unpack(&rest[0].Clues)
		return dig.findSpare(ctx, rest[0].Clues, dig.Order[l.group:])
	}
	if !b.leaping.has(i) {
		for _, step := range l.order[l.group:l.next] {
			l.clues.set(&slots[step.cell], dig.Clues[step.cell&^Joined])
		}
		l.clues.unpack(&rest[0].Clues)
		rest[0].Order = dig.Order[l.group:]
	}
	err := digInTurn(ctx, rest[:])
	dig.Clues = rest[0].Clues
	return err
}

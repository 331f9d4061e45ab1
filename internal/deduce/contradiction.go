package deduce

import (
	"math/bits"
	"slices"
)

// These rule out a candidate whose trial fails. The limit is the most rounds, or for a deep one the rating of its steps.
var contradictionRungs = []rung{
	{rating: 70, technique: "contradiction", units: wholeBoard, find: (*Solver).contradiction, limit: 2, redundantFrom: 73},
	{rating: 73, technique: "contradiction", units: wholeBoard, find: (*Solver).contradiction, limit: 3, redundantFrom: 76},
	{rating: 76, technique: "contradiction", units: wholeBoard, find: (*Solver).contradiction, limit: 4, redundantFrom: 80},
	{rating: 80, technique: "contradiction", units: wholeBoard, find: (*Solver).contradiction, limit: mostRounds, redundantFrom: 85},
	{rating: 85, technique: "contradiction", units: wholeBoard, find: (*Solver).contradiction, limit: unlimited},
	{rating: 92, technique: "deep-contradiction", units: wholeBoard, find: (*Solver).deepContradiction, limit: hardRating},
	{rating: 98, technique: "deep-contradiction", units: wholeBoard, find: (*Solver).deepContradiction, limit: expertRating},
}

// A trial assumes a candidate, and follows it in rounds. Each round makes at once all the
// steps of some rungs that were open when it began. So the round in which a trial fails does
// not depend on any order, and a later position can only make it fail sooner.
type trials struct {
	before []uint32 // the candidates without the assumption
	// harmless has the candidates that are known to lead to no contradiction.
	harmless []uint32
	nextCell int // where the last search stopped
	// outerSeen keeps Solver.seen while a trial uses that for itself.
	outerSeen []int

	past [mostRounds + 1][]pastTrial // for each limit of rounds, and each candidate
	// These are memory for a trial that is repeated.
	spare     []conclusion
	differing []uint16

	earlier     []uint32 // the candidates before each guess of FindsAnother
	guessesLeft int
}

func (s *Solver) contradiction(_, rounds int) { s.tryEach(s.ladder.upTo[mediumRating], rounds) }

func (s *Solver) deepContradiction(_, rating int) { s.tryEach(s.ladder.upTo[rating], unlimited) }

// proofsCompared is about how many proofs a hint chooses from.
const proofsCompared = 48

// tryEach rules out one candidate whose trial fails. For a hint it picks a short proof that leaves its cell little.
func (s *Solver) tryEach(rungs []int, rounds int) {
	cells, recording, rung := len(s.candidates), s.recording, s.rung
	s.before, s.harmless = append(s.before[:0], s.candidates...), zeroed(s.harmless, cells)
	if s.Possible != nil {
		copy(s.harmless, s.Possible())
	}
	for cell, digit := range s.Solution {
		s.harmless[cell] = 1 << (digit - 1)
	}
	s.recording = false
	defer func() { s.recording = recording }()
	var best *deduction
	for i, proofs := 0, 0; i < cells && proofs < proofsCompared; i++ {
		cell := (s.nextCell + i) % cells
		for digits := s.before[cell]; digits != 0 && digits < filled; digits &= digits - 1 {
			digit := digits & -digits
			if s.harmless[cell]&digit != 0 {
				continue
			}
			if s.exhausted() {
				return
			}
			if rounds <= mostRounds && s.survives(cell, digit, rounds) || !s.fails(cell, digit, rungs, rounds) {
				continue
			}
			if !recording {
				s.nextCell = cell
				s.restrict(cell, ^digit)
				return
			}
			if d := s.prove(cell, digit, rungs, rounds); best == nil || s.proofCost(d) < s.proofCost(best) {
				best = d
			}
			proofs++
		}
	}
	if best != nil {
		best.rung, s.log = rung, append(s.log, best)
	}
}

// proofCost counts the claims of a proof, and two more for each candidate of the cell that it is about.
func (s *Solver) proofCost(d *deduction) int {
	return 2*count(s.candidates[d.conclusions[0].cell]) + d.countClaims()
}

func (d *deduction) countClaims() (claims int) {
	for _, step := range d.proof {
		claims += len(step.claims())
	}
	return claims
}

// fails makes a trial, and puts the position back.
func (s *Solver) fails(cell int, digit uint32, rungs []int, rounds int) bool {
	blanks, start := s.blanks, len(s.trail)
	s.put(cell, digit)
	if s.shouldRecord() {
		s.record(nil, nil, 0)
	}
	s.endRound(0)
	from := start
	if rounds == unlimited && !s.recording {
		s.followToEnd(rungs, start)
		from = len(s.trail)
	}
	for ; rounds > 0 && !s.broken && from < len(s.trail); rounds-- {
		logged := len(s.log)
		for _, number := range rungs {
			s.look(number, s.changedSince(from))
		}
		from = len(s.trail)
		s.endRound(logged)
	}
	return s.endTrial(start, from, blanks)
}

// endTrial puts the position back, and reports whether the trial failed. It began
// at one place in the trail, and has not followed the changes from another on.
func (s *Solver) endTrial(start, from, blanks int) bool {
	failed, settled := s.broken, from == len(s.trail)
	for _, changed := range s.trail[start:] {
		// What a trial that came to rest has placed would lead to no more than it did.
		if digits := s.candidates[changed]; !failed && settled && digits >= filled {
			s.harmless[changed] |= digits
		}
		s.candidates[changed] = s.before[changed]
	}
	s.trail, s.blanks, s.broken = s.trail[:start], blanks, false
	return failed
}

// followToEnd follows a trial that began at some place in the trail, until it fails or comes to rest.
// With no rounds to count, the quickest rungs can go first.
func (s *Solver) followToEnd(rungs []int, start int) {
	s.seen, s.outerSeen = s.outerSeen, s.seen
	for _, number := range rungs {
		s.seen[number] = start
	}
	s.advance(rungs, -1) // even a full grid may break a rule
	s.seen, s.outerSeen = s.outerSeen, s.seen
}

// look collects what a rung concludes from the units with some changed cells, or from all if those are nil.
func (s *Solver) look(number int, changed []uint16) {
	r := &s.ladder.rungs[number]
	if s.isIdle[number] {
		return
	}
	s.changed = changed
	for w, word := range s.changedUnits(r.units) {
		for ; word != 0; word &= word - 1 {
			s.work += unitWork
			s.rung, s.unit = r, w*64+bits.TrailingZeros64(word)
			r.find(s, s.unit, r.limit)
		}
	}
}

// endRound makes a round's conclusions so. If they are recorded, they are those of the log from some place on.
func (s *Solver) endRound(logged int) {
	if !s.recording {
		s.commit()
		return
	}
	// A step that fails outright makes the shortest proof.
	if i := slices.IndexFunc(s.log[logged:], (*deduction).refutes); i >= 0 {
		s.log = append(s.log[:logged], s.log[logged+i])
	}
	for i, d := range s.log[logged:] {
		if s.carryOut(d); s.broken {
			s.log = s.log[:logged+i+1]
			return
		}
	}
}

// prove repeats a trial that fails, and keeps the steps that the failure needs.
func (s *Solver) prove(cell int, digit uint32, rungs []int, rounds int) *deduction {
	outer := s.recorder
	s.recorder = recorder{recording: true}
	s.fails(cell, digit, rungs, rounds)
	proof, premises := s.needed(s.log, true)
	s.recorder = outer
	return &deduction{
		explain: explainContradiction, premises: premises, proof: proof, cells: []int{cell}, digits: digit,
		conclusions: []conclusion{{cell: cell, keep: s.all &^ digit}},
	}
}

package main

import (
	"slices"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// operand is a register, or else a place in memory.
type operand struct {
	register int // inMemory for none
	at       address
}

const inMemory = -1

// instruction is a step with its registers chosen.
type instruction struct {
	op   op
	to   int
	args []operand
	at   address
	imm  int
}

// opMove copies a register.
const opMove op = -1

// allocator gives values registers. When they run out it evicts the value that
// is needed furthest ahead, which is the best choice in straight-line code.
type allocator struct {
	target    *target
	code      []instruction
	nextUses  map[*value][]int
	holds     []*value // by register
	home      map[*value]address
	loaded    map[address][]*value
	spillSlot []*value
	reading   *value // from memory, by the step at hand, which needs its slot even if no later step does
}

func allocate(p *program) []instruction {
	a := allocator{target: p.target, nextUses: map[*value][]int{},
		holds: make([]*value, p.target.registers), home: map[*value]address{}, loaded: map[address][]*value{}}
	for i, v := range p.steps {
		for _, arg := range v.args {
			a.nextUses[arg] = append(a.nextUses[arg], i)
		}
	}
	for _, v := range p.steps {
		if v.op == opLoad {
			a.home[v] = v.at // loaded when it is first needed
			a.loaded[v.at] = append(a.loaded[v.at], v)
		} else {
			a.step(v)
		}
	}
	return a.code
}

func (a *allocator) step(v *value) {
	args, memory := a.arrange(v)
	a.reading = memory
	in := instruction{op: v.op, at: v.at, imm: v.imm}
	for _, arg := range args {
		if arg == memory {
			in.args = append(in.args, operand{inMemory, a.home[arg]})
		} else {
			in.args = append(in.args, operand{register: a.fetch(arg, args)})
		}
	}
	for _, arg := range args {
		a.nextUses[arg] = a.nextUses[arg][1:]
	}
	switch v.op {
	case opStore:
		a.vacate(v.at, args)
		a.home[args[0]] = v.at
	case opScatter:
	case opTernary:
		// The instruction overwrites its first input.
		in.imm, in.to = v.truthTable(args), in.args[0].register
		if a.isLive(args[0]) {
			in.to = a.freeRegister(args)
			a.code = append(a.code, instruction{op: opMove, to: in.to, args: in.args[:1]})
		}
		a.holds[in.to] = v
	default:
		in.to = a.freeRegister(nil)
		a.holds[in.to] = v
	}
	a.code = append(a.code, in)
}

// arrange orders a step's inputs to suit the instruction, and picks the one, if
// any, that it reads straight from memory.
func (a *allocator) arrange(v *value) (args []*value, memory *value) {
	args = slices.Clone(v.args)
	if !a.target.memoryOperands || !v.isLogic() && v.op != opAddWords && v.op != opMinWords {
		return args, nil
	}
	for i, arg := range args {
		if v.op == opAndNot && i == 1 {
			break // only the input that is not inverted can be in memory
		}
		if uses := a.nextUses[arg]; !slices.Contains(a.holds, arg) && (len(uses) == 1 || uses[1]-uses[0] > soon) {
			memory = arg
		}
	}
	if v.op != opAndNot {
		rank := func(arg *value) int {
			if arg == memory {
				return 2
			}
			return min(len(a.nextUses[arg])-1, 1)
		}
		slices.SortStableFunc(args, func(x, y *value) int { return rank(x) - rank(y) })
	}
	return args, memory
}

// soon is how many steps ahead a second use must be for a value to earn a register.
const soon = 24

func (a *allocator) isLive(v *value) bool { return len(a.nextUses[v]) > 0 }

// fetch returns the register of a value, and loads it if need be.
func (a *allocator) fetch(v *value, keep []*value) int {
	register := slices.Index(a.holds, v)
	if register < 0 {
		register = a.freeRegister(keep)
		a.holds[register] = v
		a.code = append(a.code, instruction{op: opLoad, to: register, at: a.home[v]})
	}
	return register
}

func (a *allocator) freeRegister(keep []*value) int {
	victim, furthest := 0, -1
	for register, v := range a.holds {
		switch {
		case slices.Contains(keep, v):
		case !a.isLive(v):
			return register
		case a.nextUses[v][0] > furthest:
			victim, furthest = register, a.nextUses[v][0]
		}
	}
	if _, saved := a.home[a.holds[victim]]; !saved {
		a.spill(victim)
	}
	return victim
}

func (a *allocator) spill(register int) {
	slot := slices.IndexFunc(a.spillSlot, func(v *value) bool { return !a.isLive(v) && v != a.reading })
	if slot < 0 {
		slot = len(a.spillSlot)
		a.spillSlot = append(a.spillSlot, nil)
	}
	if layout.Spills+slot >= layout.Nodes {
		panic("the layout has too little room for spills")
	}
	v, at := a.holds[register], address{workspace, (layout.Spills + slot) * a.target.vectorBytes}
	a.spillSlot[slot], a.home[v] = v, at
	a.code = append(a.code, instruction{op: opStore, args: []operand{{register: register}}, at: at})
}

// vacate moves into a register any value that a store is about to overwrite.
func (a *allocator) vacate(at address, keep []*value) {
	for _, v := range a.loaded[at] {
		if a.isLive(v) && a.home[v] == at {
			a.fetch(v, keep)
			delete(a.home, v)
		}
	}
}

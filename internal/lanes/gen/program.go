package main

import (
	"slices"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// op is one of the few vector operations that every target has.
type op int

const (
	opLoad op = iota
	opStore
	opGather  // load each 16-byte segment from a node of its own
	opScatter // the reverse
	opAnd
	opOr
	opXor
	opAndNot
	opShiftLeft // within 64-bit words
	opShiftRight
	opZipLow // interleave bytes, within 16-byte segments
	opZipHigh
	opAddWords      // of 16 bits; only x86 has these three
	opSubtractWords // or 0, where that would be less
	opMinWords
	opTernary // any function of three inputs; made by fuse
)

// pointer is a kernel's parameter, by position. The first is the workspace.
type pointer int

const workspace pointer = 0

// address is a number of bytes past a pointer.
type address struct {
	base   pointer
	offset int
}

// value is a vector, and the step that makes it. Stores are steps too.
type value struct {
	op   op
	args []*value
	at   address
	imm  int // a shift's distance, or a ternary's truth table
}

// program records the straight-line code of one kernel.
type program struct {
	target     *target
	steps      []*value
	zero, ones *value
}

func newProgram(t *target) *program {
	p := &program{target: t}
	p.zero, p.ones = p.load(workspace, layout.Zero), p.load(workspace, layout.Ones)
	return p
}

func (p *program) add(v value) *value {
	p.steps = append(p.steps, &v)
	return &v
}

func (p *program) plane(base pointer, plane int) address {
	return address{base, plane * p.target.vectorBytes}
}

func (p *program) load(base pointer, plane int) *value {
	return p.add(value{op: opLoad, at: p.plane(base, plane)})
}

func (p *program) loadRun(base pointer, first, n int) (run []*value) {
	for i := range n {
		run = append(run, p.load(base, first+i))
	}
	return run
}

// store writes values to consecutive planes.
func (p *program) store(base pointer, first int, values ...*value) {
	for i, v := range values {
		p.add(value{op: opStore, at: p.plane(base, first+i), args: []*value{v}})
	}
}

// apply records a step, or reuses a recent one that is the same. Where steps are
// fused, a shared one would cost an instruction of its own.
func (p *program) apply(o op, args ...*value) *value {
	if !p.target.ternary {
		for _, v := range p.steps[max(len(p.steps)-8, 0):] {
			if v.op == o && slices.Equal(v.args, args) {
				return v
			}
		}
	}
	return p.add(value{op: o, args: args})
}

func (p *program) shift(o op, v *value, distance int) *value {
	return p.add(value{op: o, args: []*value{v}, imm: distance})
}

func (p *program) and(values ...*value) *value { return p.fold(opAnd, p.ones, p.zero, values) }
func (p *program) or(values ...*value) *value  { return p.fold(opOr, p.zero, p.ones, values) }
func (p *program) xor(values ...*value) *value { return p.fold(opXor, p.zero, nil, values) }

// fold joins values by an operation, with no step for a constant.
func (p *program) fold(o op, neutral, absorbing *value, values []*value) *value {
	result := neutral
	for _, v := range values {
		switch {
		case v == absorbing:
			return v
		case result == neutral:
			result = v
		case v != neutral:
			result = p.apply(o, result, v)
		}
	}
	return result
}

func (p *program) andNot(a, b *value) *value {
	switch {
	case a == p.zero || b == p.ones:
		return p.zero
	case b == p.zero:
		return a
	}
	return p.apply(opAndNot, a, b)
}

func (p *program) not(a *value) *value { return p.andNot(p.ones, a) }

// either returns a in the lanes that are set, and b in the rest.
func (p *program) either(lanes, a, b *value) *value {
	return p.or(p.and(a, lanes), p.andNot(b, lanes))
}

// prune drops the steps that no store depends on, and counts the uses of the rest.
func (p *program) prune() (uses map[*value]int) {
	uses = map[*value]int{}
	kept := len(p.steps)
	for i := len(p.steps) - 1; i >= 0; i-- {
		if v := p.steps[i]; v.op == opStore || v.op == opScatter || uses[v] > 0 {
			for _, arg := range v.args {
				uses[arg]++
			}
			kept--
			p.steps[kept] = v
		}
	}
	p.steps = p.steps[kept:]
	return uses
}

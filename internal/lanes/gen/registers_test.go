package main

import (
	"maps"
	"math/rand/v2"
	"testing"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// machine stands in for a CPU, with 64 bits for a vector.
type machine map[address]uint64

func (m machine) load(at address) uint64 {
	if word, ok := m[at]; ok {
		return word
	}
	return rand.NewPCG(uint64(at.base), uint64(at.offset)).Uint64()
}

func (m machine) execute(o op, at address, imm int, in [3]uint64) (out uint64) {
	switch o {
	case opLoad, opGather:
		return m.load(at)
	case opStore, opScatter:
		m[at] = in[0]
	case opMove:
		return in[0]
	case opAnd:
		return in[0] & in[1]
	case opOr:
		return in[0] | in[1]
	case opXor:
		return in[0] ^ in[1]
	case opAndNot:
		return in[0] &^ in[1]
	case opShiftLeft:
		return in[0] << imm
	case opShiftRight:
		return in[0] >> imm
	case opAddWords:
		return in[0] + in[1]
	case opMinWords:
		return min(in[0], in[1])
	case opZipLow, opZipHigh, opSubtractWords: // any function that tells its inputs apart will do
		return in[0]*uint64(o) + in[1]>>1
	case opTernary:
		for bit := range 64 {
			out |= uint64(imm>>(in[0]>>bit&1<<2|in[1]>>bit&1<<1|in[2]>>bit&1)&1) << bit
		}
	}
	return out
}

// This checks every target's code on any machine, short of the mnemonics.
func TestFusingAndAllocationKeepTheMeaning(t *testing.T) {
	for _, target := range []*target{avx512, avx2, neon} {
		for _, k := range target.kernels() {
			p := newProgram(target)
			k.describe(p)
			want, values := machine{}, map[*value]uint64{}
			for _, v := range p.steps {
				var in [3]uint64
				for i, arg := range v.args {
					in[i] = values[arg]
				}
				values[v] = want.execute(v.op, v.at, v.imm, in)
			}

			got, registers := machine{}, make([]uint64, target.registers)
			for _, step := range allocate(target.compile(k)) {
				var in [3]uint64
				for i, arg := range step.args {
					if in[i] = got.load(arg.at); arg.register != inMemory {
						in[i] = registers[arg.register]
					}
				}
				if step.op == opTernary {
					in[0], in[2] = registers[step.to], in[len(step.args)-1]
				}
				if out := got.execute(step.op, step.at, step.imm, in); step.op != opStore && step.op != opScatter {
					registers[step.to] = out
				}
			}
			for plane := layout.Spills; plane < layout.Nodes; plane++ {
				delete(got, p.plane(workspace, plane))
			}
			if len(want) == 0 || !maps.Equal(got, want) {
				t.Errorf("%s does not do what its description says", target.symbol(k))
			}
		}
	}
}

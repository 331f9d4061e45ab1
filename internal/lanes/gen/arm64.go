package main

import (
	"fmt"
	"strings"
)

// arm64 writes NEON assembly.
type arm64 struct{ *target }

func (t arm64) kernel(out *strings.Builder, k *kernel, p *program) {
	line := lineWriter(out)
	fmt.Fprintf(out, "\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", t.symbol(k), 8*len(k.params))
	for i, param := range k.params {
		line("MOVD %s+%d(FP), R%d", param.name, 8*i, i)
	}
	if k.times > 1 {
		line("MOVD $%d, R9", k.times)
		out.WriteString("loop:\n")
	}
	for _, in := range allocate(p) {
		t.instruction(line, in)
	}
	if k.times > 1 {
		for i, param := range k.params {
			if step := param.stride(t.target); step != 0 {
				line("ADD $%d, R%d", step, i)
			}
		}
		line("SUBS $1, R9")
		line("BNE loop")
	}
	line("RET")
}

func (arm64) instruction(line lineFunc, in instruction) {
	var args [2]int
	for i, arg := range in.args {
		args[i] = arg.register
	}
	switch in.op {
	case opLoad, opGather:
		line("FMOVQ %d(R%d), F%d", in.at.offset, in.at.base, in.to)
	case opStore, opScatter:
		line("FMOVQ F%d, %d(R%d)", args[0], in.at.offset, in.at.base)
	case opAndNot:
		// Go's assembler lacks the vector form of BIC.
		line("WORD $%#x // VBIC V%d.B16, V%d.B16, V%d.B16", 0x4e601c00|args[1]<<16|args[0]<<5|in.to, args[1], args[0], in.to)
	case opShiftLeft:
		line("VSHL $%d, V%d.D2, V%d.D2", in.imm, args[0], in.to)
	case opShiftRight:
		line("VUSHR $%d, V%d.D2, V%d.D2", in.imm, args[0], in.to)
	default:
		name := map[op]string{opAnd: "VAND", opOr: "VORR", opXor: "VEOR", opZipLow: "VZIP1", opZipHigh: "VZIP2"}[in.op]
		line("%s V%d.B16, V%d.B16, V%d.B16", name, args[1], args[0], in.to)
	}
}

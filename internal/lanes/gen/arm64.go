package main

import "strings"

// arm64Kernel writes NEON assembly.
func arm64Kernel(out *strings.Builder, k *kernel, p *program) {
	assembly{
		pointers: []string{"R0", "R1", "R2", "R3", "R4", "R5", "R6"}, move: "MOVD", add: "ADD",
		repeat: []string{"SUBS $1, R9", "BNE loop"}, leave: []string{"RET"}, instruction: arm64Instruction,
	}.kernel(out, k, p)
}

func arm64Instruction(line lineFunc, in instruction) {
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

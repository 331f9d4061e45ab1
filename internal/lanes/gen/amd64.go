package main

import (
	"fmt"
	"strings"
)

var amd64Pointers = [...]string{"AX", "BX", "CX", "DX", "SI", "DI", "R8"}

// amd64 writes AVX2 or AVX-512 assembly, as the target's vector size says.
type amd64 struct{ *target }

func (t amd64) kernel(out *strings.Builder, k *kernel, p *program) {
	assembly{
		pointers: amd64Pointers[:], move: "MOVQ", add: "ADDQ",
		repeat: []string{"DECQ R9", "JNZ loop"}, leave: []string{"VZEROUPPER", "RET"}, instruction: t.instruction,
	}.kernel(out, k, p)
}

func (t amd64) instruction(line lineFunc, in instruction) {
	// AVX-512 names the width of an element where AVX2 has no need to.
	vector, element, move, segment := "Y", "", "VMOVDQU", "128"
	if t.vectorBytes == 64 {
		vector, element, move, segment = "Z", "Q", "VMOVDQU64", "32X4"
	}
	memory := func(at address, segment int) string {
		return fmt.Sprintf("%d(%s)", at.offset+segment*segmentStride, amd64Pointers[at.base])
	}
	to := fmt.Sprint(vector, in.to)
	var args []string
	for _, arg := range in.args {
		if arg.register == inMemory {
			args = append(args, memory(arg.at, 0))
		} else {
			args = append(args, fmt.Sprint(vector, arg.register))
		}
	}
	switch in.op {
	case opLoad:
		line("%s %s, %s", move, memory(in.at, 0), to)
	case opStore:
		line("%s %s, %s", move, args[0], memory(in.at, 0))
	case opMove:
		line("%s %s, %s", move, args[0], to)
	case opGather:
		// Broadcasts and extracts reach all 32 registers without AVX-512VL.
		line("VBROADCASTI%s %s, %s", segment, memory(in.at, 0), to)
		for s := 1; s < t.vectorBytes/segmentBytes; s++ {
			line("VINSERTI%s $%d, %s, %s, %[4]s", segment, s, memory(in.at, s), to)
		}
	case opScatter:
		for s := range t.vectorBytes / segmentBytes {
			if s == 0 && in.args[0].register < 16 {
				line("VMOVDQU X%d, %s", in.args[0].register, memory(in.at, 0))
			} else {
				line("VEXTRACTI%s $%d, %s, %s", segment, s, args[0], memory(in.at, s))
			}
		}
	case opAnd, opOr, opXor:
		name := map[op]string{opAnd: "VPAND", opOr: "VPOR", opXor: "VPXOR"}[in.op]
		line("%s%s %s, %s, %s", name, element, args[1], args[0], to)
	case opAndNot:
		line("VPANDN%s %s, %s, %s", element, args[0], args[1], to)
	case opShiftLeft:
		line("VPSLLQ $%d, %s, %s", in.imm, args[0], to)
	case opShiftRight:
		line("VPSRLQ $%d, %s, %s", in.imm, args[0], to)
	case opZipLow:
		line("VPUNPCKLBW %s, %s, %s", args[1], args[0], to)
	case opZipHigh:
		line("VPUNPCKHBW %s, %s, %s", args[1], args[0], to)
	case opAddWords, opSubtractWords, opMinWords:
		name := map[op]string{opAddWords: "VPADDW", opSubtractWords: "VPSUBUSW", opMinWords: "VPMINUW"}[in.op]
		line("%s %s, %s, %s", name, args[1], args[0], to)
	case opTernary:
		line("VPTERNLOGQ $%#02x, %s, %s, %s", in.imm, args[len(args)-1], args[1], to)
	}
}

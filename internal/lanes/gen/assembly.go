package main

import (
	"fmt"
	"strings"
)

// assembly is how one architecture spells the frame around a kernel's
// instructions. R9 counts the repeats.
type assembly struct {
	pointers      []string // the register for each parameter
	move, add     string
	repeat, leave []string
	instruction   func(lineFunc, instruction)
}

func (a assembly) kernel(out *strings.Builder, k *kernel, p *program) {
	line := lineWriter(out)
	fmt.Fprintf(out, "\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", p.target.symbol(k), 8*len(k.params))
	for i, param := range k.params {
		line("%s %s+%d(FP), %s", a.move, param.name, 8*i, a.pointers[i])
	}
	if k.times > 1 {
		line("%s $%d, R9", a.move, k.times)
		out.WriteString("loop:\n")
	}
	for _, in := range allocate(p) {
		a.instruction(line, in)
	}
	if k.times > 1 {
		for i, param := range k.params {
			if step := param.stride(p.target); step != 0 {
				line("%s $%d, %s", a.add, step, a.pointers[i])
			}
		}
		line("%s", strings.Join(a.repeat, "\n\t"))
	}
	line("%s", strings.Join(a.leave, "\n\t"))
}

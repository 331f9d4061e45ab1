package main

import (
	"fmt"
	"strings"
)

// portable writes Go, with a uint64 for a vector.
type portable struct{ *target }

func (t portable) kernel(out *strings.Builder, k *kernel, p *program) {
	line := lineWriter(out)
	fmt.Fprintf(out, "\nfunc %s(%s unsafe.Pointer) {\n", t.symbol(k), k.paramNames())
	if k.times > 1 {
		line("for i := range %d {", k.times)
	}
	// Each pointer becomes an array just long enough for what the kernel touches.
	reach := map[pointer]int{}
	for _, v := range p.steps {
		if v.op <= opScatter {
			reach[v.at.base] = max(reach[v.at.base], v.at.offset+8)
		}
	}
	for i, param := range k.params {
		start, element := param.name, 8
		if step := param.stride(t.target); step != 0 {
			start = fmt.Sprintf("unsafe.Add(%s, i*%d)", start, step)
		}
		if param.nodes != 0 {
			element = 4 // words, so that byte order does not matter
		}
		if n := reach[pointer(i)]; n > 0 {
			line("p%d := (*[%d]uint%d)(%s)", i, n/element, 8*element, start)
		}
	}
	t.body(line, p)
	if k.times > 1 {
		line("}")
	}
	out.WriteString("}\n")
}

func (portable) body(line lineFunc, p *program) {
	uses, text := p.prune(), map[*value]string{}
	for i, v := range p.steps {
		var args [2]string
		for j, arg := range v.args {
			args[j] = text[arg]
		}
		var expression string
		switch base, word := v.at.base, v.at.offset/4; v.op {
		case opStore:
			line("p%d[%d] = %s", base, word/2, args[0])
		case opScatter:
			line("p%d[%d], p%[1]d[%[3]d] = uint32(%s), uint32(%[4]s>>32)", base, word, word+1, args[0])
		case opLoad:
			expression = fmt.Sprintf("p%d[%d]", base, word/2)
		case opGather:
			expression = fmt.Sprintf("uint64(p%d[%d]) | uint64(p%[1]d[%[3]d])<<32", base, word, word+1)
		case opShiftLeft:
			expression = fmt.Sprintf("%s << %d", args[0], v.imm)
		case opShiftRight:
			expression = fmt.Sprintf("%s >> %d", args[0], v.imm)
		default:
			expression = args[0] + map[op]string{opAnd: " & ", opOr: " | ", opXor: " ^ ", opAndNot: " &^ "}[v.op] + args[1]
		}
		switch {
		case expression == "":
		case uses[v] == 1 && v.op > opScatter:
			text[v] = "(" + expression + ")"
		default:
			text[v] = fmt.Sprint("v", i)
			line("%s := %s", text[v], expression)
		}
	}
}

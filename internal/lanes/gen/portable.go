package main

import (
	"fmt"
	"slices"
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
			element = 1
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
	// A load is put off until its first use, or Go would spill it in the meantime.
	loads := map[address][]*value{}
	fetch := func(v *value) string {
		if text[v] == "" {
			text[v] = fmt.Sprint("v", slices.Index(p.steps, v))
			line("%s := p%d[%d]", text[v], v.at.base, v.at.offset/8)
		}
		return text[v]
	}
	for i, v := range p.steps {
		var args [2]string
		for j, arg := range v.args {
			args[j] = fetch(arg)
		}
		var expression string
		switch base, word := v.at.base, v.at.offset/8; v.op {
		case opStore:
			for _, overwritten := range loads[v.at] {
				fetch(overwritten)
			}
			line("p%d[%d] = %s", base, word, args[0])
		case opScatter:
			line("binary.LittleEndian.PutUint64(p%d[%d:], %s)", base, v.at.offset, args[0])
		case opLoad:
			loads[v.at] = append(loads[v.at], v)
		case opGather:
			expression = fmt.Sprintf("binary.LittleEndian.Uint64(p%d[%d:])", base, v.at.offset)
		case opShiftLeft:
			expression = fmt.Sprintf("%s << %d", args[0], v.imm)
		case opShiftRight:
			expression = fmt.Sprintf("%s >> %d", args[0], v.imm)
		default:
			expression = args[0] + map[op]string{opAnd: " & ", opOr: " | ", opXor: " ^ ", opAndNot: " &^ "}[v.op] + args[1]
		}
		switch {
		case expression == "":
		case uses[v] == 1 && v.op > opScatter && usedSoon(v, p.steps[i+1:]):
			text[v] = "(" + expression + ")"
		default:
			text[v] = fmt.Sprint("v", i)
			line("%s := %s", text[v], expression)
		}
	}
}

// usedSoon reports whether one of the next few steps reads a value. If not, writing
// it inside its user would keep its inputs waiting in registers.
func usedSoon(v *value, later []*value) bool {
	return slices.ContainsFunc(later[:min(len(later), 3)], func(user *value) bool { return slices.Contains(user.args, v) })
}

package main

import "slices"

// fuse merges a logic step into the only step that uses it, wherever the two
// have at most three inputs between them.
func (p *program) fuse() {
	uses := p.prune()
	for _, v := range p.steps {
		for i := 0; v.isLogic() && i < len(v.args); i++ {
			inner := v.args[i]
			if !inner.isLogic() || uses[inner] > 1 {
				continue
			}
			inputs := slices.Delete(slices.Clone(v.args), i, i+1)
			for _, arg := range inner.args {
				if !slices.Contains(inputs, arg) {
					inputs = append(inputs, arg)
				}
			}
			if len(inputs) <= 3 {
				*v = value{op: opTernary, args: inputs, imm: v.truthTable(inputs)}
				i = -1
			}
		}
	}
}

func (v *value) isLogic() bool { return v.op >= opAnd && v.op <= opAndNot || v.op == opTernary }

// truthTable gives v as a function of its inputs, in the form that VPTERNLOG
// takes: the first input is the high bit of the index.
func (v *value) truthTable(inputs []*value) (table int) {
	if i := slices.Index(inputs, v); i >= 0 {
		return [3]int{0xf0, 0xcc, 0xaa}[i]
	}
	var in [3]int
	for i, arg := range v.args {
		in[i] = arg.truthTable(inputs)
	}
	switch v.op {
	case opAnd:
		return in[0] & in[1]
	case opOr:
		return in[0] | in[1]
	case opXor:
		return in[0] ^ in[1]
	case opAndNot:
		return in[0] &^ in[1]
	}
	for bit := range 8 {
		table |= v.imm >> (in[0]>>bit&1<<2 | in[1]>>bit&1<<1 | in[2]>>bit&1) & 1 << bit
	}
	return table
}

package main

// number is an unsigned integer in every lane, as planes from the low bit up.
type number []*value

// oneAndTwo returns the lanes in which at least one, and at least two, of three
// or nine values are set.
func (p *program) oneAndTwo(v []*value) (one, two *value) {
	if len(v) == 3 {
		return p.or(v...), p.majority(v[0], v[1], v[2])
	}
	var ones, twos [3]*value
	if !p.target.ternary {
		for i := range 3 {
			ones[i], twos[i] = p.oneAndTwo(v[3*i:][:3])
		}
		one, two = p.oneAndTwo(ones[:])
		return one, p.or(two, p.or(twos[:]...))
	}
	for i := range 3 {
		ones[i], twos[i] = p.add3(v[3*i], v[3*i+1], v[3*i+2])
	}
	one, two = p.add3(ones[0], ones[1], ones[2])
	two = p.or(two, p.or(twos[:]...))
	return p.or(one, two), two
}

// add3 is a full adder. A three-input instruction overwrites one of its inputs,
// so there the carry is worked out from the sum, and nothing needs a copy.
func (p *program) add3(a, b, c *value) (sum, carry *value) {
	half := p.xor(a, b)
	if sum = p.xor(half, c); !p.target.ternary || c == p.zero {
		return sum, p.or(p.and(half, c), p.and(a, b))
	}
	return sum, p.or(p.andNot(p.or(b, c), sum), p.and(b, c))
}

func (p *program) majority(a, b, c *value) *value {
	return p.or(p.and(p.or(a, b), c), p.and(a, b))
}

// census holds the lanes in which at least two, three and four of some values are set.
type census struct{ two, three, four *value }

// census counts nine values.
func (p *program) census(v []*value) (c census) {
	var ones, twos [3]*value
	for i := range 3 {
		ones[i], twos[i] = p.add3(v[3*i], v[3*i+1], v[3*i+2])
	}
	odd, carried := p.add3(ones[0], ones[1], ones[2])
	two, four := p.add3(twos[0], twos[1], twos[2])
	c.two, c.four = p.or(four, two, carried), p.or(four, p.and(two, carried))
	c.three = p.or(c.four, p.and(c.two, odd))
	return c
}

// sum adds numbers with full adders, and keeps the low bits of the total.
func (p *program) sum(bits int, terms ...number) (total number) {
	var carries []*value
	for bit := range bits {
		column := carries
		for _, term := range terms {
			if bit < len(term) && term[bit] != p.zero {
				column = append(column, term[bit])
			}
		}
		for carries = nil; len(column) > 1; {
			if len(column) == 2 {
				column = append(column, p.zero)
			}
			sum, carry := p.add3(column[0], column[1], column[2])
			carries, column = append(carries, carry), append(column[3:], sum)
		}
		total = append(total, p.or(column...))
	}
	return total
}

func (p *program) constant(bits, n int) (planes number) {
	for bit := range bits {
		planes = append(planes, [2]*value{p.zero, p.ones}[n>>bit&1])
	}
	return planes
}

// equal returns those of some lanes in which two numbers are the same.
func (p *program) equal(lanes *value, a, b number) *value {
	for bit := range a {
		lanes = p.andNot(lanes, p.xor(a[bit], b[bit]))
	}
	return lanes
}

// exceeds returns the lanes in which a is greater than b.
func (p *program) exceeds(a, b number) *value {
	greater := p.zero
	for bit := range a {
		greater = p.or(p.andNot(a[bit], b[bit]), p.andNot(greater, p.andNot(b[bit], a[bit])))
	}
	return greater
}

// decode returns the lanes in which a number of two bits is 0, 1, 2 and 3.
func (p *program) decode(n number) [4]*value {
	return [4]*value{p.not(p.or(n[0], n[1])), p.andNot(n[0], n[1]), p.andNot(n[1], n[0]), p.and(n[0], n[1])}
}

// best returns the highest score, and the payload that goes with the first to have it.
func (p *program) best(scores, payloads []number) (top, payload number) {
	leading := make([]*value, len(scores))
	for i := range leading {
		leading[i] = p.ones
	}
	top = make(number, len(scores[0]))
	for bit := len(top) - 1; bit >= 0; bit-- {
		top[bit] = p.zero
		for i, score := range scores {
			top[bit] = p.or(top[bit], p.and(leading[i], score[bit]))
		}
		for i, score := range scores {
			if top[bit] != p.zero {
				leading[i] = p.andNot(leading[i], p.andNot(top[bit], score[bit]))
			}
		}
	}
	payload, earlier := p.constant(len(payloads[0]), 0), p.zero
	for i := range leading {
		first := p.andNot(leading[i], earlier)
		earlier = p.or(earlier, leading[i])
		for bit := range payload {
			payload[bit] = p.or(payload[bit], p.and(first, payloads[i][bit]))
		}
	}
	return top, payload
}

package uniform

// Under a box of the top band, the stack's other digits split between the two
// lower bands in 56 ways. Swapping those bands pairs the ways off, so the first
// stack keeps only half of them.
const (
	splitCount      = 56
	firstSplitCount = splitCount / 2
)

// A split picks one way for each stack.
type split [3]int

// splitWeights is, for each class, the sum over all splits of the product of the
// lower bands' weights. It is stored so that a class is built only when it is picked.
var splitWeights = [classCount]uint32{
	27093744, 25635792, 24770928, 25057904, 24320680, 25282848, 25511976, 24718816,
	24498016, 24696192, 24439056, 24683392, 24881296, 24512176, 24532016, 24683296,
	24592360, 24321752, 24095224, 24201856, 24529968, 24157880, 24384848, 24428648,
	24336740, 24592916, 24477508, 24369274, 24490366, 24363912, 24354004, 24623464,
	24538276, 24175560, 24279074, 24343100, 24120574, 24387290, 23899148, 24421332,
	24737518, 24814720, 24025172, 23722144,
}

// lowerBands describes what can lie under one class's outline.
type lowerBands struct {
	columns [3][splitCount][2][9]uint8 // each digit's column, by stack, way and band
	top     [3][9]uint8                // and in the top band

	// The relabellings that turn the unit box into the first stack's boxes, and
	// the partitions of the other stacks' boxes when those are undone.
	fromUnit      [firstSplitCount][2]perm
	second, third [firstSplitCount][splitCount][2]uint16

	// starts sums the weights of the splits that come before each pair of ways
	// for the first two stacks. The search for a point in it starts at guide[point/step].
	starts [firstSplitCount*splitCount + 1]uint32
	guide  [guideSize]uint16
	step   uint32
}

const guideSize = 512

func (t *tables) lowerBands(c *class) *lowerBands {
	c.once.Do(func() { c.below = t.buildLowerBands(c) })
	return c.below
}

func (t *tables) buildLowerBands(c *class) *lowerBands {
	l := new(lowerBands)
	var digits [3][splitCount][2]perm
	for stack, above := range c.outline {
		l.top[stack] = c.digits[stack].columns()
		way := 0
		for i := range t.ordered {
			b := &t.ordered[i]
			if above[0]&b[0]|above[1]&b[1]|above[2]&b[2] != 0 {
				continue
			}
			rest := box{allDigits ^ above[0] ^ b[0], allDigits ^ above[1] ^ b[1], allDigits ^ above[2] ^ b[2]}
			if stack == 0 && rest[0] < b[0] {
				continue
			}
			both := &digits[stack][way]
			*both = [2]perm{b.digits(), rest.digits()}
			l.columns[stack][way] = [2][9]uint8{both[0].columns(), both[1].columns()}
			way++
		}
	}
	for a := range firstSplitCount {
		l.fromUnit[a] = digits[0][a]
		for band := range 2 {
			toUnit := l.fromUnit[a][band].inverse()
			for way := range splitCount {
				l.second[a][way][band] = t.partition(&digits[1][way][band], &toUnit)
				l.third[a][way][band] = t.partition(&digits[2][way][band], &toUnit)
			}
		}
	}
	for i := range len(l.starts) - 1 {
		l.starts[i+1] = t.weightBefore(l, split{i / splitCount, i % splitCount, splitCount})
	}
	l.step = l.total()/guideSize + 1
	at := uint16(0)
	for i := range l.guide {
		for int(at) < len(l.starts)-2 && l.starts[at+1] <= uint32(i)*l.step {
			at++
		}
		l.guide[i] = at
	}
	return l
}

func (l *lowerBands) total() uint32 { return l.starts[len(l.starts)-1] }

// weightRows returns the lower bands' weights by their third boxes.
func (t *tables) weightRows(second [2]uint16) (middle, bottom *[partitions]uint8) {
	return (*[partitions]uint8)(t.weights[int(second[0])*partitions:]), (*[partitions]uint8)(t.weights[int(second[1])*partitions:])
}

// weightBefore sums the weights of the splits that come before one.
func (t *tables) weightBefore(l *lowerBands, s split) uint32 {
	sum := l.starts[s[0]*splitCount+s[1]]
	middle, bottom := t.weightRows(l.second[s[0]][s[1]])
	for _, third := range l.third[s[0]][:s[2]] {
		sum += uint32(middle[third[0]]) * uint32(bottom[third[1]])
	}
	return sum
}

// splitAt lays the splits end to end, each as long as its weight, and returns
// the one that covers a point and how far into it the point lies.
func (t *tables) splitAt(l *lowerBands, point uint32) (split, uint32) {
	at := uint(l.guide[point/l.step])
	for l.starts[at+1] <= point {
		at++
	}
	point -= l.starts[at]
	a, b := at/splitCount, at%splitCount
	middle, bottom := t.weightRows(l.second[a][b])
	thirds := &l.third[a]
	weight := func(c int) uint32 { return uint32(middle[thirds[c][0]]) * uint32(bottom[thirds[c][1]]) }
	// The search starts from the nearer end.
	if end := l.starts[at+1] - l.starts[at]; 2*point >= end {
		for c := splitCount - 1; ; c-- {
			if end -= weight(c); end <= point {
				return split{int(a), int(b), c}, point - end
			}
		}
	}
	for c := 0; ; c++ {
		w := weight(c)
		if point < w {
			return split{int(a), int(b), c}, point
		}
		point -= w
	}
}

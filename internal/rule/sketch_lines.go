package rule

import "slices"

// lineStyle says what the lines of one kind are like.
type lineStyle struct {
	kind string
	// The lengths are those at 9×9. Smaller boards have shorter lines.
	shortest, longest int
	// fits reports whether a line of some length can start with these digits. All
	// but the last are known to fit.
	fits func(digits []int, length int) bool
}

// compass lists the steps of a line clockwise, so the odd ones are diagonal.
var compass = [8][2]int{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}

// inventLines adds lines until they cover their share of the board, or no more
// fit. Each has a random length, or the longest below it that fits anywhere.
func (s *Sketch) inventLines(style lineStyle) (rules []Rule) {
	longest := min(style.longest, max(3, style.longest*s.Size()/9))
	shortest := min(style.shortest, max(2, longest-1))
	for room := s.Cells() * 5 / (6 + 5*s.Sharers); room >= shortest && longest >= shortest; {
		length := min(longest, shortest+s.Stream.IntN(longest-shortest+2))
		line := s.smoothestLine(style, length)
		if line == nil {
			longest = length - 1
			continue
		}
		s.takeLine(line)
		for _, other := range s.Neighbours(line[0]) { // a bulb or circle leaves no room for a dot
			s.take(s.between(line[0], other))
		}
		rules = append(rules, Rule{Kind: style.kind, Cells: line})
		room -= length
	}
	return rules
}

// lineSearch looks for the line that costs least. Bends, diagonal steps and cells
// beside other lines all cost, since setters avoid them.
type lineSearch struct {
	*Sketch
	lineStyle
	length        int
	crowding      []int // of each cell: how many of its neighbours are taken, or -1 if it is taken itself
	cells, digits []int
	best          []int
	bestCost      int
}

// smoothestLine returns the line of least cost that starts at one of the first
// few cells, in random order, to have any. Of equals it takes the first.
func (s *Sketch) smoothestLine(style lineStyle, length int) []int {
	const starts = 6
	l := lineSearch{Sketch: s, lineStyle: style, length: length, crowding: make([]int, s.Cells()), bestCost: 3 * length}
	for cell := range l.crowding {
		if !s.HasMark(cell) {
			continue
		}
		l.crowding[cell] = -1
		for _, other := range s.Neighbours(cell) {
			if l.crowding[other] >= 0 {
				l.crowding[other]++
			}
		}
	}
	tried := 0
	for _, cell := range s.randomOrder(s.Cells()) {
		l.extend(cell, -1, 0)
		if l.best != nil {
			if tried++; tried == starts*s.Size()/3 {
				break
			}
		}
	}
	return l.best
}

// extend tries every line that goes on to a cell, by a step in some direction.
func (l *lineSearch) extend(cell, direction, cost int) {
	cost += l.crowding[cell]
	// A line that runs beside itself is hard to follow.
	doublesBack := func(earlier int) bool { return earlier == cell || l.Adjacent(earlier, cell) }
	n := len(l.cells)
	if l.crowding[cell] < 0 || cost >= l.bestCost || !l.fits(append(l.digits, l.digit(cell)), l.length) ||
		slices.ContainsFunc(l.cells[:max(n-1, 0)], doublesBack) || direction%2 == 1 && l.taken[l.between(l.cells[n-1], cell)] {
		return
	}
	l.cells, l.digits = append(l.cells, cell), append(l.digits, l.digit(cell))
	if n+1 == l.length {
		l.best, l.bestCost = slices.Clone(l.cells), cost
	}
	for next, step := range compass {
		turn := 0 // in eighths of a circle
		if direction >= 0 {
			turn = min((next-direction+8)%8, (direction-next+8)%8)
		}
		if to, ok := l.Step(cell, step[0], step[1]); ok && turn <= 2 && n+1 < l.length {
			l.extend(to, next, cost+min(turn, 1)+next%2*max(turn, 1))
		}
	}
	l.cells, l.digits = l.cells[:n], l.digits[:n]
}

// eachStep returns the fits of a line whose rule is about neighbours alone.
func eachStep(allowed func(x, y int) bool) func([]int, int) bool {
	return func(digits []int, _ int) bool {
		n := len(digits)
		return n == 1 || allowed(digits[n-2], digits[n-1])
	}
}

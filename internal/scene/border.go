package scene

// Segment is a level or upright stretch of border. From is its left or upper end.
type Segment struct {
	From Point `json:"from"`
	To   Point `json:"to"`
}

// weight is the kind of border between two neighbouring places.
type weight uint8

const (
	absent weight = iota // between holes
	thin                 // inside a region
	thick                // around a region
)

func (s *Scene) between(a, b Cell) weight {
	first, second := s.Region(a), s.Region(b)
	switch {
	case first != second:
		return thick
	case first == Hole:
		return absent
	}
	return thin
}

func (s *Scene) above(row, col int) weight  { return s.between(Cell{row - 1, col}, Cell{row, col}) }
func (s *Scene) leftOf(row, col int) weight { return s.between(Cell{row, col - 1}, Cell{row, col}) }

// Borders returns the thin lines inside regions and the thick ones around them,
// each as long as it can be. Their order is frozen: it shows in the bytes of an SVG or PDF.
func (s *Scene) Borders() (thinLines, thickLines []Segment) {
	var lines [thick + 1][]Segment
	// split cuts one line of the grid wherever its weight changes.
	split := func(length int, weightAt func(int) weight, pointAt func(int) Point) {
		start := 0
		for end := 1; end <= length; end++ {
			w := weightAt(start)
			if end == length || weightAt(end) != w {
				lines[w] = append(lines[w], Segment{pointAt(start), pointAt(end)})
				start = end
			}
		}
	}
	for i := range max(s.Rows, s.Cols) + 1 {
		split(s.Cols, func(col int) weight { return s.above(i, col) }, func(col int) Point { return Point{float64(col), float64(i)} })
		split(s.Rows, func(row int) weight { return s.leftOf(row, i) }, func(row int) Point { return Point{float64(i), float64(row)} })
	}
	return lines[thin], lines[thick]
}

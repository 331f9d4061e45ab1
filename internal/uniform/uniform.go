// Package uniform draws solved 9×9 grids with equal probability, and numbers them.
//
// A grid is its top band's outline, a split of each stack's other digits between
// the lower bands, and a filling of each band. The outline is one of 44 in
// disguise, and small tables count the rest exactly. See docs/uniform.md.
//
// The grid of a stream and the grid of a number are frozen.
package uniform

import "sudoku.example/sudoku.git/internal/rng"

// A band is an outline with the class that it disguises.
type band struct {
	fillings []filling
	boxes    order        // box s comes from the class's box orders[boxes][s]
	digits   perm         // from the class's digits
	columns  [3]*[9]uint8 // each digit's column in each box
}

// A disguise moves a grid whose top band has a class's own outline.
type disguise struct {
	labels  perm
	columns [3][3]uint8 // where each column of each stack goes
}

// Fill draws a solved grid. Every grid is equally likely.
func Fill(s *rng.Stream, cells *[81]uint8) {
	t := sharedTables()
	c := &t.classes[t.classAt(s.Below(t.ends[classCount-1]))]
	l := t.lowerBands(c)
	ways, _ := t.splitAt(l, uint32(s.Below(uint64(l.total()))))

	const disguises, rowOrders = 362880 * 6 * 6 * 6 * 6, 2 * 6 * 6 * 6
	dice := s.Dice(disguises * rowOrders)
	var d disguise
	for i := range d.labels {
		j := dice.Roll(uint64(i + 1))
		d.labels[i] = d.labels[j]
		d.labels[j] = uint8(i)
	}
	for stack, to := range orders[dice.Roll(6)] {
		o := &orders[dice.Roll(6)]
		d.columns[stack] = [3]uint8{3*to + o[0], 3*to + o[1], 3*to + o[2]}
	}
	places := bandPlaces(dice.Roll(2))

	var bands [3]band
	t.bands(&bands, c, l, ways)
	picks := s.Dice(uint64(len(bands[0].fillings) * len(bands[1].fillings) * len(bands[2].fillings)))
	for i := range bands {
		b := &bands[i]
		f := &b.fillings[picks.Roll(uint64(len(b.fillings)))]
		b.write((*[27]uint8)(cells[places[i]:]), f, order(dice.Roll(6)), &d)
	}
}

// bandPlaces gives each band's first cell, with the lower two swapped or not.
func bandPlaces(swapped uint64) [3]uint64 { return [3]uint64{0, 27 + 27*swapped, 54 - 27*swapped} }

// classAt lays the classes end to end and returns the one that covers a point.
func (t *tables) classAt(point uint64) (i uint64) {
	for _, end := range &t.ends {
		i += (end - 1 - point) >> 63
	}
	return i
}

func (t *tables) bands(bands *[3]band, c *class, l *lowerBands, s split) {
	bands[0] = band{c.fillings, 0, perm{0, 1, 2, 3, 4, 5, 6, 7, 8}, [3]*[9]uint8{&l.top[0], &l.top[1], &l.top[2]}}
	for i := range 2 {
		second := l.second[s[0]][s[1]][i]
		m := t.member(second, l.third[s[0]][s[2]][i])
		b := &bands[i+1]
		b.fillings, b.boxes = t.classes[m.class].fillings, m.boxes
		fromKind, fromUnit := &t.pairs[second].from, &l.fromUnit[s[0]][i]
		for d, e := range &m.digits {
			b.digits[d] = fromUnit[fromKind[e]]
		}
		for stack := range b.columns {
			b.columns[stack] = &l.columns[stack][s[stack]][i]
		}
	}
}

// rowStarts gives the first cell of a digit's row in each box, by the order of
// the band's boxes, the order of its rows, and the digit's entry in a filling.
var rowStarts = func() (starts [6][6][6][4]uint8) {
	for boxes, from := range orders {
		for rows, to := range orders {
			for entry, row := range orders {
				for s := range from {
					starts[boxes][rows][entry][s] = 9 * to[row[from[s]]]
				}
			}
		}
	}
	return starts
}()

func (b *band) write(cells *[27]uint8, f *filling, rows order, d *disguise) {
	starts := &rowStarts[b.boxes][rows]
	first, second, third := b.columns[0], b.columns[1], b.columns[2]
	for i, entry := range f {
		digit, start := b.digits[i], &starts[entry]
		label := d.labels[digit] + 1
		cells[start[0]+d.columns[0][first[digit]]] = label
		cells[start[1]+d.columns[1][second[digit]]] = label
		cells[start[2]+d.columns[2][third[digit]]] = label
	}
}

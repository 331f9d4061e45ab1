// Package uniform draws solved 9×9 grids with equal probability, and numbers them.
//
// A grid is its top band's outline, a split of each stack's other digits between
// the lower bands, and a filling of each band. The outline is one of 44 in
// disguise, and small tables count the rest exactly. See docs/uniform.md.
//
// The grid of a stream and the grid of a number are frozen.
package uniform

import "sudoku.example/sudoku.git/internal/rng"

// A band is a class's outline in disguise.
type band struct {
	*class
	labels  perm   // of the class's digits
	sources uint64 // the class's column for each column, four bits each
}

// A disguise moves a grid whose top band has a class's own outline.
type disguise struct {
	labels  perm        // from 1
	columns [3][3]uint8 // where each column of each stack goes
}

// Fill draws a solved grid. Every grid is equally likely.
func Fill(s *rng.Stream, cells *[81]uint8) {
	t := sharedTables()
	c := &t.classes[t.classAt(s.Below(t.starts[classCount]))]
	l := t.lowerBands(c)
	ways, _ := t.splitAt(l, uint32(s.Below(uint64(l.total()))))

	const disguises = 362880 * 6 * 6 * 6 * 6
	dice := s.Dice(disguises * rowOrders)
	var d disguise
	for i := range d.labels {
		j := dice.Roll(uint64(i + 1))
		d.labels[i] = d.labels[j]
		d.labels[j] = uint8(i + 1)
	}
	for stack, to := range orders[dice.Roll(6)] {
		o := &orders[dice.Roll(6)]
		d.columns[stack] = [3]uint8{3*to + o[0], 3*to + o[1], 3*to + o[2]}
	}
	places := bandPlaces(dice.Roll(2))

	var bands [3]band
	t.bands(&bands, c, l, ways, &d)
	picks := s.Dice(uint64(len(bands[0].fillings) * len(bands[1].fillings) * len(bands[2].fillings)))
	for i := range bands {
		b := &bands[i]
		f := &b.fillings[picks.Roll(uint64(len(b.fillings)))]
		b.write((*[27]uint8)(cells[places[i]:]), f, order(dice.Roll(6)))
	}
}

// bandPlaces gives each band's first cell, with the lower two swapped or not.
func bandPlaces(swapped uint64) [3]uint64 { return [3]uint64{0, 27 + 27*swapped, 54 - 27*swapped} }

// classAt lays the classes end to end and returns the one that covers a point.
func (t *tables) classAt(point uint64) (i uint64) {
	for step := uint64(len(t.starts) / 2); step > 0; step /= 2 {
		i += step & ((point-t.starts[i+step])>>63 - 1) // no branch to mispredict
	}
	return i
}

func (t *tables) bands(bands *[3]band, c *class, l *lowerBands, s split, d *disguise) {
	bands[0].class, bands[0].labels = c, d.labels
	sources := uint64(0)
	for stack := range d.columns {
		to := &d.columns[stack]
		sources |= place(3*stack, to[0]) | place(3*stack+1, to[1]) | place(3*stack+2, to[2])
	}
	bands[0].sources = sources
	for i := range 2 {
		second := l.second[s[0]][s[1]][i]
		m := t.member(second, l.third[s[0]][s[2]][i])
		b := &bands[i+1]
		b.class = &t.classes[m.class]
		fromKind, fromUnit := &t.pairs[second].from, &l.fromUnit[s[0]][i]
		var digits perm
		for j, digit := range &m.digits {
			digit = fromUnit[fromKind[digit]]
			digits[j], b.labels[j] = digit, d.labels[digit]
		}
		// One digit of a column is enough to show where the column goes.
		sources = 0
		for stack, from := range &orders[m.boxes] {
			own, columns, to := &b.digits[from], &l.columns[stack][s[stack]][i], &d.columns[stack]
			sources |= place(3*int(from), to[columns[digits[own[0]]]]) |
				place(3*int(from)+1, to[columns[digits[own[3]]]]) |
				place(3*int(from)+2, to[columns[digits[own[6]]]])
		}
		b.sources = sources
	}
}

func place(source int, column uint8) uint64 { return uint64(source) << (4 * column & 63) }

// write gathers rather than scatters: on CPUs that don't speculate past a store,
// one to a late address stalls every load behind it.
func (b *band) write(cells *[27]uint8, f *filling, rows order) {
	to := &orders[rows]
	first, second, third := (*[9]uint8)(cells[9*to[0]:]), (*[9]uint8)(cells[9*to[1]:]), (*[9]uint8)(cells[9*to[2]:])
	sources := b.sources
	for i := range 9 {
		column := &f[sources&15]
		first[i], second[i], third[i] = b.labels[column[0]], b.labels[column[1]], b.labels[column[2]]
		sources >>= 4
	}
}

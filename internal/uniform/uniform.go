// Package uniform picks solved 9×9 grids with equal probability, and numbers them.
//
// A grid is its top band's outline, a split of each stack's other digits between
// the lower bands, and a filling of each band. Relabelling and reordering
// leave only 44 outlines, and small tables count the rest exactly. See docs/contributing/makers.md.
//
// The grid of a stream and the grid of a number are frozen.
package uniform

import "sudoku.example/sudoku.git/internal/rng"

// Fill picks a solved grid at random. Every grid is equally likely.
func Fill(s *rng.Stream, cells *[81]uint8) {
	t := sharedTables()
	c := &t.classes[t.classAt(s.Below(t.starts[classCount]))]
	l := t.lowerBands(c)
	ways, _ := t.splitAt(l, uint32(s.Below(uint64(l.total()))))

	// A disguise is a relabelling, an order of the stacks, and an order of the columns in each.
	const relabellings = 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2
	const disguises = relabellings * orderCount * orderCount * orderCount * orderCount
	dice := s.Dice(disguises * rowOrders)
	var d disguise
	for i := range d.labels {
		j := dice.Roll(uint64(i + 1))
		d.labels[i] = d.labels[j]
		d.labels[j] = uint8(i + 1)
	}
	for stack, to := range orders[dice.Roll(orderCount)] {
		o := &orders[dice.Roll(orderCount)]
		d.columns[stack] = [3]uint8{3*to + o[0], 3*to + o[1], 3*to + o[2]}
	}
	places := bandPlaces(dice.Roll(2))

	var bands [3]band
	t.bands(&bands, c, l, ways, &d)
	picks := s.Dice(uint64(len(bands[0].fillings) * len(bands[1].fillings) * len(bands[2].fillings)))
	for i := range bands {
		b := &bands[i]
		f := &b.fillings[picks.Roll(uint64(len(b.fillings)))]
		b.write((*[27]uint8)(cells[places[i]:]), f, order(dice.Roll(orderCount)))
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

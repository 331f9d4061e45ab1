package uniform

import "slices"

// A band is a class's outline with its digits relabelled and its columns moved.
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

// bands sets up the three bands of a top band's class, a split under it and a disguise.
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

// place returns the bits of band.sources that say where a column comes from.
func place(source int, column uint8) uint64 { return uint64(source) << (4 * column & 63) }

// write puts a filling in the cells, with its rows in an order. It looks up the source of each
// cell in turn, and not the cell of each source: on some CPUs, a store whose address is not
// yet known stalls every load behind it.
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

// read undoes write.
func (b *band) read(cells *[27]uint8) (f filling, rows order) {
	digits := unlabel(&b.labels)
	for i, label := range cells {
		f[b.sources>>(i%9*4)&15][i/9] = digits[label]
	}
	// A listed filling has 0, 1, 2 down its first column.
	rows = orderOf(uint8(slices.Index(f[0][:], 0)), uint8(slices.Index(f[0][:], 1)))
	to := orders[rows]
	for i, column := range f {
		f[i] = [3]uint8{column[to[0]], column[to[1]], column[to[2]]}
	}
	return f, rows
}

// unlabel inverts labels that count from 1.
func unlabel(labels *perm) (digits [10]uint8) {
	for digit, label := range labels {
		digits[label] = uint8(digit)
	}
	return digits
}

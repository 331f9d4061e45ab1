package minlex

import "math/bits"

// In a solved 9×9 grid any first row can read 123456789, so the search by rows
// would try all 1,296 column orders under each of 18 rows. But the second row can
// always start 456 or 457, and once its first columns are picked, making it
// smallest settles the others. That leaves six orders for most pairs of rows.

// A columnMap says, for the digit of the second row in each column, which column has it in the first row.
type columnMap [16]uint8

var (
	stackOf    = [16]uint8{0, 0, 0, 1, 1, 1, 2, 2, 2}
	neighbours = [MaxSize][2]uint8{{1, 2}, {0, 2}, {0, 1}, {4, 5}, {3, 5}, {3, 4}, {7, 8}, {6, 8}, {6, 7}}
)

// lastOf returns the third line of the band or stack that holds two others.
func lastOf(a, b uint8) uint8 { return 9*stackOf[a&15] + 3 - a - b }

// An opening is the first two rows of an arrangement, and its column order.
type opening struct {
	transposed, first, second uint8
	cols                      [MaxSize]uint8
}

func (b *search) searchSolved() {
	b.forgetFrom(1)
	tied := make([]opening, 0, 128) // those with the best second row so far
	for transposed := range b.rows {
		rows := &b.rows[transposed]
		for first := range uint8(MaxSize) {
			var columnOf row
			for col, digit := range rows[first][:MaxSize] {
				columnOf[digit&15] = uint8(col)
			}
			for _, second := range neighbours[first] {
				var up columnMap
				for col, digit := range rows[second][:MaxSize] {
					up[col] = columnOf[digit&15]
				}
				tied = b.tryRows(tied, opening{transposed: uint8(transposed), first: first, second: second}, &up)
			}
		}
	}
	for i := range tied {
		b.orderRows(&tied[i])
	}
}

// tryRows orders the columns under two given rows, and keeps the openings whose second row is smallest.
func (b *search) tryRows(tied []opening, o opening, up *columnMap) []opening {
	for starts := b.firstColumns(up); starts != 0; starts &= starts - 1 {
		c0 := uint8(bits.TrailingZeros16(starts))
		for _, c1 := range &neighbours[c0] {
			if stackOf[up[c0]&15] != stackOf[up[c1]&15] { // the row would not read 45
				continue
			}
			k := o.orderColumns(up, c0, c1)
			if k < b.best[1] {
				b.best[1], tied = k, tied[:0]
			}
			if k == b.best[1] {
				tied = append(tied, o)
			}
		}
	}
	return tied
}

// firstColumns returns the set of columns that could lead a second row as small as the best.
func (b *search) firstColumns(up *columnMap) (set uint16) {
	const shift, all = 4 * (MaxSize - 4), 1<<MaxSize - 1 // the shift leaves the first four cells of a key
	const reads4571 = 0x4571
	reads456 := stackOf[up[0]&15]^stackOf[up[1]&15]|(stackOf[up[0]&15]^stackOf[up[2]&15]) == 0
	switch start := b.best[1] >> shift; {
	case reads456 || start > reads4571:
		return all
	case start < reads4571:
		return 0
	}
	// To read 4571, the first and fourth columns must hold the same two digits.
	for col := MaxSize - 1; col >= 0; col-- {
		set = set<<1 | (uint16(up[up[col]&15]^uint8(col))-1)>>15
	}
	return set
}

// orderColumns takes the first two columns, orders the rest to make the second
// row smallest, and returns that row.
func (o *opening) orderColumns(up *columnMap, c0, c1 uint8) key {
	c2, c3, c4 := lastOf(c0, c1), up[c0&15], up[c1&15]
	c5 := lastOf(c3, c4)
	var c6, c7 uint8
	if up[c2&15] == c5 { // 456 789
		c6, c7 = up[c3&15], up[c4&15]
	} else { // 457, and 8 comes as early as it can
		c6, c7 = up[c2&15], up[c3&15]
		if stackOf[c7&15] != stackOf[c6&15] {
			c7 = up[c4&15]
		}
	}
	c8 := lastOf(c6, c7)
	// A column's place is also the label of its digit in the first row.
	places := nibble(1, c0) | nibble(2, c1) | nibble(3, c2) | nibble(4, c3) | nibble(5, c4) |
		nibble(6, c5) | nibble(7, c6) | nibble(8, c7) | nibble(9, c8)
	label := func(col uint8) key { return key(places >> (4 * up[col&15] & 63) & 15) }
	o.cols = [MaxSize]uint8{c0, c1, c2, c3, c4, c5, c6, c7, c8}
	return 0x45<<28 | label(c2)<<24 | label(c3)<<20 | label(c4)<<16 | label(c5)<<12 | label(c6)<<8 | label(c7)<<4 | label(c8)
}

// nibble builds small tables in a register, where a store to a late address cannot stall loads.
func nibble(value uint64, index uint8) uint64 { return value << (4 * index & 63) }

// orderRows completes an opening.
func (b *search) orderRows(o *opening) {
	rows, first, second := &b.rows[o.transposed], o.first, o.second
	labels := uint64(0)
	for i, col := range &o.cols {
		labels |= nibble(uint64(i+1), rows[first][col&15])
	}
	keyOf := func(r uint8) (k key) {
		cells := &rows[r]
		for _, col := range &o.cols {
			k = k<<4 | key(labels>>(4*cells[col&15]&63)&15)
		}
		return k
	}
	third := lastOf(first, second)
	if !b.admit(2, keyOf(third)) {
		return
	}

	// The first column orders the other rows. Each key carries its row's number.
	var bands [2][3]key
	for i := range bands {
		top := (stackOf[first] + 1 + uint8(i)) % 3 * 3
		x, y, z := keyOf(top)<<4|key(top), keyOf(top+1)<<4|key(top+1), keyOf(top+2)<<4|key(top+2)
		least, most := min(x, y, z), max(x, y, z)
		bands[i] = [3]key{least, x ^ y ^ z ^ least ^ most, most}
	}
	if bands[1][0] < bands[0][0] {
		bands[0], bands[1] = bands[1], bands[0]
	}
	a := Arrangement{Transpose: o.transposed == 1, Rows: [MaxSize]uint8{first, second, third}, Cols: o.cols}
	for i := range 6 {
		k := bands[i/3][i%3]
		if !b.admit(3+i, k>>4) {
			return
		}
		a.Rows[3+i] = uint8(k & 15)
	}
	for digit := range a.Labels {
		a.Labels[digit] = uint8(labels >> (4 * digit) & 15)
	}
	b.finish(&a)
}

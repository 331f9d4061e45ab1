package uniform

import (
	"math/big"
	"slices"
	"sync"
)

// A grid's number is a mixed-radix numeral. From the highest place down, it says:
//
//	the top band's first box, and the column orders of its other two    topChoices
//	its class, its place in the class, its filling, and the split       tables.starts
//	the lower bands' fillings                                           (inside the split's weight)
//	whether the lower bands are swapped, and each band's row order      rowOrders
const (
	boxCount   = partitions * orderCount
	topChoices = boxCount * orderCount * orderCount
	rowOrders  = 2 * orderCount * orderCount * orderCount
	// A band's weight is half its number of fillings. So each unit of a split's weight, the
	// product of two such, stands for this many ways to fill the lower bands.
	fillingsPerWeight = 2 * 2
)

// outlinesByClass lists each class's outlines that start with the unit box, as
// second*partitions + third, in rising order.
var outlinesByClass = sync.OnceValue(func() (lists [classCount][]uint32) {
	t := sharedTables()
	for i := range uint32(partitions * partitions) {
		class := t.member(uint16(i/partitions), uint16(i%partitions)).class
		lists[class] = append(lists[class], i)
	}
	return lists
})

func (t *tables) gridsPerTopChoice() *big.Int {
	return new(big.Int).SetUint64(t.starts[classCount] * fillingsPerWeight * rowOrders)
}

// Count returns the number of grids.
func Count() *big.Int {
	n := sharedTables().gridsPerTopChoice()
	return n.Mul(n, big.NewInt(topChoices))
}

// take removes the lowest place of a numeral, and returns it.
func take(n *uint64, radix uint64) uint64 {
	place := *n % radix
	*n /= radix
	return place
}

// ByNumber makes the grid with a number, which must be from 0 to Count()-1.
func ByNumber(number *big.Int, cells *[81]uint8) {
	t := sharedTables()
	high, low := new(big.Int).QuoRem(number, t.gridsPerTopChoice(), new(big.Int))
	top, point := high.Uint64(), low.Uint64()
	rows := take(&point, rowOrders)
	withinUnit := take(&point, fillingsPerWeight)

	class := t.classAt(point)
	c := &t.classes[class]
	l := t.lowerBands(c)
	point -= t.starts[class]
	ways, within := t.splitAt(l, uint32(take(&point, uint64(l.total()))))
	topFilling := take(&point, uint64(len(c.fillings)))
	others := outlinesByClass()[class][point]
	third := boxNumber(uint16(others%partitions), order(take(&top, orderCount)))
	second := boxNumber(uint16(others/partitions), order(take(&top, orderCount)))
	d, _ := t.disguiseOf([3]uint16{uint16(top), second, third})

	var bands [3]band
	t.bands(&bands, c, l, ways, &d)
	lower, bottoms := uint64(within)*fillingsPerWeight+withinUnit, uint64(len(bands[2].fillings))
	fillings := [3]uint64{topFilling, lower / bottoms, lower % bottoms}
	places := bandPlaces(rows / (rowOrders / 2))
	for i := 2; i >= 0; i-- {
		bands[i].write((*[27]uint8)(cells[places[i]:]), &bands[i].fillings[fillings[i]], order(take(&rows, orderCount)))
	}
}

// Number returns the number of a grid, which must be solved.
func Number(cells *[81]uint8) *big.Int {
	t := sharedTables()
	boxes := t.topBoxes(cells)
	d, class := t.disguiseOf(boxes)
	c := &t.classes[class]
	l := t.lowerBands(c)
	ways, swapped := l.splitOf((*[27]uint8)(cells[27:]), &d)

	var bands [3]band
	t.bands(&bands, c, l, ways, &d)
	var fillings [3]uint64
	rows := swapped
	for i, start := range bandPlaces(swapped) {
		f, o := bands[i].read((*[27]uint8)(cells[start:]))
		fillings[i], rows = uint64(slices.Index(bands[i].fillings, f)), rows*orderCount+uint64(o)
	}

	place, _ := slices.BinarySearch(outlinesByClass()[class], uint32(boxes[1]/orderCount)*partitions+uint32(boxes[2]/orderCount))
	point := t.starts[class] + (uint64(place)*uint64(len(c.fillings))+fillings[0])*uint64(l.total()) + uint64(t.weightBefore(l, ways))
	lower := fillings[1]*uint64(len(bands[2].fillings)) + fillings[2]
	top := (int64(boxes[0])*orderCount+int64(boxes[1]%orderCount))*orderCount + int64(boxes[2]%orderCount)
	number := t.gridsPerTopChoice()
	number.Mul(number, big.NewInt(top))
	return number.Add(number, new(big.Int).SetUint64((point*fillingsPerWeight+lower)*rowOrders+rows))
}

// topBoxes numbers the top band's first box, and the other two as they are once
// the first is relabelled to the unit box.
func (t *tables) topBoxes(cells *[81]uint8) [3]uint16 {
	var top outline
	for i, digit := range cells[:27] {
		top[i%9/3][i%3] |= bit[digit-1]
	}
	first, second, third := top[0].digits(), top[1].digits(), top[2].digits()
	same, toUnit := unitBox().digits(), first.inverse()
	return [3]uint16{t.number(&first, &same), t.number(&second, &toUnit), t.number(&third, &toUnit)}
}

// disguiseOf returns the one disguise that numbering uses to turn a class's
// outline into the top band that topBoxes describes.
func (t *tables) disguiseOf(boxes [3]uint16) (d disguise, class uint8) {
	m := t.member(boxes[1]/orderCount, boxes[2]/orderCount)
	toUnit := m.digits.then(&t.pairs[boxes[1]/orderCount].from)
	fromUnit := t.ordered[boxes[0]].digits()
	for i, digit := range toUnit {
		d.labels[i] = fromUnit[digit] + 1
	}
	for stack, b := range (outline{unitBox(), t.ordered[boxes[1]], t.ordered[boxes[2]]}) {
		from, digits := orders[m.boxes][stack], b.digits()
		columns := digits.columns()
		for i := range d.columns[from] {
			d.columns[from][i] = uint8(3*stack) + columns[toUnit[t.classes[m.class].digits[from][3*i]]]
		}
	}
	return d, m.class
}

// splitOf finds the split that a grid's middle band shows.
func (l *lowerBands) splitOf(middle *[27]uint8, d *disguise) (s split, swapped uint64) {
	digits := unlabel(&d.labels)
	for stack, to := range d.columns {
		var columns [9]uint8
		for i := range 9 {
			columns[digits[middle[i%3*9+int(to[i/3])]]] = uint8(i / 3)
		}
		find := func() int {
			return slices.IndexFunc(l.columns[stack][:], func(both [2][9]uint8) bool { return both[swapped] == columns })
		}
		if s[stack] = find(); s[stack] < 0 {
			swapped = 1
			s[stack] = find()
		}
	}
	return s, swapped
}

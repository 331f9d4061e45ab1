package reference

import (
	"errors"
	"slices"
)

// conditions spells out each rule, straight from its definition.
func (v Variant) conditions(size int) (all []condition, _ error) {
	regions := v.regions(size)
	shareHouse := func(p, q int) bool {
		return p != q && (p/size == q/size || p%size == q%size || regions != nil && regions[p] == regions[q])
	}
	add := func(holds func(digits []int) bool, cells ...int) {
		f := fillings{holds: holds, unlike: make([][]int, len(cells))}
		for i, p := range cells {
			for j, q := range cells {
				if shareHouse(p, q) {
					f.unlike[i] = append(f.unlike[i], j)
				}
			}
		}
		all = append(all, condition{cells, remembering(f.keep)})
	}
	unlike := func(cells ...int) { all = append(all, condition{cells, func(o []options) { keepDistinct(o, size) }}) }
	pair := func(p, q int, holds func(x, y int) bool) {
		add(func(d []int) bool { return d[0] == 0 || d[1] == 0 || holds(d[0], d[1]) }, p, q)
	}
	line := func(cells []int, holds func(x, y int) bool) {
		for i := range cells[1:] {
			pair(cells[i], cells[i+1], holds)
		}
	}
	everyPair := func(cells []int, holds func(x, y int) bool) {
		for j := range cells {
			for i := range j {
				pair(cells[i], cells[j], holds)
			}
		}
	}
	equalSums := func(sets [][]int) {
		for i, set := range sets {
			for _, other := range sets[:i] {
				add(func(d []int) bool { return canAddAlike(d[:len(set)], d[len(set):], size) }, slices.Concat(set, other)...)
			}
		}
	}
	// Any n successive cells of a line, round a loop too, hold digits of different classes.
	cycle := func(cells []int, n int, class func(digit int) int) {
		if isLoop(cells) {
			cells = slices.Concat(cells, cells[1:min(n-1, len(cells))])
		}
		for i := range max(len(cells)-n+1, 1) {
			add(func(d []int) bool { return classesDiffer(d, class) }, cells[i:min(i+n, len(cells))]...)
		}
	}
	has := func(cells []int, kinds ...string) bool {
		return slices.ContainsFunc(v.Rules, func(r Rule) bool { return slices.Contains(kinds, r.Kind) && slices.Equal(r.Cells, cells) })
	}
	distance := func(p, q int) int { // squared
		return (p/size-q/size)*(p/size-q/size) + (p%size-q%size)*(p%size-q%size)
	}
	apart := func(squared int, holds func(x, y int) bool, unless ...string) {
		for q := range size * size {
			for p := range q {
				if distance(p, q) == squared && !has([]int{p, q}, unless...) {
					pair(p, q, holds)
				}
			}
		}
	}
	where := func(belongs func(row, col int) bool) (cells []int) {
		for cell := range size * size {
			if belongs(cell/size, cell%size) {
				cells = append(cells, cell)
			}
		}
		return cells
	}
	differ := func(x, y int) bool { return x != y }
	equal := func(x, y int) bool { return x == y }
	for i := range size {
		unlike(where(func(row, _ int) bool { return row == i })...)
		unlike(where(func(_, col int) bool { return col == i })...)
		if regions != nil {
			unlike(where(func(row, col int) bool { return regions[row*size+col] == i })...)
		}
	}
	for _, r := range v.Rules {
		if holds := v.Definitions[r.Kind]; holds != nil {
			cells := r.Cells
			if len(cells) == 0 {
				cells = where(func(int, int) bool { return true })
			}
			add(func(d []int) bool { return slices.Contains(d, 0) || holds(r, d, size) }, cells...)
			continue
		}
		switch cells, value := r.Cells, r.Value; r.Kind {
		case "jigsaw": // which is among the regions
		case "extra-region":
			unlike(cells...)
		case "disjoint-groups":
			for i := range size {
				unlike(where(func(row, col int) bool { return row%v.BoxRows*v.BoxCols+col%v.BoxCols == i })...)
			}
		case "diagonal":
			unlike(where(func(row, col int) bool { return cells[0] == 0 && row == col || cells[0] != 0 && row+col == size-1 })...)
		case "killer":
			add(func(d []int) bool { return distinct(d) && (value == 0 || canAddWithNoRepeat(d, size, value)) }, cells...)
		case "xv", "little-killer":
			all = append(all, condition{cells, func(o []options) { keepSum(o, value) }})
		case "anti-knight":
			apart(5, differ)
		case "anti-king":
			apart(2, differ)
		case "non-consecutive":
			apart(1, func(x, y int) bool { return x != y+1 && y != x+1 }, "white-dot", "black-dot")
		case "negative-ratio":
			apart(1, func(x, y int) bool { return x != 2*y && y != 2*x }, "white-dot", "black-dot")
		case "negative-xv":
			apart(1, func(x, y int) bool { return x+y != 5 && x+y != 10 }, "xv")
		case "white-dot":
			line(cells, func(x, y int) bool { return x == y+value || y == x+value })
		case "black-dot":
			line(cells, func(x, y int) bool { return x == y*value || y == x*value })
		case "greater-than":
			line(cells, func(x, y int) bool { return x > y })
		case "whispers":
			line(cells, func(x, y int) bool { return x >= y+value || y >= x+value })
		case "thermo":
			for j := range cells {
				add(func(d []int) bool { return d[0] == 0 || d[0] > j && d[0] <= size-len(cells)+j+1 }, cells[j])
				for i := range j {
					pair(cells[i], cells[j], func(x, y int) bool { return y-x >= j-i })
				}
			}
		case "odd", "even":
			add(func(d []int) bool { return d[0] == 0 || (d[0]%2 == 1) == (r.Kind == "odd") }, cells...)
		case "candidates":
			add(func(d []int) bool { return d[0] == 0 || value>>(d[0]-1)&1 == 1 }, cells...)
		case "maximum", "minimum":
			for other := range size * size {
				if distance(cells[0], other) == 1 && !has([]int{other}, r.Kind) {
					pair(cells[0], other, func(x, y int) bool { return (x > y) == (r.Kind == "maximum") })
				}
			}
		case "palindrome":
			for i, cell := range cells {
				if back := len(cells) - 1 - i; i < back {
					pair(cell, cells[back], equal)
				}
			}
		case "clone":
			for i, cell := range cells[:len(cells)/2] {
				pair(cell, cells[len(cells)/2+i], equal)
			}
		case "nabner":
			everyPair(eachOnce(cells), func(x, y int) bool { return x >= y+2 || y >= x+2 })
		case "between":
			last := len(cells) - 1
			add(func(d []int) bool {
				low, high := min(d[0], d[1]), max(d[0], d[1])
				return low == 0 || !slices.ContainsFunc(d[2:], func(x int) bool { return x != 0 && (x <= low || x >= high) })
			}, slices.Concat(cells[last:], cells[:last])...)
		case "entropic":
			low := (size + 1) / 3 // so many digits are low, and as many are high
			cycle(cells, 3, func(x int) int { return min((x-1)/low, 1) + min(x/(size-low+1), 1) })
		case "modular":
			cycle(cells, value, func(x int) int { return x % value })
		case "parity-line":
			line(cells, func(x, y int) bool { return x%2 != y%2 })
		case "region-sum":
			equalSums(runs(cells, regions))
		case "zipper":
			var sets [][]int
			for i, j := 0, len(cells)-1; i <= j; i, j = i+1, j-1 {
				sets = append(sets, eachOnce([]int{cells[i], cells[j]}))
			}
			equalSums(sets)
		case "quadruple":
			add(func(d []int) bool { return canInclude(d, r.Values) }, cells...)
		case "x-sum":
			add(func(d []int) bool { return d[0] == 0 || canAddWithNoRepeat(d[:d[0]], size, value) }, cells...)
		case "skyscraper":
			add(func(d []int) bool { return canSee(d, value) }, cells...)
		case "renban":
			once := eachOnce(cells)
			add(func(d []int) bool {
				return distinct(d) && !slices.ContainsFunc(d, func(x int) bool { return x != 0 && slices.Max(d)-x >= len(once) })
			}, once...)
		case "arrow":
			add(func(d []int) bool { return arrowHolds(d[:max(value, 1)], d[max(value, 1):], size) }, cells...)
		case "sandwich":
			all = append(all, condition{cells, remembering(func(o []options) { keepSandwiches(o, size, value) })})
		default:
			return nil, errors.New("the reference solver lacks the rule " + r.Kind)
		}
	}
	return all, nil
}

// regions numbers the jigsaw region or else the box of each cell. It is nil on a board with neither.
func (v Variant) regions(size int) []int {
	jigsaws := slices.DeleteFunc(slices.Clone(v.Rules), func(r Rule) bool { return r.Kind != "jigsaw" })
	if len(jigsaws) == 0 && min(v.BoxRows, v.BoxCols) == 1 {
		return nil
	}
	regions := make([]int, size*size)
	for cell := range regions {
		if regions[cell] = cell/size/v.BoxRows*v.BoxRows + cell%size/v.BoxCols; len(jigsaws) > 0 {
			regions[cell] = size + cell // on its own, if a test has left out its region
		}
	}
	for i, r := range jigsaws {
		for _, cell := range r.Cells {
			regions[cell] = i
		}
	}
	return regions
}

func isLoop(line []int) bool { return line[0] == line[len(line)-1] }

func eachOnce(cells []int) []int { return slices.Compact(slices.Sorted(slices.Values(cells))) }

// runs cuts a line wherever it passes from one region into another.
func runs(line, regions []int) [][]int {
	all := [][]int{{line[0]}}
	for i, cell := range line[1:] {
		if regions != nil && regions[cell] != regions[line[i]] {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], cell)
	}
	if last := len(all) - 1; isLoop(line) && last > 0 {
		return append(all[1:last:last], slices.Concat(all[last], all[0][1:]))
	}
	return all
}

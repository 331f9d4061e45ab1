package reference

import (
	"errors"
	"slices"
)

// conditions spells out each rule, straight from its definition.
func (v Variant) conditions(size int) (all []condition, _ error) {
	add := func(holds func(digits []int) bool, cells ...int) {
		all = append(all, condition{cells, func(o []options) { keepFillings(o, holds) }})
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
	jigsaw := slices.ContainsFunc(v.Rules, func(r Rule) bool { return r.Kind == "jigsaw" })
	for i := range size {
		unlike(where(func(row, _ int) bool { return row == i })...)
		unlike(where(func(_, col int) bool { return col == i })...)
		if !jigsaw {
			unlike(where(func(row, col int) bool { return row/v.BoxRows*v.BoxRows+col/v.BoxCols == i })...)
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
		case "jigsaw", "extra-region":
			unlike(cells...)
		case "diagonal":
			unlike(where(func(row, col int) bool { return cells[0] == 0 && row == col || cells[0] != 0 && row+col == size-1 })...)
		case "killer":
			add(func(d []int) bool { return distinct(d) && (value == 0 || canAddTo(d, size, value)) }, cells...)
		case "xv", "little-killer":
			add(func(d []int) bool { return canAddTo(d, size, value) }, cells...)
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
					pair(cell, cells[back], func(x, y int) bool { return x == y })
				}
			}
		case "renban":
			once := slices.Compact(slices.Sorted(slices.Values(cells)))
			add(func(d []int) bool {
				return distinct(d) && !slices.ContainsFunc(d, func(x int) bool { return x != 0 && slices.Max(d)-x >= len(once) })
			}, once...)
		case "arrow":
			add(func(d []int) bool { return arrowHolds(d[:max(value, 1)], d[max(value, 1):], size) }, cells...)
		case "sandwich":
			all = append(all, condition{cells, func(o []options) { keepSandwiches(o, size, value) }})
		default:
			return nil, errors.New("the reference solver lacks the rule " + r.Kind)
		}
	}
	return all, nil
}

func distinct(digits []int) bool {
	for i, digit := range digits {
		if digit != 0 && slices.Contains(digits[:i], digit) {
			return false
		}
	}
	return true
}

// bounds returns the least and the most that some digits can make, in a base; base 1 adds them.
func bounds(digits []int, size, base int) (least, most int) {
	for _, digit := range digits {
		if digit == 0 {
			least, most = least*base+1, most*base+size
		} else {
			least, most = least*base+digit, most*base+digit
		}
	}
	return least, most
}

func canAddTo(digits []int, size, total int) bool {
	least, most := bounds(digits, size, 1)
	return least <= total && total <= most
}

func arrowHolds(circle, shaft []int, size int) bool {
	circleLeast, circleMost := bounds(circle, size, 10)
	least, most := bounds(shaft, size, 1)
	return least <= circleMost && circleLeast <= most
}

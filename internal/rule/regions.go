package rule

import "slices"

// groupRules returns a rule of some kind for the cells of each label, in the order of their first cells.
func groupRules(kind string, labels []int) (rules []Rule) {
	places := map[int]int{}
	for cell, label := range labels {
		i, known := places[label]
		if !known {
			i, places[label], rules = len(rules), len(rules), append(rules, Rule{Kind: kind})
		}
		rules[i].Cells = append(rules[i].Cells, cell)
	}
	return rules
}

// BoardOfRegions returns the board whose boxes are the labelled regions, if there
// is one of that size, and otherwise the usual board with them as a jigsaw.
func BoardOfRegions(usual Board, labels []int) (Board, []Rule) {
	regions, size := RegionsOf(labels), usual.Size()
	for rows := 1; rows < size; rows++ {
		b := Board{BoxRows: rows, BoxCols: size / rows}
		if b != usual && (rows == 1 || b.Size() != size) {
			continue
		}
		isNoBox := func(r Rule) bool {
			return slices.ContainsFunc(r.Cells, func(cell int) bool { return b.Box(cell) != b.Box(r.Cells[0]) })
		}
		if len(regions) == size && !slices.ContainsFunc(regions, isNoBox) {
			return b, nil
		}
	}
	return usual, regions
}

// groupsOf lists the cells that have each label, in reading order, and skips unused labels.
func groupsOf(labels []int) [][]int {
	groups := make([][]int, slices.Max(labels)+1)
	for cell, label := range labels {
		groups[label] = append(groups[label], cell)
	}
	return slices.DeleteFunc(groups, func(cells []int) bool { return cells == nil })
}

// coverOf returns how many of some rules lie on each cell.
func coverOf(b Board, rules []Rule) []int {
	counts := make([]int, b.Cells())
	for _, r := range rules {
		for _, cell := range r.Cells {
			counts[cell]++
		}
	}
	return counts
}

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
	ends := make([]int, slices.Max(labels)+2)
	for _, label := range labels {
		ends[label+1]++
	}
	cells, groups := make([]int, len(labels)), make([][]int, 0, len(ends))
	for label := range len(ends) - 1 {
		start, end := ends[label], ends[label]+ends[label+1]
		if ends[label+1] = end; start < end {
			groups = append(groups, cells[start:end:end])
		}
	}
	for cell, label := range labels {
		cells[ends[label]] = cell
		ends[label]++
	}
	return groups
}

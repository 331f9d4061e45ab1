package fpuzzles

import (
	"encoding/json"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// twin is an item that shows a rule to a program which does not draw the rule's own key.
type twin struct {
	kind, key string
	item      item
}

// twinLines holds the look of each color of line. Blue is wide enough to hide SudokuPad's grey palindrome.
var twinLines = map[string]item{
	"green": {Color: "#67F067", Width: 0.3},
	"pink":  {Color: "#F067F0", Width: 0.3},
	"blue":  {Color: "#8FB4E0", Width: 0.52},
}

// keyOf returns the key whose list holds a rule, if one does.
func (w writer) keyOf(r rule.Rule) (listKey, bool) {
	isSmallRegion := w.asLink && r.Kind == rule.ExtraRegion && len(r.Cells) < w.Size()
	i := slices.IndexFunc(listKeys, func(key listKey) bool { return key.kind == r.Kind && (key.name == smallRegionKey) == isSmallRegion })
	return listKeys[max(i, 0)], i >= 0
}

// twins returns the twins of the rules, but for lines that the setter has drawn.
func (w writer) twins() (twins []twin) {
	drawn := w.drawnLines()
	for _, r := range w.Rules {
		cells := places(w.Board, r.Cells)
		switch key, ok := w.keyOf(r); {
		case !ok:
		case key.name == smallRegionKey:
			twins = append(twins, twin{r.Kind, "cage", item{Cells: cells, Style: "extraregion", Unique: true}})
		case key.name == signKey && w.asLink:
			twins = append(twins, twin{r.Kind, "text", sign(cells[0], cells[1])})
		case key.name == signKey:
			twins = append(twins, twin{r.Kind, "thermometer", item{Lines: [][]place{{cells[1], cells[0]}}}})
		case key.twin != "" && !drawn[string(marshal(cells))]:
			line := twinLines[key.twin]
			line.Lines = [][]place{cells}
			twins = append(twins, twin{r.Kind, "line", line})
		}
	}
	return twins
}

// sign returns the text that opens toward the greater of two adjacent cells.
func sign(greater, less place) item {
	it := item{Cells: []place{greater, less}, Value: ">", TextColor: "#000000", Size: 0.9}
	if greater.row > less.row || greater.col > less.col {
		it.Value = "<"
	}
	if greater.row != less.row {
		it.Angle = 90
	}
	return it
}

// drawnLines holds the cells of each line of the setter's, as JSON and in both directions.
func (w writer) drawnLines() map[string]bool {
	drawn := map[string]bool{}
	if w.Drawings == nil {
		return drawn
	}
	for _, figure := range w.Drawings.Figures["line"] {
		var it item
		_ = json.Unmarshal(figure, &it) // a figure that cannot be read shows no rule
		for _, line := range it.Lines {
			drawn[string(marshal(line))] = true
			slices.Reverse(line)
			drawn[string(marshal(line))] = true
		}
	}
	return drawn
}

// dropTwins removes the twins that [Encode] adds, so that they pass neither for rules nor for the setter's figures.
func (p *Puzzle) dropTwins(o object) {
	p.Rules = slices.DeleteFunc(slices.Clone(p.Rules), func(r rule.Rule) bool {
		return r.Kind == rule.Thermo && len(r.Cells) == 2 && p.Has([]int{r.Cells[1], r.Cells[0]}, rule.GreaterThan)
	})
	ours := map[string]bool{}
	for _, t := range (writer{&Puzzle{Set: p.Set}, true}).twins() {
		ours[t.key+string(marshal(t.item))] = true
	}
	for _, key := range FigureKeys {
		var figures []json.RawMessage
		if len(ours) == 0 || json.Unmarshal(o[key], &figures) != nil {
			continue
		}
		o[key] = marshal(slices.DeleteFunc(figures, func(figure json.RawMessage) bool {
			var it item
			return json.Unmarshal(figure, &it) == nil && ours[key+string(marshal(it))]
		}))
	}
}

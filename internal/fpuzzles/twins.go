package fpuzzles

import (
	"encoding/json"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// twin is an item that shows a rule to a program which does not draw the rule's own key.
type twin struct {
	kind, key string
	fjson.Item
}

// twins returns the twins of the rules, but for lines that the setter has drawn.
func (w writer) twins() (twins []twin) {
	drawn := w.drawnLines()
	for _, r := range w.Rules {
		key, cells := w.keyOf(r), fjson.Cells(w.Board, r.Cells)
		if key.Line.Color != "" && !drawn[string(marshal(cells))] {
			twins = append(twins, twin{r.Kind, "line", fjson.Item{Lines: [][]fjson.Cell{cells}, Color: key.Line.Color, Width: key.Line.Width}})
		}
		if key.Twins != nil {
			for _, t := range key.Twins(w.Board, r, w.asLink) {
				twins = append(twins, twin{r.Kind, t.Key, t.Item})
			}
		}
	}
	return twins
}

// drawnLines holds the cells of each line of the setter's, as JSON and in both directions.
func (w writer) drawnLines() map[string]bool {
	drawn := map[string]bool{}
	if w.Drawings == nil {
		return drawn
	}
	for _, figure := range w.Drawings.Figures["line"] {
		var it fjson.Item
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
	var twinRules []rule.Rule
	for _, t := range (writer{&Puzzle{Set: p.Set}, false}).twins() {
		if key, isRule := listNamed(t.key); isRule {
			rules, _ := readItem(p.Board, key, t.Item) // we wrote it
			twinRules = append(twinRules, rules...)
		}
	}
	p.Set = p.Without(rule.Set{}.With(twinRules...).Rules...) // in canonical order
	ours := map[string]bool{}
	for _, t := range (writer{&Puzzle{Set: p.Set}, true}).twins() {
		ours[t.key+string(marshal(t.Item))] = true
	}
	for _, key := range FigureKeys {
		var figures []json.RawMessage
		if len(ours) == 0 || json.Unmarshal(o[key], &figures) != nil {
			continue
		}
		o[key] = marshal(slices.DeleteFunc(figures, func(figure json.RawMessage) bool {
			var it fjson.Item
			return json.Unmarshal(figure, &it) == nil && ours[key+string(marshal(it))]
		}))
	}
}

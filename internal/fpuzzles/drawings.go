package fpuzzles

import (
	"encoding/json"
	"maps"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// Drawings are the figures and colors of a puzzle, as its object spells them.
type Drawings struct {
	// Figures holds the items under each of [FigureKeys], those that show a known rule included.
	Figures map[string][]json.RawMessage
	// Colors holds the cells that have a color.
	Colors map[int]Colors
}

// NewDrawings returns drawings with nothing in them yet.
func NewDrawings() *Drawings {
	return &Drawings{Figures: map[string][]json.RawMessage{}, Colors: map[int]Colors{}}
}

// Colors holds a cell's keys "c" and "cArray".
type Colors struct{ Color, Colors json.RawMessage }

// FigureKeys are the keys whose items are only drawn.
var FigureKeys = []string{"line", "circle", "rectangle", "text", "cage"}

func (p *Puzzle) readDrawings(o object) error {
	if len(p.Drawings.Colors) > 0 && !p.shadesRules() {
		p.Cosmetics = []string{"cell colors"}
	}
	for _, key := range FigureKeys {
		figures, err := take[[]json.RawMessage](o, key)
		if err != nil {
			return err
		}
		if figures != nil {
			p.Drawings.Figures[key] = figures
		}
		for _, text := range figures {
			var it fjson.Item
			figure := Figure{Key: key}
			_ = json.Unmarshal(text, &figure) // what cannot be read stays empty
			isTwin := json.Unmarshal(text, &it) == nil && (key == "line" && p.isTwin(it) || key == "cage" && p.isTwinCage(it))
			if !isTwin && !p.isFromScript(figure) {
				p.Figures = append(p.Figures, figure)
				p.NoteCosmetic(key)
			}
		}
	}
	if p.Cosmetics == nil && (p.Prose == "" || len(p.Drawings.Figures) == 0) && len(p.Drawings.Colors) == 0 {
		p.Drawings = nil
	}
	return nil
}

// isTwin reports whether a cosmetic line only shows rules that have been read.
func (p *Puzzle) isTwin(it fjson.Item) bool {
	drawn, err := rule.LineForm.Read(p.Board, it)
	keys := keysIn(p.Set)
	return err == nil && !slices.ContainsFunc(drawn, func(line rule.Rule) bool {
		back := slices.Clone(line.Cells)
		slices.Reverse(back)
		return !slices.ContainsFunc(keys, func(key rule.Key) bool {
			return key.Line.Color != "" && (p.Has(line.Cells, key.Kind.Name) || p.Has(back, key.Kind.Name))
		})
	})
}

// isTwinCage reports whether a cosmetic cage only repeats one that has been read.
func (p *Puzzle) isTwinCage(it fjson.Item) bool {
	return slices.ContainsFunc(keysIn(p.Set), func(key rule.Key) bool {
		if !key.Kind.InCage {
			return false
		}
		drawn, err := readItem(p.Board, key, it)
		return err == nil && len(drawn) == 1 && slices.ContainsFunc(p.Of(key.Kind.Name), func(r rule.Rule) bool {
			return r.Value == drawn[0].Value && sameCells(r.Cells, drawn[0].Cells)
		})
	})
}

// shadesRules reports whether the colored cells are just those of the rules that setters shade.
func (p *Puzzle) shadesRules() bool {
	var cells []int
	for _, r := range p.Rules {
		if (writer{p, false}).keyOf(r).Shaded {
			cells = append(cells, r.Cells...)
		}
	}
	return sameCells(cells, slices.Collect(maps.Keys(p.Drawings.Colors)))
}

func sameCells(a, b []int) bool {
	set := func(cells []int) []int { return slices.Compact(slices.Sorted(slices.Values(cells))) }
	return slices.Equal(set(a), set(b))
}

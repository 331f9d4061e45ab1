package fpuzzles

import (
	"encoding/json"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// Figure is a cosmetic item. A circle, rectangle or text lies in the middle of its cells.
type Figure struct {
	Key string `json:"-"` // one of [FigureKeys]

	Cells     []fjson.Cell   `json:"cells,omitempty"`
	Lines     [][]fjson.Cell `json:"lines,omitempty"`
	Value     fjson.Scalar   `json:"value,omitempty"`
	Fill      string         `json:"baseC,omitempty"`
	Outline   string         `json:"outlineC,omitempty"`
	TextColor string         `json:"fontC,omitempty"`
	Width     float64        `json:"width,omitempty"`
	Height    float64        `json:"height,omitempty"`
	Size      float64        `json:"size,omitempty"`
	// IsArrow is our own key, for a line that had a head in another format.
	IsArrow bool `json:"isArrow,omitempty"`

	// User scripts mark with these the figures that they add for their own keys.
	FromRule    string `json:"fromConstraint,omitempty"`
	FromLockout bool   `json:"isLLConstraint,omitempty"`
}

// Draw adds a figure that shows no known rule.
func (p *Puzzle) Draw(f Figure) {
	p.Drawings.Figures[f.Key] = append(p.Drawings.Figures[f.Key], marshal(f))
	p.Figures = append(p.Figures, f)
	p.NoteCosmetic(f.Key)
}

// Shade colors a cell.
func (p *Puzzle) Shade(cell int, color string) {
	p.Drawings.Colors[cell] = Colors{Color: marshal(color)}
	p.NoteCosmetic("cell colors")
}

// NoteCosmetic adds a name to the Cosmetics, of something that may be a rule.
func (p *Puzzle) NoteCosmetic(name string) {
	const most = 10 // for a message
	if !slices.Contains(p.Cosmetics, name) && len(p.Cosmetics) < most {
		p.Cosmetics = append(p.Cosmetics, name)
	}
}

// Name returns the first of a cell's colors.
func (c Colors) Name() string {
	var colors []json.RawMessage
	if json.Unmarshal(c.Colors, &colors) == nil && len(colors) > 0 {
		return string(scalarOf(colors[0]))
	}
	return string(scalarOf(c.Color))
}

// isFromScript reports whether a user script added a figure for a key that has been read.
func (p *Puzzle) isFromScript(f Figure) bool {
	from := strings.ToLower(strings.NewReplacer(" ", "", "-", "").Replace(f.FromRule))
	return slices.ContainsFunc(keysIn(p.Set), func(key rule.Key) bool {
		return strings.Contains(from, key.Name) || f.FromLockout && key.Name == "lockout"
	})
}

package foreign

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// The types of constraint that are no kind of rule.
const (
	makerGivens      = 0
	makerRegions     = 1
	makerScript      = 1000
	makerLines       = 2000
	makerCages       = 2001
	makerSymbols     = 2002
	makerSudokuRules = 2003
	makerFog         = 4000
	makerFogTriggers = 4001
)

type makerPuzzle struct {
	Name, Author, Comment, Type             string
	Size, Width, Height, MinDigit, MaxDigit int
	Cells                                   []struct {
		Value, Colors int
		Given         bool
	}
	Constraints []json.RawMessage
}

// SudokuMaker reads the JSON in a link of SudokuMaker.
func SudokuMaker(text string) (fpuzzles.Puzzle, error) {
	var r reader
	return r.finish(r.readMaker(text))
}

func (r *reader) readMaker(text string) error {
	file := struct{ Puzzle makerPuzzle }{makerPuzzle{Size: 9, Width: 9, Height: 9, MinDigit: 1}}
	p := &file.Puzzle
	if err := cmp.Or(unmarshal([]byte(text), &file), r.readMakerCells(p)); err != nil {
		return err
	}
	r.Title, r.Author, r.Prose = p.Name, p.Author, strings.TrimSpace(p.Comment)
	var regions []int
	hasHouses := p.Type != "custom"
	for _, text := range p.Constraints {
		var head struct {
			Type     int
			Disabled bool
			Regions  []int
		}
		err := unmarshal(text, &head)
		switch {
		case err != nil, head.Disabled, head.Type == makerGivens, head.Type == makerFog, head.Type == makerFogTriggers:
		case head.Type == makerSudokuRules:
			hasHouses = true
		case head.Type == makerRegions && (regions != nil || len(head.Regions) != r.Cells() || slices.Min(head.Regions) < 0):
			err = fpuzzles.Unknownf("regions are supported only where each cell is in just one")
		case head.Type == makerRegions:
			regions = head.Regions
		case head.Type == makerScript:
			err = fpuzzles.Unknownf("it has a rule in JavaScript, which is not supported")
		case head.Type == makerLines, head.Type == makerCages, head.Type == makerSymbols:
			r.readMakerDrawing(head.Type, text)
		default:
			err = r.readMakerRule(head.Type, text)
		}
		if err != nil {
			return err
		}
	}
	if !hasHouses {
		return fpuzzles.Unknownf("a custom puzzle without the rules of Sudoku is not supported")
	}
	r.setRegions(regions)
	return nil
}

// readMakerCells takes a full grid of entries for the solution, as SudokuMaker does when it exports one.
func (r *reader) readMakerCells(p *makerPuzzle) error {
	size, greatest := p.Size, cmp.Or(p.MaxDigit, p.Size)
	if p.Type == "custom" {
		size = p.Width
	}
	switch {
	case len(p.Constraints) > maxItems:
		return fmt.Errorf("it has more than %d constraints", maxItems)
	case p.Type == "custom" && p.Height != size:
		return fpuzzles.Unknownf("a grid of %d×%d is not supported", p.Height, p.Width)
	case p.MinDigit != 1 || greatest != size:
		return fpuzzles.Unknownf("the digits %d to %d are not supported in a %d×%[3]d grid", p.MinDigit, greatest, size)
	}
	if err := r.setSize(size); err != nil {
		return err
	}
	if len(p.Cells) != r.Cells() {
		return fmt.Errorf("it has %d cells, not %d", len(p.Cells), r.Cells())
	}
	for cell, c := range p.Cells {
		if c.Value < 0 || c.Value > size {
			return fmt.Errorf("%s: %d is not a digit from 1 to %d", r.Name(cell), c.Value, size)
		}
		if r.Solution = append(r.Solution, uint8(c.Value)); c.Given {
			r.Clues[cell] = uint8(c.Value)
		} else {
			r.Entries[cell] = uint8(c.Value)
		}
		if c.Colors != 0 {
			r.leaveOut("cell colors")
		}
	}
	if slices.Contains(r.Solution, 0) {
		r.Solution = nil
	} else {
		clear(r.Entries)
	}
	return nil
}

func (r *reader) readMakerRule(number int, text []byte) error {
	for _, kind := range allKinds() {
		for _, key := range kind.SudokuMaker {
			if key.Type != number {
				continue
			}
			name, it := fmt.Sprintf("its %s (type %d)", kind.Noun, number), rule.MakerItem{Board: r.Board}
			if err := unmarshal(text, &it); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if r.Rules = append(r.Rules, kind.OwnRules(key.Read(&it))...); it.Err != nil {
				return fpuzzles.Unknownf("%s: %w", name, it.Err)
			}
			if len(r.Rules) > maxItems {
				return fmt.Errorf("it has more than %d rules", maxItems)
			}
			if !it.OverrideNegativeRatios && !it.OverrideNegativeDifferences {
				r.checkLater(name, key.Check)
			}
			return nil
		}
	}
	return fpuzzles.Unknownf("it has a rule that is not supported: type %d", number)
}

type makerDrawing struct {
	Style struct {
		Color     string
		Thickness float64
	}
	Lines [][]struct{ X, Y float64 }
	Cages []struct {
		Cells []int
		Value fjson.Scalar
	}
	Params []struct {
		Type, Fill, Stroke    string
		Text                  fjson.Scalar
		Rx, Ry, Width, Height float64
	}
	Symbols [][3]float64 // x, y and an index in Params
}

func (r *reader) readMakerDrawing(number int, text []byte) {
	var drawing makerDrawing
	if err := json.Unmarshal(text, &drawing); errors.As(err, new(*json.UnmarshalTypeError)) {
		r.leaveOut(fmt.Sprint("type ", number))
		return
	}
	for _, line := range drawing.Lines {
		var points []point
		for _, p := range line {
			points = append(points, point{p.Y, p.X})
		}
		r.drawLine(points, fpuzzles.Figure{Outline: drawing.Style.Color, Width: 2 * drawing.Style.Thickness})
	}
	for _, cage := range drawing.Cages {
		if slices.ContainsFunc(cage.Cells, func(cell int) bool { return cell < 0 || cell >= r.Cells() }) {
			r.leaveOut("cage")
			continue
		}
		r.drawCage(cage.Cells, cage.Value)
	}
	for _, s := range drawing.Symbols {
		if s[2] < 0 || s[2] >= float64(len(drawing.Params)) {
			r.leaveOut("symbol")
			continue
		}
		look := drawing.Params[int(s[2])]
		key := map[string]string{"ellipse": "circle", "rectangle": "rectangle", "text": "text"}[look.Type]
		if key == "" {
			r.leaveOut("symbol")
			continue
		}
		r.drawMark(point{s[1], s[0]}, fpuzzles.Figure{
			Key: key, Value: look.Text, Fill: look.Fill, Outline: look.Stroke, Width: look.Width + 2*look.Rx, Height: look.Height + 2*look.Ry,
		})
	}
}

func (r *reader) drawCage(cells []int, value fjson.Scalar) {
	r.draw(fpuzzles.Figure{Key: "cage", Cells: fjson.Cells(r.Board, cells), Value: value, Outline: "#000000", TextColor: "#000000"})
}

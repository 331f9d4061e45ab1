package foreign

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

type padPuzzle struct {
	Cells                              [][]map[string]fjson.Scalar
	Regions                            [][][2]int
	Cages                              []padCage
	Lines, Arrows, Overlays, Underlays []padFigure
	Metadata                           map[string]json.RawMessage
	CellSize                           float64
}

// padKeys are those of a padPuzzle, and those that change no solution.
var padKeys = strings.Fields("cells regions cages lines arrows overlays underlays metadata cellsize " +
	"id settings videos duration foglight foglink triggereffect source msgcorrect msgincorrect msgvalid msginvalid msgunknown")

type padCage struct {
	Cells            [][2]int
	Value, CageValue fjson.Scalar
	Unique           *bool
	Hidden           bool
	Type             string
}

type padFigure struct {
	WayPoints                                 []point
	Center                                    point
	Width, Height, Thickness                  float64
	Rounded                                   bool
	Text, Color, BackgroundColor, BorderColor fjson.Scalar
}

// SudokuPad reads what a link of SudokuPad's own form holds: JSON, or a shorthand for it.
func SudokuPad(text string) (fpuzzles.Puzzle, error) {
	var r reader
	return r.finish(r.readPad(text))
}

func (r *reader) readPad(text string) (err error) {
	data := []byte(text)
	if !json.Valid(data) {
		data, err = expand(text)
	}
	var p padPuzzle
	var keys map[string]json.RawMessage
	if err := cmp.Or(err, unmarshal(data, &keys), unmarshal(data, &p)); err != nil {
		return fmt.Errorf("its data cannot be read: %w", err)
	}
	if len(p.Cages)+len(p.Lines)+len(p.Arrows)+len(p.Overlays)+len(p.Underlays) > maxItems {
		return fmt.Errorf("it has more than %d cages and figures", maxItems)
	}
	if err := r.readPadGrid(&p); err != nil {
		return err
	}
	maps.Copy(keys, p.Metadata)
	words := map[string][]string{} // the paragraphs under each key
	for key, value := range keys {
		words[key] = []string{fpuzzles.TextOf(value)}
	}
	for _, cage := range p.Cages {
		key, value, isMetadata := strings.Cut(string(cage.Value), ":")
		if isMetadata && len(cage.Cells) == 0 {
			words[key] = append(words[key], strings.TrimSpace(value))
		} else {
			r.readPadCage(cage)
		}
	}
	r.readPadFigures(&p)
	return r.readPadWords(words, len(p.Cells[0]))
}

// readPadGrid finds the grid by its regions, since the board may have a margin for clues.
func (r *reader) readPadGrid(p *padPuzzle) error {
	if len(p.Cells) == 0 || slices.ContainsFunc(p.Cells, func(row []map[string]fjson.Scalar) bool { return len(row) != len(p.Cells[0]) }) {
		return errors.New("its cells are no rectangle")
	}
	regions := slices.DeleteFunc(p.Regions, func(cells [][2]int) bool { return len(cells) == 0 })
	size, places := len(regions), slices.Concat(regions...)
	if size == 0 {
		size = len(p.Cells)
	}
	if len(regions) == 0 && len(p.Cells[0]) != size {
		return fpuzzles.Unknownf("a board of %d×%d with no regions is not supported", size, len(p.Cells[0]))
	}
	if err := r.setSize(size); err != nil {
		return err
	}
	var labels []int
	if len(regions) == 0 {
		r.NoteCosmetic("a board with no regions") // any that it has are only drawn
	} else {
		first := slices.MinFunc(places, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
		r.origin, labels = point{float64(first[0]), float64(first[1])}, slices.Repeat([]int{-1}, r.Cells())
	}
	for label, region := range regions {
		for _, cell := range r.cellsOf(region) {
			labels[cell] = label
		}
	}
	if len(regions) > 0 && (len(places) != r.Cells() || slices.Contains(labels, -1)) {
		return fpuzzles.Unknownf("regions are supported only where they fill one square grid")
	}
	r.setRegions(labels)
	for row, cells := range p.Cells {
		for col, keys := range cells {
			if err := r.readPadCell([2]int{row, col}, keys); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) readPadCell(place [2]int, keys map[string]fjson.Scalar) error {
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if key != "value" && key != "given" && keys[key] != "[]" {
			r.leaveOut(fmt.Sprintf("%.20q in a cell", key))
		}
	}
	value, cells := keys["value"], r.cellsOf([][2]int{place})
	switch digit, err := value.Number(); {
	case value == "":
	case cells == nil:
		r.drawMark(point{float64(place[0]) + 0.5, float64(place[1]) + 0.5}, fpuzzles.Figure{Key: "text", Value: value})
	case err != nil || digit < 1 || digit > r.Size():
		return fpuzzles.Unknownf("%s: the clue %.20q is not a digit from 1 to %d", r.Name(cells...), value, r.Size())
	default:
		r.Clues[cells[0]] = uint8(digit)
	}
	return nil
}

// cellsOf returns nil unless all the places lie in the grid.
func (r *reader) cellsOf(places [][2]int) (cells []int) {
	for _, place := range places {
		cell, ok := r.CellAt(place[0]-int(r.origin[0]), place[1]-int(r.origin[1]))
		if !ok {
			return nil
		}
		cells = append(cells, cell)
	}
	return cells
}

// readPadCage takes a cage for a killer's where it can be one. Any other is only drawn.
func (r *reader) readPadCage(cage padCage) {
	_, fromPenpa, _ := strings.Cut(string(cage.CageValue), "=")
	value, cells := cmp.Or(cage.Value, fjson.Scalar(fromPenpa)), r.cellsOf(cage.Cells)
	sum, sumErr := value.Positive()
	_, misfit := rule.NewSet(r.Board, []rule.Rule{rule.Cage(cells, sum)})
	isUnique := cage.Unique != nil && *cage.Unique
	switch {
	case len(cage.Cells) == 0, cage.Type == "rowcol", cage.Hidden && !isUnique && value == "":
	case cells == nil:
		r.leaveOut("cage")
	case sumErr == nil && misfit == nil && (isUnique || cage.Unique == nil && sum > 0):
		r.Rules = append(r.Rules, rule.Cage(cells, sum))
	default:
		r.drawCage(cells, value)
	}
}

func (r *reader) readPadFigures(p *padPuzzle) {
	for i, f := range slices.Concat(p.Lines, p.Arrows) {
		r.drawLine(f.WayPoints, fpuzzles.Figure{Outline: string(f.Color), Width: 2 * f.Thickness / max(p.CellSize, 50), IsArrow: i >= len(p.Lines)})
	}
	for _, f := range slices.Concat(p.Underlays, p.Overlays) {
		mark := fpuzzles.Figure{Key: "rectangle", Value: f.Text, Fill: string(f.BackgroundColor), Outline: string(f.BorderColor), Width: f.Width, Height: f.Height}
		switch isClear := len(mark.Fill) == len("#rrggbbaa") && strings.HasSuffix(mark.Fill, "00"); {
		case (isClear || mark.Fill == "") && mark.Outline == "" && f.Text == "":
			continue // it only makes room
		case f.Width == 0 || mark.Fill+mark.Outline == "":
			mark.Key = "text"
		case f.Rounded:
			mark.Key = "circle"
		case min(f.Width, f.Height) >= 1 && f.Text == "" && !isClear:
			r.shadeRectangle(f)
			continue
		}
		r.drawMark(f.Center, mark)
	}
}

func (r *reader) shadeRectangle(f padFigure) {
	if len(f.BackgroundColor) > maxFigureText {
		r.leaveOut("cell colors")
		return
	}
	r.NoteCosmetic("cell colors")
	for cell := range r.Cells() {
		row, col := r.RowCol(cell)
		down, right := r.origin[0]+float64(row)+0.5-f.Center[0], r.origin[1]+float64(col)+0.5-f.Center[1]
		if 2*max(down, -down) < f.Height && 2*max(right, -right) < f.Width {
			r.Shade(cell, string(f.BackgroundColor))
		}
	}
}

// readPadWords reads the metadata. It may switch on a rule by its key in f-puzzles.
func (r *reader) readPadWords(words map[string][]string, width int) error {
	for _, key := range slices.Sorted(maps.Keys(words)) {
		if slices.Contains(padKeys, strings.ToLower(key)) {
			continue
		}
		text := strings.TrimSpace(strings.Join(words[key], "\n"))
		switch flag, isFlag := fpuzzles.FlagNamed(r.Board, key); {
		case text == "" || text == "false":
		case key == "title":
			r.Title = text
		case key == "author":
			r.Author = text
		case key == "rules":
			r.Prose = text
		case key == "solution":
			r.Solution, r.SolutionErr = r.padSolution(text, width)
		case key == "norowcol":
			return fpuzzles.Unknownf("a puzzle whose rows and columns may repeat a digit (norowcol) is not supported")
		case isFlag:
			r.Rules = append(r.Rules, flag)
		default:
			r.leaveOut(fmt.Sprintf("%.20q", key))
		}
	}
	return nil
}

// padSolution reads a character for each place of the board, margin and all.
func (r *reader) padSolution(text string, width int) (digits []uint8, _ error) {
	for cell, clue := range r.Clues {
		row, col := r.RowCol(cell)
		at := (row+int(r.origin[0]))*width + col + int(r.origin[1])
		if at < 0 || at >= len(text) {
			return nil, fmt.Errorf("it has only %d cells", len(text))
		}
		digit, _ := strconv.ParseUint(text[at:at+1], 36, 8)
		if digits = append(digits, cmp.Or(uint8(digit), clue)); digits[cell] == 0 || int(digit) > r.Size() {
			return nil, fmt.Errorf("%s: %q is not a digit from 1 to %d", r.Name(cell), text[at], r.Size())
		}
	}
	return digits, nil
}

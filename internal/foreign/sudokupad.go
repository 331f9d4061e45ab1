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
	var d draft
	return d.finish(d.readPad(text))
}

func (d *draft) readPad(text string) (err error) {
	data := []byte(text)
	if !json.Valid(data) {
		data, err = expand(text)
	}
	var p padPuzzle
	var words map[string]json.RawMessage
	if err := cmp.Or(err, unmarshal(data, &words), unmarshal(data, &p)); err != nil {
		return fmt.Errorf("its data cannot be read: %w", err)
	}
	if len(p.Cages)+len(p.Lines)+len(p.Arrows)+len(p.Overlays)+len(p.Underlays) > maxItems {
		return fmt.Errorf("it has more than %d cages and figures", maxItems)
	}
	if err := d.readPadGrid(&p); err != nil {
		return err
	}
	maps.Copy(words, p.Metadata)
	for _, cage := range p.Cages {
		key, value, isMetadata := strings.Cut(string(cage.Value), ":")
		if isMetadata && len(cage.Cells) == 0 {
			words[key] = json.RawMessage(quote(strings.TrimSpace(textOf(words[key]) + "\n" + strings.TrimSpace(value))))
		} else {
			d.readPadCage(cage)
		}
	}
	d.readPadFigures(&p)
	return d.readPadWords(words, len(p.Cells[0]))
}

// readPadGrid finds the grid by its regions, since the board may have a margin for clues.
func (d *draft) readPadGrid(p *padPuzzle) error {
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
	if err := d.setSize(size); err != nil {
		return err
	}
	var labels []int
	if len(regions) == 0 {
		d.Doubt("a board with no regions") // any that it has are only drawn
	} else {
		first := slices.MinFunc(places, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
		d.origin, labels = point{float64(first[0]), float64(first[1])}, slices.Repeat([]int{-1}, d.Cells())
	}
	for label, region := range regions {
		for _, cell := range d.cellsOf(region) {
			labels[cell] = label
		}
	}
	if len(regions) > 0 && (len(places) != d.Cells() || slices.Contains(labels, -1)) {
		return fpuzzles.Unknownf("regions are supported only where they fill one square grid")
	}
	d.setRegions(labels)
	for row, cells := range p.Cells {
		for col, keys := range cells {
			if err := d.readPadCell([2]int{row, col}, keys); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *draft) readPadCell(place [2]int, keys map[string]fjson.Scalar) error {
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if key != "value" && key != "given" && keys[key] != "[]" {
			d.lose(fmt.Sprintf("%.20q in a cell", key))
		}
	}
	value, cells := keys["value"], d.cellsOf([][2]int{place})
	switch digit, err := value.Number(); {
	case value == "":
	case cells == nil:
		d.drawMark(point{float64(place[0]) + 0.5, float64(place[1]) + 0.5}, fpuzzles.Figure{Key: "text", Value: value})
	case err != nil || digit < 1 || digit > d.Size():
		return fpuzzles.Unknownf("%s: the clue %.20q is not a digit from 1 to %d", d.Name(cells...), value, d.Size())
	default:
		d.Clues[cells[0]] = uint8(digit)
	}
	return nil
}

// cellsOf returns nil unless all the places lie in the grid.
func (d *draft) cellsOf(places [][2]int) (cells []int) {
	for _, place := range places {
		cell, ok := d.CellAt(place[0]-int(d.origin[0]), place[1]-int(d.origin[1]))
		if !ok {
			return nil
		}
		cells = append(cells, cell)
	}
	return cells
}

// readPadCage takes a cage for a killer's where it can be one. Any other is only drawn.
func (d *draft) readPadCage(cage padCage) {
	_, fromPenpa, _ := strings.Cut(string(cage.CageValue), "=")
	value, cells := cmp.Or(cage.Value, fjson.Scalar(fromPenpa)), d.cellsOf(cage.Cells)
	sum, sumErr := value.Positive()
	_, misfit := rule.NewSet(d.Board, []rule.Rule{rule.Cage(cells, sum)})
	isUnique := cage.Unique != nil && *cage.Unique
	switch {
	case len(cage.Cells) == 0, cage.Type == "rowcol", cage.Hidden && !isUnique && value == "":
	case cells == nil:
		d.lose("cage")
	case sumErr == nil && misfit == nil && (isUnique || cage.Unique == nil && sum > 0):
		d.Rules = append(d.Rules, rule.Cage(cells, sum))
	default:
		d.drawCage(cells, value)
	}
}

func (d *draft) readPadFigures(p *padPuzzle) {
	for i, f := range slices.Concat(p.Lines, p.Arrows) {
		d.drawLine(f.WayPoints, fpuzzles.Figure{Outline: string(f.Color), Width: 2 * f.Thickness / max(p.CellSize, 50), IsArrow: i >= len(p.Lines)})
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
			d.shadeRectangle(f)
			continue
		}
		d.drawMark(f.Center, mark)
	}
}

func (d *draft) shadeRectangle(f padFigure) {
	d.Doubt("cell colors")
	for cell := range d.Cells() {
		row, col := d.RowCol(cell)
		down, right := d.origin[0]+float64(row)+0.5-f.Center[0], d.origin[1]+float64(col)+0.5-f.Center[1]
		if 2*max(down, -down) < f.Height && 2*max(right, -right) < f.Width {
			d.Shade(cell, string(f.BackgroundColor))
		}
	}
}

// textOf reads a string, a number, or a list of paragraphs.
func textOf(value json.RawMessage) string {
	var paragraphs []fjson.Scalar
	if json.Unmarshal(value, &paragraphs) != nil {
		paragraphs = make([]fjson.Scalar, 1)
		_ = paragraphs[0].UnmarshalJSON(value) // it never fails
	}
	var text strings.Builder
	for _, paragraph := range paragraphs {
		text.WriteString(string(paragraph) + "\n")
	}
	return strings.TrimSpace(text.String())
}

// readPadWords reads the metadata. It may switch on a rule by its key in f-puzzles.
func (d *draft) readPadWords(words map[string]json.RawMessage, width int) error {
	for _, key := range slices.Sorted(maps.Keys(words)) {
		if slices.Contains(padKeys, strings.ToLower(key)) {
			continue
		}
		text := textOf(words[key])
		switch flag, isFlag := fpuzzles.FlagNamed(d.Board, key); {
		case text == "" || text == "false":
		case key == "title":
			d.Title = text
		case key == "author":
			d.Author = text
		case key == "rules":
			d.Prose = text
		case key == "solution":
			d.Solution, d.SolutionErr = d.padSolution(text, width)
		case key == "norowcol":
			return fpuzzles.Unknownf("a puzzle whose rows and columns may repeat a digit (norowcol) is not supported")
		case isFlag:
			d.Rules = append(d.Rules, flag)
		default:
			d.lose(fmt.Sprintf("%.20q", key))
		}
	}
	return nil
}

// padSolution reads a character for each place of the board, margin and all.
func (d *draft) padSolution(text string, width int) (digits []uint8, _ error) {
	for cell, clue := range d.Clues {
		row, col := d.RowCol(cell)
		at := (row+int(d.origin[0]))*width + col + int(d.origin[1])
		if at < 0 || at >= len(text) {
			return nil, fmt.Errorf("it has only %d cells", len(text))
		}
		digit, _ := strconv.ParseUint(text[at:at+1], 36, 8)
		if digits = append(digits, cmp.Or(uint8(digit), clue)); digits[cell] == 0 || int(digit) > d.Size() {
			return nil, fmt.Errorf("%s: %q is not a digit from 1 to %d", d.Name(cell), text[at], d.Size())
		}
	}
	return digits, nil
}

// Package foreign reads the puzzles of other programs for variants: SudokuPad, SudokuMaker and the
// Interactive Sudoku Solver. Each becomes what f-puzzles would hold, with its drawings as cosmetic figures.
// The kinds of rule declare their own spellings.
package foreign

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"

	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

const (
	maxItems      = 4096 // of a text, and the constraints or figures of a link
	maxFigureText = 2000 // bytes, with its colors
)

var allKinds = sync.OnceValue(rule.Kinds)

// reader holds a puzzle while it is being read.
type reader struct {
	fpuzzles.Puzzle
	checks []func() error // for once the set is whole
	origin point          // of the grid, in a picture that has a margin
}

// point is a row and a column, in cells from the top left corner.
type point [2]float64

func (r *reader) setSize(size int) error {
	if _, _, hasBoxes := geom.UsualBox(size); !hasBoxes && size != 5 && size != 7 {
		return fpuzzles.Unknownf("a grid of size %d is not supported: sizes run from 4 to %d, and the only primes are 5 and 7", size, geom.MaxSize)
	}
	r.Board = fpuzzles.UsualBoard(size)
	r.Clues, r.Entries = make([]uint8, r.Cells()), make([]uint8, r.Cells())
	r.Drawings = fpuzzles.NewDrawings()
	return nil
}

// setRegions takes a label for each cell. With none, rows and columns are the only houses.
func (r *reader) setRegions(labels []int) {
	for cell := len(labels); cell < r.Cells(); cell++ {
		labels = append(labels, cell/r.Size())
	}
	b, regions := rule.BoardOfRegions(r.Board, labels)
	r.Board, r.Rules = b, append(r.Rules, regions...)
}

// checkLater runs a key's check, which may be nil, on the whole set.
func (r *reader) checkLater(name string, check func(rule.Set) error) {
	if check == nil {
		return
	}
	r.checks = append(r.checks, func() error {
		if err := check(r.Set); err != nil {
			return fpuzzles.Unknownf("%s: %w", name, err)
		}
		return nil
	})
}

// finish checks the rules, unless reading failed. These programs allow more than we do, such as
// a line that jumps, so a rule that we refuse is unsupported rather than invalid.
func (r *reader) finish(err error) (fpuzzles.Puzzle, error) {
	if err == nil {
		if r.Set, err = rule.NewSet(r.Board, r.Rules); err != nil {
			err = fpuzzles.Unknownf("a rule is not supported as it stands: %w", err)
		}
	}
	for i := 0; i < len(r.checks) && err == nil; i++ {
		err = r.checks[i]()
	}
	if err != nil {
		return fpuzzles.Puzzle{}, err
	}
	if r.Cosmetics == nil {
		r.Drawings = nil
	}
	return r.Puzzle, nil
}

func unmarshal[T any](text []byte, into *T) error {
	err := json.Unmarshal(text, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("under %.40q: a JSON %.20s is out of place", wrong.Field, wrong.Value)
	}
	return err
}

// leaveOut notes a drawing that is not kept, such as one that f-puzzles has no figure for.
func (r *reader) leaveOut(name string) {
	r.NoteCosmetic(name)
	r.LacksFigures = true
}

// draw adds a figure that is within the limits. A file may give one text to thousands of
// figures, and each would get a copy.
func (r *reader) draw(f fpuzzles.Figure) {
	if len(r.Figures) == maxItems || len(f.Value)+len(f.Fill)+len(f.Outline) > maxFigureText {
		r.leaveOut(f.Key)
		return
	}
	r.Draw(f)
}

// cellAt returns the cell that a point lies in, which may be just outside the grid, and how far it is from its center.
func (r *reader) cellAt(p point) (cell fjson.Cell, offCenter float64, ok bool) {
	row, col := p[0]-r.origin[0], p[1]-r.origin[1]
	offCenter = max(math.Abs(row-math.Floor(row)-0.5), math.Abs(col-math.Floor(col)-0.5))
	ok = min(row, col) >= -1 && max(row, col) < float64(r.Size()+1)
	return fjson.Cell{Row: int(math.Floor(row)) + 1, Col: int(math.Floor(col)) + 1}, offCenter, ok
}

// drawLine adds a line that runs through the centers of cells. Its ends may stop short, as at a circle's rim.
func (r *reader) drawLine(points []point, f fpuzzles.Figure) {
	var line []fjson.Cell
	for i, p := range points {
		to, offCenter, ok := r.cellAt(p)
		isEnd := i == 0 || i == len(points)-1
		if isEnd && i > 0 && f.IsArrow && len(line) == 1 { // a short pointer, as beside a little killer's clue
			if down, right := p[0]-points[0][0], p[1]-points[0][1]; math.Hypot(down, right) < 0.75 {
				to, offCenter = *line[0].Moved(sign(down), sign(right)), 0
				ok = min(to.Row, to.Col) >= 0
			}
		}
		if !ok || offCenter > 0.45 || offCenter > 0.2 && !isEnd {
			r.leaveOut("line")
			return
		}
		if i == 0 {
			line = append(line, to)
		}
		for from := line[len(line)-1]; from != to; from = line[len(line)-1] {
			down, right := to.Row-from.Row, to.Col-from.Col
			if down*right != 0 && down*down != right*right || len(line) > 2*r.Cells() {
				r.leaveOut("line")
				return
			}
			line = append(line, *from.Moved(sign(float64(down)), sign(float64(right))))
		}
	}
	if len(line) < 2 {
		r.leaveOut("line")
		return
	}
	f.Key, f.Lines = "line", [][]fjson.Cell{line}
	r.draw(f)
}

func sign(x float64) int {
	if math.Abs(x) < 0.01 {
		return 0
	}
	return int(math.Copysign(1, x))
}

// drawMark adds a circle, a rectangle or a text that lies in a cell, on an edge or on a corner.
func (r *reader) drawMark(at point, f fpuzzles.Figure) {
	const slack = 0.12
	first, _, firstOK := r.cellAt(point{at[0] - slack, at[1] - slack})
	last, _, lastOK := r.cellAt(point{at[0] + slack, at[1] + slack})
	_, offCenter, _ := r.cellAt(point{at[0] + float64(last.Row-first.Row)/2, at[1] + float64(last.Col-first.Col)/2})
	_, isInside := r.CellAt(first.Row-1, first.Col-1)
	if !firstOK || !lastOK || isInside && offCenter > slack {
		r.leaveOut(f.Key)
		return
	}
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			f.Cells = append(f.Cells, fjson.Cell{Row: row, Col: col})
		}
	}
	if f.TextColor = "#000000"; f.Key == "text" {
		f.Size = 0.6
	}
	f.Value = fjson.Scalar(strings.TrimSpace(string(f.Value)))
	r.draw(f)
}

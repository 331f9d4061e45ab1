package sudoku_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"sudoku.example/sudoku.git"
)

func parsed(tb testing.TB, line string) sudoku.Grid {
	tb.Helper()
	g, err := sudoku.Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

func TestGridIsAValue(t *testing.T) {
	if size := unsafe.Sizeof(sudoku.Grid{}); size > 120 {
		t.Errorf("a Grid has %d bytes", size)
	}
	for _, shape := range everyShape() {
		size := shape.Size()
		empty, err := sudoku.NewGrid(shape, nil)
		if err != nil {
			t.Fatal(err)
		}
		changed, err := empty.With(size-1, 1, size)
		if digit, _ := changed.At(size-1, 1); err != nil || digit != size || changed.Clues() != 1 {
			t.Fatalf("%v: the cell holds %d: %v", shape, digit, err)
		}
		digits := changed.Digits()
		if digits[size*(size-1)+1] != uint8(size) {
			t.Errorf("%v: digits are %v", shape, digits)
		}
		rebuilt, _ := sudoku.NewGrid(shape, digits)
		clear(digits)
		blanked, _ := changed.With(size-1, 1, 0)
		if empty.Clues() != 0 || rebuilt != changed || blanked != empty || changed == empty {
			t.Errorf("%v: copies share cells, or equal grids differ", shape)
		}
		var back sudoku.Grid
		if text, _ := json.Marshal(changed); json.Unmarshal(text, &back) != nil || back != changed {
			t.Errorf("%v: %s reads back as %v", shape, text, back)
		}
	}
}

func TestOutOfRangeIsAnError(t *testing.T) {
	var g sudoku.Grid
	wantError(t, second(g.At(9, 0)), "r10c1 is outside the 9×9 grid")
	wantError(t, second(g.At(0, -1)), "r1c0 is outside")
	wantError(t, second(g.With(0, 9, 1)), "r1c10 is outside")
	wantError(t, second(g.With(0, 0, 10)), "digit 10 is out of range")
	wantError(t, second(g.With(0, 0, -1)), "digit -1 is out of range")
	wantError(t, second(sudoku.NewGrid(sudoku.Shape{}, make([]uint8, 80))), "81 cells, not 80")
	wantError(t, second(sudoku.NewGrid(sudoku.Shape{}, append(make([]uint8, 80), 10))), "r9c9: digit 10")
	wantError(t, second(sudoku.NewShape(1, 4)), "at least 2×2")
	wantError(t, second(sudoku.NewShape(1<<30, 1<<30)), "at most 25 cells")
	wantError(t, second(sudoku.ParseShape("7")), "size 7 has no boxes")
	wantError(t, second(sudoku.ParseShape("36")), "the largest is 25")
	wantError(t, second(sudoku.ParseShape("9x9")), "for a 9×9 grid, the size is 9")
	wantError(t, second(sudoku.ParseShape("big")), "neither a number")
	wantError(t, second(sudoku.Parse(strings.Repeat(".", 80))), "80 cells")
	wantError(t, second(sudoku.Parse("....5...........")), `r2c1: '5' is neither`)
}

// Parse takes eight characters at a time, so try every byte in every place.
func TestParseTakesOnlyDigitsAndDots(t *testing.T) {
	for cell := range 81 {
		for c := range 256 {
			line := []byte(strings.Repeat("9.1", 27))
			line[cell] = byte(c)
			g, err := sudoku.Parse(string(line))
			if valid := c == '.' || '0' <= c && c <= '9'; valid != (err == nil) {
				t.Fatalf("%q: %v", line, err)
			}
			if want := strings.ReplaceAll(string(line), "0", "."); err == nil && g.String() != want {
				t.Fatalf("%q reads as %v", line, g)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sudoku.Samurai{}.String())
	f.Add(strings.Repeat(".", 441) + "~samurai")
	f.Add(strings.Repeat("10.", 27))
	f.Add(strings.Repeat(".", 35) + "6 3x2")
	f.Add(strings.Repeat("g.", 128))
	f.Fuzz(func(t *testing.T, line string) {
		if g, err := sudoku.Parse(line); err == nil && parsed(t, g.String()) != g {
			t.Errorf("%q does not read back from %q", line, g)
		}
	})
}

func TestValidateNamesTheClash(t *testing.T) {
	for house, cells := range map[string][2]sudoku.Cell{
		"row": {{Row: 4, Col: 0}, {Row: 4, Col: 8}}, "column": {{Row: 0, Col: 7}, {Row: 8, Col: 7}}, "box": {{Row: 6, Col: 5}, {Row: 8, Col: 3}},
	} {
		g, _ := sudoku.Grid{}.With(cells[0].Row, cells[0].Col, 4)
		if err := g.Validate(); err != nil {
			t.Error(err)
		}
		g, _ = g.With(cells[1].Row, cells[1].Col, 4)
		clash, ok := errors.AsType[*sudoku.ClashError](g.Validate())
		if !ok || clash.Digit != 4 || !slices.Equal(clash.Cells[:], cells[:]) {
			t.Fatalf("%s: got %v", house, clash)
		}
		wantError(t, clash, fmt.Sprintf("%v and %v clash: both hold 4 in one %s", cells[0], cells[1], house))
	}
}

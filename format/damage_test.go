package format_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
)

// checkNoMisread fails unless each puzzle is read in its own place or refused there.
// It returns how many were refused.
func checkNoMisread(t *testing.T, text string, want []format.Record) (refused int) {
	t.Helper()
	got := read(t, text)
	sameOrRefused := func(got, want format.Record) bool {
		if got.Err != nil {
			refused++
		}
		return got.Err != nil || got.Grid == want.Grid
	}
	if !slices.EqualFunc(got, want, sameOrRefused) {
		t.Fatalf("%.4000s\ngives:\n%.4000s", text, strings.Join(outcomes(got), "\n"))
	}
	return refused
}

// TestDamageNeverShifts loses or doubles a cell or a row of a file, at random.
func TestDamageNeverShifts(t *testing.T) {
	trials := 40
	if testing.Short() {
		trials = 3
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []string{"6", "9", "16"} {
		want := puzzles(t, size, 5)
		for _, f := range []format.Format{format.Line, format.SDM, format.SDK, format.Spaced, format.Grid} {
			apart := write(t, f, format.WriteOptions{}, want...)
			for _, clean := range []string{apart, strings.ReplaceAll(apart, "\n\n", "\n"), strings.ReplaceAll(apart, "\n", "\n\n")} {
				for range trials {
					lines := strings.SplitAfter(clean, "\n")
					i := random.IntN(len(lines))
					line := lines[i]
					cell := strings.IndexAny(line[random.IntN(len(line)+1):], ".0")
					switch fault := random.IntN(4); {
					case cell < 0:
						continue
					case fault < 2:
						at := strings.LastIndexAny(line[:len(line)-cell], ".0")
						if at < 0 || f == format.Spaced && at > 0 && line[at-1] != ' ' { // the 0 of 10
							continue
						}
						lines[i] = line[:at] + []string{"", line[at:at+1] + line[at:at+1]}[fault] + line[at+1:]
					case f == format.Line || f == format.SDM:
						continue
					default:
						lines[i] = strings.Repeat(line, 2*(fault-2))
					}
					if refused := checkNoMisread(t, strings.Join(lines, ""), want); refused > 3 {
						t.Fatalf("one fault cost %d puzzles in:\n%s", refused, strings.Join(lines, ""))
					}
				}
			}
		}
	}
}

// TestLongRun loses rows from more rows than a reader holds at once.
func TestLongRun(t *testing.T) {
	want := slices.Repeat(puzzles(t, "9", 50), 11)
	var text strings.Builder
	for _, record := range want {
		text.WriteString(rows(record.Grid.String()))
	}
	for _, name := range []string{"rows", "rows of -", "commas", "simple sudoku", "frame", "bare number", "empty row after", "double spaced"} {
		var laidOut strings.Builder
		for _, record := range want {
			laidOut.WriteString(layouts()[name](record.Grid.String()))
		}
		if refused := checkNoMisread(t, laidOut.String(), want); refused != 0 {
			t.Errorf("%s: %d sound puzzles were refused", name, refused)
		}
		if testing.Short() {
			return
		}
	}
	for _, lost := range []int{3, 4060, 4090, 4800} {
		damaged := text.String()[:10*lost] + text.String()[10*lost+10:]
		if refused := checkNoMisread(t, damaged, want); refused < 1 || refused > 2 {
			t.Errorf("without row %d, %d puzzles were refused", lost, refused)
		}
	}
}

// The characters of a float could all be cells, so a damaged row of them must not pass for other cells.
func TestDamagedFloatsNeverShift(t *testing.T) {
	want := puzzles(t, "9", 3)
	for _, spelling := range []string{"%.18e", "%.1f"} { // the first is that of NumPy's savetxt
		var cells []string
		for _, record := range want {
			for _, digit := range record.Grid.Digits() {
				cells = append(cells, fmt.Sprintf(spelling, float64(digit)))
			}
		}
		for _, gap := range []string{" ", ","} {
			for _, at := range []int{0, 8, 72, 89, 121, 242} {
				cell := cells[at]
				for _, bad := range []string{"inf", cell + cell, cell + gap + cell, "0,0", fmt.Sprintf(spelling, 2.5), "1.000000000000000000e+80"} {
					var text strings.Builder
					for row := range slices.Chunk(slices.Concat(cells[:at], []string{bad}, cells[at+1:]), 9) {
						text.WriteString(strings.Join(row, gap) + "\n")
					}
					if refused := checkNoMisread(t, text.String(), want); refused != 1 {
						t.Errorf("%q in cell %d cost %d puzzles", bad, at, refused)
					}
				}
			}
		}
	}
}

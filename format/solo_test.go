package format_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
)

// rowCages returns an empty killer in which each row is a cage, but for the first cell if that is alone.
func rowCages(size int, firstAlone bool) string {
	line := strings.Repeat(".", size*size)
	for row := 1; row <= size; row++ {
		col, sum := 1, size*(size+1)/2
		if firstAlone && row == 1 {
			line, col, sum = line+"~killer=1@r1c1", 2, sum-1
		}
		for line += fmt.Sprintf("~killer=%d@", sum); col <= size; col++ {
			line += fmt.Sprintf("r%dc%d", row, col)
		}
	}
	return line
}

func TestKillersThatSoloRefusesAreNotWritten(t *testing.T) {
	for line, want := range map[string]string{rowCages(4, true): "unlike the cage at r1c1", rowCages(10, false): "at most 9×9"} {
		w, _ := format.NewWriter(io.Discard, format.Solo, format.WriteOptions{})
		if err := w.Write(&format.Record{Grid: parse(t, line)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

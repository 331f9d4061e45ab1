package format_test

import (
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
)

// The batch solver is quick only on long batches, and a command makes one of each Read from a pipe.
func TestReadGivesLongBatches(t *testing.T) {
	reader := format.NewReader(strings.NewReader(strings.Repeat(first+"\n", 10_000)), format.ReadOptions{})
	records, longest := make([]format.Record, 1000), 0
	for n, err := reader.Read(records); err == nil; n, err = reader.Read(records) {
		longest = max(longest, n)
	}
	if longest != len(records) {
		t.Errorf("the longest batch has %d records", longest)
	}
}

package search

import (
	"testing"

	"sudoku.example/sudoku.git/internal/geom"
)

func TestEmpty4x4Has288Solutions(t *testing.T) {
	if n, _, err := Count(t.Context(), geom.Of(2, 2), make([]uint8, 16), 1000); n != 288 || err != nil {
		t.Errorf("got %d, %v", n, err)
	}
}

package records_test

import (
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

func TestMarksWithoutCluesAreThePuzzle(t *testing.T) {
	const body = `{"puzzle":"................","marks":[[1],[2],[3],[],[3],[4],[],[],[2],[1,2],[4],[],[],[],[],[1]]}`
	text, err := request.Answer(t.Context(), "solve", []byte(body), records.FrontEndWithin(t.Context(), new([]string)))
	if err != nil || !strings.Contains(string(text), `"solution":"1234341221434321`) {
		t.Errorf("got %s, %v", text, err)
	}
}

package deduce

import (
	"testing"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
)

func TestWaysThatWereCutShortAreNotKept(t *testing.T) {
	set, err := rule.NewSet(board.Classic, []rule.Rule{{Kind: "killer", Cells: []int{0, 1, 2, 3}, Value: 10}})
	if err != nil {
		t.Fatal(err)
	}
	s := Standard().Solver(set.Compile())
	s.start(nil)
	s.index(eachPiece)
	s.gaveUp = true
	s.listWays(&s.pieces[0], maxWays)

	s.start(nil)
	if p := &s.pieces[0]; !s.listWays(p, maxWays) || len(p.ways) != 24 {
		t.Errorf("four cells that add to 10 have %d ways", len(p.ways))
	}
}

package foreign_test

import (
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/drawn"
	"sudoku.example/sudoku.git/internal/foreign"
	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/variant"
)

// fuzz checks that whatever is read is a grid, and that any rules inferred for it give one solution.
func fuzz(f *testing.F, read func(string) (fpuzzles.Puzzle, error), seeds ...string) {
	for _, seed := range seeds {
		if _, err := read(seed); err != nil {
			f.Errorf("%s: %v", seed, err)
		}
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := read(text)
		if err != nil || p.Size() > 6 {
			return
		}
		shape, err := variant.ShapeOf(p.Set)
		if err != nil {
			t.Fatal(err)
		}
		g, err := sudoku.NewGrid(shape, p.Clues)
		if err != nil {
			t.Fatal(err)
		}
		if g, _, err = drawn.Infer(t.Context(), g, p.Solution, &p, 0); err == nil {
			if _, err := sudoku.Solve(t.Context(), g); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func FuzzISS(f *testing.F) {
	fuzz(f, foreign.ISS, ".Shape~4x4.NoBoxes.Jigsaw~0001021122132333.~R1C1_1~R2C2_1_3.XSum~C2~3~.LittleKiller~5~R3C1.Quad~R1C1~1~2",
		".Shape~6x6.PairX~8H_x~_a~R1C1~R1C2~~R3C3~R4C4.EqualSum~R1C1~-~R2C2~R2C3.PillArrow~2~R5C2~R5C1~R4C3~R3C3.Renban~R1C1~R1C3~R1C2",
		".Shape~4x4.Var~A~n~1.~VA_2.CountDistinct~VA~R1C1~R2C3.Indexing~C~R1C1.SumLine~5~R1C1~R1C2~R2C2~R2C1~LOOP.Sandwich~0~R1.X~R1C1~R1C2~R2C2")
}

func FuzzSudokuMaker(f *testing.F) {
	start := `{"puzzle":{"size":4,"comment":"renban. white dots are consecutive","cells":[{"value":1,"given":true}` + strings.Repeat(",{}", 15) + `],"constraints":[`
	fuzz(f, foreign.SudokuMaker,
		start+`{"type":200,"clues":[{"edge":1,"value":1}],"negative":[1]},{"type":303,"clues":[{"corner":6,"digits":[1]}]},{"type":601,"cells":[3]}]}}`,
		start+`{"type":500,"clues":[{"outerCell":1,"diagonal":-1,"value":6}]},{"type":502,"clues":[{"outerCell":6,"value":3}]},{"type":302,"groups":[[1,8]]}]}}`,
		start+`{"type":406,"lines":[[0,1]],"groups":[10,20]},{"type":408,"bulbsWithArrows":[{"bulbCells":[2],"arrows":[[2,3]]}]}]}}`,
		start+`{"type":2000,"lines":[[{"x":0.5,"y":0.5},{"x":2.5,"y":0.5}]]},{"type":2002,"params":[{"type":"ellipse"}],"symbols":[[1,0.5,0]]}]}}`)
}

func FuzzSudokuPad(f *testing.F) {
	fuzz(f, foreign.SudokuPad, `{ce:[[{v:1},,,],[,,,],[,,,],[,,,]],ca:[{ce:[[0,0],[0,1]],v:3},{ce:[[3,3]]},{v:'rules: thermo, little killer, sandwich, \'renban\''},`+
		`{v:'solution: 1234341221434321'}],l:[{c:CFCFCF,wp:[[0.5,0.5],[0.5,3.5]]}],a:[{wp:[[-0.4,0.6],[-0.1,0.9]]}],metadata:{antiking:f},`+
		`u:[{ct:[0.5,0.5],r:t,w:1,h:1,c2:CFCFCF},{ct:[2,2],w:2,h:2,c2:'#eee'}],o:[{te:5,ct:[-0.5,0.5]},{te:0,ct:[1.5,4.5]},{te:'X',ct:[1,1.5]}]}`)
}

package rule

const (
	// antiKnight makes cells a knight's move apart differ.
	antiKnight = "anti-knight"
	// antiKing makes cells a king's move apart differ.
	antiKing = "anti-king"
)

func init() {
	registerChess(antiKnight, "knight", 3, 13, [2]int{1, -2}, [2]int{1, 2}, [2]int{2, -1}, [2]int{2, 1})
	registerChess(antiKing, "king", 4, 12, [2]int{1, -1}, [2]int{1, 1}) // rows and columns cover its other moves
	registerFixed(antiKnight, anyRelabelling)
	registerFixed(antiKing, anyRelabelling)
}

func registerChess(name, piece string, rank, makerType int, movesDown ...[2]int) {
	register(Kind{
		Name: name, Noun: name + " rule", About: "Cells a " + piece + "'s move apart hold different digits.",
		Normalize: everywhere,
		Compile: func(_ Rule, b *Builder) {
			for p, q := range b.PairsApart(movesDown...) {
				b.Distinct(p, q)
			}
		},
		Relabel: anyLabels,

		Wordings: []Wording{{Pattern: `anti-?` + piece + `|DIGITS (JOINED a( chess)? ` + piece + `s move|(that are )?a( chess)? ` + piece + `s move apart) DIFFERENT`}},
		FPuzzles: []Key{{Name: "anti" + piece, Flag: noCells, Rank: rank}},

		ISS:         []ISSKey{{Name: "Anti" + Title(piece), Read: issFlag}},
		SudokuMaker: []MakerKey{{Type: makerType, Read: makerFlag}},
		Drawn:       []Drawn{{NoFigure, "anti-?" + piece + "|" + piece + ".?s? move", stated}},
	})
}

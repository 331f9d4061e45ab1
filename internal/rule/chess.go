package rule

const (
	// AntiKnight makes cells a knight's move apart differ.
	AntiKnight = "anti-knight"
	// AntiKing makes cells a king's move apart differ.
	AntiKing = "anti-king"
)

func init() {
	registerChess(AntiKnight, "knight", [2]int{1, -2}, [2]int{1, 2}, [2]int{2, -1}, [2]int{2, 1})
	registerChess(AntiKing, "king", [2]int{1, -1}, [2]int{1, 1}) // rows and columns cover its other moves
	registerFixed(AntiKnight)
	registerFixed(AntiKing)
}

func registerChess(name, piece string, movesDown ...[2]int) {
	register(Kind{
		Name: name, Noun: name + " rule", About: "Cells a " + piece + "'s move apart hold different digits.",
		Normalize: everywhere,
		Compile: func(_ Rule, b *Builder) {
			for p, q := range b.PairsApart(movesDown...) {
				b.Distinct(p, q)
			}
		},
		Relabel: anyLabels,
	})
}

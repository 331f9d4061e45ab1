package rule

// Rule is one cage, line, dot or other rule. Its kind says what Cells and Value mean.
type Rule struct {
	Kind  string
	Cells []int
	Value int
}

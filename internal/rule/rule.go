package rule

// Rule is one cage, line, dot or other rule. Its kind says what Cells, Value and Values mean.
type Rule struct {
	Kind   string
	Cells  []int
	Value  int
	Values []int
}

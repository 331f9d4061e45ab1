package rule

import (
	"slices"
	"strings"
	"testing"
)

// A set past the limit could not be read back from its own text.
func TestTheLimitCountsWhatARuleStandsFor(t *testing.T) {
	rules := []Rule{{Kind: diagonal}} // both
	for i := range maxRules - 1 {
		rules = append(rules, GivenMarks(i%81, 1+i/81))
	}
	if _, err := NewSet(Board{BoxRows: 3, BoxCols: 3}, rules); err == nil {
		t.Errorf("%d rules were taken", maxRules+1)
	}
	set, err := NewSet(Board{BoxRows: 3, BoxCols: 3}, rules[:maxRules-1])
	if err == nil {
		_, err = Parse(set.Board, set.String())
	}
	if err != nil {
		t.Error(err)
	}
}

func TestLongRulesAreLimitedToo(t *testing.T) {
	zigzag := Rule{Kind: whispers, Cells: slices.Repeat([]int{0, 1}, 32)}
	rules := slices.Repeat([]Rule{zigzag}, maxRuleCells/64+1)
	if _, err := NewSet(Board{BoxRows: 3, BoxCols: 3}, rules); err == nil || !strings.Contains(err.Error(), "16448 cells") {
		t.Errorf("past the limit: %v", err)
	}
	if _, err := NewSet(Board{BoxRows: 3, BoxCols: 3}, rules[1:]); err != nil {
		t.Errorf("at the limit: %v", err)
	}
}

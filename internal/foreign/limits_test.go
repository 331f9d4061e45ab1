package foreign

import (
	"slices"
	"strings"
	"testing"
)

func listOf(item string, n int) string {
	return "[" + strings.Join(slices.Repeat([]string{item}, n), ",") + "]"
}

func TestFiguresThatShareATextAreBounded(t *testing.T) {
	for _, c := range []struct{ text, symbols, want int }{
		{maxFigureText, 2, 2}, {maxFigureText + 1, 2, 0}, {1, maxItems + 1, maxItems},
	} {
		p, err := SudokuMaker(`{"puzzle":{"cells":` + listOf("{}", 81) + `,"constraints":[{"type":2002,` +
			`"params":[{"type":"text","text":"` + strings.Repeat("x", c.text) + `"}],"symbols":` + listOf("[0.5,0.5,0]", c.symbols) + `}]}}`)
		if err != nil || len(p.Figures) != c.want || p.LacksFigures != (c.want < c.symbols) {
			t.Errorf("%+v: got %d figures, lacks some: %v, %v", c, len(p.Figures), p.LacksFigures, err)
		}
	}
}

func TestALongColorIsNotCopiedToEveryCell(t *testing.T) {
	p, err := SudokuPad(`{"cells":` + listOf(listOf("{}", 4), 4) +
		`,"underlays":[{"center":[2,2],"width":4,"height":4,"backgroundColor":"` + strings.Repeat("a", maxFigureText+1) + `"}]}`)
	if err != nil || len(p.Drawings.Colors) != 0 || !p.LacksFigures {
		t.Errorf("got %+v, %v", p.Drawings, err)
	}
}

func TestRulesInSeveralCagesAreJoined(t *testing.T) {
	p, err := SudokuPad(`{"cells":` + listOf(listOf("{}", 4), 4) + `,"metadata":{"rules":["a","b"]},"cages":` + listOf(`{"value":"rules: c"}`, 2) + `}`)
	if err != nil || p.Prose != "a\nb\nc\nc" {
		t.Errorf("got %q, %v", p.Prose, err)
	}
}

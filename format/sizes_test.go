package format_test

import (
	"fmt"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// spell writes a grid with a token for each digit, the blank first.
func spell(g sudoku.Grid, tokens []string, between, afterRow string) string {
	var text strings.Builder
	for i, digit := range g.Digits() {
		text.WriteString(tokens[digit])
		if (i+1)%g.Size() == 0 {
			text.WriteString(afterRow)
		} else {
			text.WriteString(between)
		}
	}
	return text.String() + "\n"
}

func numbers(blank, verb string, from int) []string {
	tokens := []string{blank}
	for n := range 25 {
		tokens = append(tokens, fmt.Sprintf(verb, from+n))
	}
	return tokens
}

func TestAlphabets(t *testing.T) {
	for _, size := range []string{"10", "12", "16", "25"} {
		g := puzzles(t, size, 1)[0].Grid
		texts := []string{
			spell(g, numbers("0", "%d", 1), " ", "\n"), spell(g, numbers(" .", "%2d", 1), " ", "\n"), spell(g, numbers("--", "%02d", 1), " ", "\n"),
			spell(g, numbers("", "%d", 1), ",", "\n"), spell(g, numbers("0", "%d", 1), ",", ","), spell(g, numbers(".", "%d", 0), "\t", "\n"),
		}
		for _, alphabet := range []string{
			".123456789ABCDEFGHIJKLMNOP", "0123456789abcdefghijklmnop", ".0123456789ABCDEFGHIJKLMNO", ".ABCDEFGHIJKLMNOPQRSTUVWXY",
		} {
			tokens := cut(alphabet, 1)
			texts = append(texts, spell(g, tokens, "", ""), spell(g, tokens, "", "\n"), spell(g, tokens, " ", "\n"))
		}
		for i, text := range texts {
			t.Run(fmt.Sprint(size, "/", i), func(t *testing.T) { expect(t, read(t, text+text), g.String(), g.String()) })
		}
	}
}

func TestAmbiguity(t *testing.T) {
	const (
		small  = ".....1..1.43.31."
		scarce = "1......2.3....4." // could be a row of a 16×16
	)
	empty := func(n int) string { return strings.Repeat(".", n) }
	sixteen := scarce + "5" + empty(239)
	six, tall := puzzles(t, "6", 1)[0].Grid.String(), puzzles(t, "3x2", 1)[0].Grid.String()
	for name, c := range map[string]struct {
		text, size, symbols string
		want                []string
	}{
		"sixteen 4×4":       {text: strings.Repeat(small+"\n", 16), want: strings.Fields(strings.Repeat(small+" ", 16))},
		"scarce 4×4":        {text: scarce + "\n" + scarce, want: []string{scarce, scarce}},
		"4×4 with a typo":   {text: small + "\n5" + small[1:] + "\n" + small, want: []string{small, "!r1c1: '5'", small}},
		"4×4, lost cell":    {text: small[1:] + "\n" + small + "\n" + small[1:], want: []string{"!found 15", small, "!found 15"}},
		"rated 4×4":         {text: scarce + " ED=1.0/1.0/1.0 easy", want: []string{scarce}},
		"scarce first row":  {text: strings.Join(cut(sixteen, 16), "\n"), want: []string{sixteen}},
		"either":            {text: strings.Repeat(scarce+"\n", 16), want: []string{"!give the size"}},
		"either, told 4":    {text: strings.Repeat(scarce+"\n", 16), size: "4", want: strings.Fields(strings.Repeat(scarce+" ", 16))},
		"either, told 16":   {text: strings.Repeat(scarce+"\n", 16), size: "16", want: []string{strings.Repeat(scarce, 16)}},
		"few letters":       {text: "AB" + empty(254), want: []string{"!both A-P and 1-9A-G"}},
		"few letters, told": {text: "AB" + empty(254), symbols: "A-P", want: []string{"12" + empty(254)}},
		"17 symbols":        {text: "01G" + empty(253), want: []string{"!give the symbols"}},
		"hex without 0":     {text: "1F" + empty(254), symbols: "0-9A-F", want: []string{"2G" + empty(254)}},
		"word":              {text: "word\n....\n..w.\nD...", symbols: "WORD", want: []string{"1234......1.4..."}},
		"wrong symbols":     {text: first, symbols: "A-P", want: []string{"!16 symbols are given"}},
		"wrong size":        {text: first + "\n" + first, size: "6", want: []string{"!6×6 grid has 36", "!6×6 grid has 36"}},
		"tall boxes, told":  {text: tall[:36], size: "3x2", want: []string{tall}},
		"tall boxes, drawn": {text: layOut(tall[:36], "??|??|??\n", "."), size: "6", want: []string{tall}},
		"tall boxes, ruled": {text: layOut(tall[:36], "??????\n??????\n??????\n\n", "."), want: []string{tall}},
		"mixed rows":        {text: layOut(small, "????\n", ".") + rows(first) + layOut(six, "??????\n", "."), want: []string{small, first, six}},
		"no such size":      {text: strings.Repeat("1234567\n", 7), want: []string{"!no Sudoku is 7×7"}},
	} {
		t.Run(name, func(t *testing.T) {
			options := format.ReadOptions{Symbols: c.symbols}
			if c.size != "" {
				options.Shape = new(shapeOf(t, c.size))
			}
			records, err := readFrom(strings.NewReader(c.text), options)
			if expect(t, records, c.want...); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestBadSymbols(t *testing.T) {
	for _, symbols := range []string{"1-7", "P-A", "AABC", "1-9.", "0-z", "一二三四"} {
		options := format.ReadOptions{Symbols: symbols}
		if _, err := format.Parse(first, options); err == nil || options.Validate() == nil {
			t.Errorf("symbols %q were taken", symbols)
		}
	}
}

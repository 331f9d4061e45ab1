package everyday

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/reference"
)

// startCase loads a line of HoDoKu's library, split at its colons, and returns its cells.
func startCase(r *logic.Rater, fields []string) []uint8 {
	var clues, cells []uint8
	for i, symbol := range fields[3] {
		if symbol == '+' {
			continue
		}
		digit := uint8(strings.IndexRune(".123456789", symbol))
		cells = append(cells, digit)
		if i > 0 && fields[3][i-1] == '+' {
			digit = 0
		}
		clues = append(clues, digit)
	}
	marks := slices.Repeat([]uint32{1<<9 - 1}, 81)
	for _, c := range strings.Fields(fields[4]) {
		marks[9*(c[1]-'1')+c[2]-'1'] &^= 1 << (c[0] - '1')
	}
	r.Start(clues, cells, marks)
	return cells
}

// conclusion writes a step's result as that library does: digit, row, column.
func conclusion(d *logic.Deduction) (result []string) {
	if d.Places {
		return []string{fmt.Sprint(d.Place.Digit+1, d.Place.Cell/9+1, d.Place.Cell%9+1)}
	}
	for _, m := range d.Remove {
		for digit := range logic.Members(m.Digits) {
			result = append(result, fmt.Sprint(digit+1, m.Cell/9+1, m.Cell%9+1))
		}
	}
	return result
}

func TestHoDoKusCases(t *testing.T) {
	names := map[string]string{
		"03111": "finned-swordfish", "03121": "finned-jellyfish", "03211": "sashimi-swordfish", "03221": "sashimi-jellyfish",
		"03411": "franken-fish", "03421": "franken-fish", // the siamese forms
	}
	for _, line := range corpus.Lines(t, "hodoku-codes.tsv")[1:] {
		if fields := strings.Split(line, "\t"); fields[2] != "-" {
			names[fields[0]] = fields[2]
		}
	}
	r, cases, found, exact := logic.NewRater(geom.Of(3, 3)), 0, 0, 0
	for _, line := range corpus.Lines(t, "hodoku-cases.txt") {
		fields := strings.Split(line, ":")
		code, variant, _ := strings.Cut(fields[1], "-")
		if names[code] == "" {
			continue
		}
		solution := reference.Solutions(3, 3, startCase(r, fields), 1)[0]
		var want []string
		for _, c := range strings.Fields(fields[5] + " " + fields[6]) {
			want = append(want, strings.Join(strings.Split(c, ""), " "))
		}
		steps := r.All(Select([]string{names[code]}))
		isFound, isExact := false, false
		for _, d := range steps {
			checkSound(t, d, solution, line)
			got := conclusion(d)
			if !slices.ContainsFunc(want, func(c string) bool { return !slices.Contains(got, c) }) {
				isFound, isExact = true, isExact || len(got) == len(want)
			}
		}
		switch {
		case variant == "x":
			if len(steps) > 0 {
				t.Errorf("found %s where there is none: %s", names[code], line)
			}
			continue
		case isExact:
			exact++
		case isFound:
			t.Logf("%s removes more: %s", names[code], line)
		default:
			t.Logf("%s misses: %s", names[code], line)
		}
		cases++
		if isFound {
			found++
		}
	}
	t.Logf("of %d cases, one step has the whole result in %d, and just that in %d", cases, found, exact)
	if found*100 < cases*98 {
		t.Errorf("found %d of %d", found, cases)
	}
}

func checkSound(t *testing.T, d *logic.Deduction, solution []uint8, where any) {
	t.Helper()
	removesTrue := slices.ContainsFunc(d.Remove, func(m logic.Marks) bool { return m.Digits&bit(int(solution[m.Cell])-1) != 0 })
	if removesTrue || d.Places && int(solution[d.Place.Cell]) != d.Place.Digit+1 {
		t.Fatalf("%v: %s is unsound: %+v", where, d.Entry.Name, d)
	}
}

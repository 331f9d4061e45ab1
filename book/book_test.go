package book_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
)

func wantError(t *testing.T, err error, pattern string) {
	t.Helper()
	if err == nil || !regexp.MustCompile(pattern).MatchString(err.Error()) {
		t.Errorf("got the error %v, want %q", err, pattern)
	}
}

func TestNewRefuses(t *testing.T) {
	for want, o := range map[string]book.Options{
		"1, 2, 4, 6, 9 or 12 puzzles, not 3": {PerPage: 3},
		"not a language":                     {Language: 9},
		"from 2 to 48 inches":                {Trim: book.Trim{Width: math.NaN(), Height: 9}},
		"KDP does not print a trim of 9x12":  {Trim: book.Trim{Width: 9, Height: 12}, Print: true},
		"title has 201 characters":           {Title: strings.Repeat("é", 201)},
		"author .* is not UTF-8":             {Author: "caf\xe9"},
		`control character U\+001B`:          {Subtitle: "\x1b[1m"},
		`in the title: .*U\+50000\b`:         {Title: "Unassigned \U00050000"},
		"not a TrueType or OpenType file":    {Font: []byte("just text")},
	} {
		_, err := book.New(o)
		wantError(t, err, want)
	}
}

func TestAddRefuses(t *testing.T) {
	b := must(book.New(book.Options{}))
	for want, line := range map[string]string{
		"more than one solution": "12..............",
		"no solution":            "12.....3..3.....",
		"r1c1 and r1c2 clash":    "11..............",
		"nothing to solve":       "1234341221434321",
	} {
		wantError(t, b.Add(t.Context(), must(sudoku.Parse(line))), want)
	}
	wantError(t, b.WritePDF(t.Context(), io.Discard), "no puzzles")
	var zero book.Book
	wantError(t, zero.Add(t.Context(), sudoku.Grid{}), "made with New")
	wantError(t, zero.Generate(t.Context(), sudoku.Options{}, 0, 1), "made with New")
	wantError(t, zero.WritePDF(t.Context(), io.Discard), "no puzzles")
	if err := zero.Exclude(t.Context(), sudoku.Grid{}); err != nil || len(zero.Puzzles()) != 0 {
		t.Errorf("a zero Book excludes with %v, and holds %v", err, zero.Puzzles())
	}
}

func TestNoPuzzleRepeatsInDisguise(t *testing.T) {
	for _, size := range []string{"6", "9", "12", "16"} {
		b := generate(t, must(book.New(book.Options{})), size, 3)
		next := must(book.New(book.Options{}))
		for i, puzzle := range b.Puzzles() {
			for k := range uint64(4) {
				if err := b.Add(t.Context(), puzzle.Shuffle("disguise", k)); !errors.Is(err, book.ErrRepeat) {
					t.Errorf("size %s: adding a disguise of puzzle %d gave %v", size, i+1, err)
				}
			}
			if err := next.Exclude(t.Context(), puzzle.Shuffle("earlier", 0)); err != nil {
				t.Fatal(err)
			}
		}
		for _, puzzle := range generate(t, next, size, 3).Puzzles() {
			if err := b.Add(t.Context(), puzzle); err != nil {
				t.Errorf("size %s: the next volume of the same seed has %v: %v", size, puzzle, err)
			}
		}
	}
}

func TestFourByFourUsesDisguisesOnlyOnceClassesRunOut(t *testing.T) {
	classes := func(n int) int {
		b := must(book.New(book.Options{}))
		if err := b.Generate(t.Context(), sudoku.Options{Seed: "small", Shape: must(sudoku.NewShape(2, 2))}, 0, n); err != nil {
			t.Fatal(err)
		}
		forms, grids := map[sudoku.Grid]bool{}, map[sudoku.Grid]bool{}
		for _, puzzle := range b.Puzzles() {
			form, _, err := sudoku.Canonical(puzzle)
			if err != nil {
				t.Fatal(err)
			}
			forms[form], grids[puzzle] = true, true
		}
		if len(grids) != n {
			t.Errorf("%d puzzles of %d are different", len(grids), n)
		}
		return len(forms)
	}
	if few, many := classes(20), classes(60); few != 20 || many < 30 || many > 36 {
		t.Errorf("20 puzzles are of %d classes and 60 of %d, want 20 and nearly all 36", few, many)
	}
}

func TestGenerateStopsWhenPuzzlesRunOut(t *testing.T) {
	from := must(sudoku.Parse("1234341221434321"))
	mask := must(sudoku.Parse("111111111111111."))
	o := sudoku.Options{Seed: "few", Shape: from.Shape(), Mask: mask}
	wantError(t, must(book.New(book.Options{})).Generate(t.Context(), o, 0, 300), `found only 288 different puzzles`)
}

func TestGenerateSharesLevelsInRisingOrder(t *testing.T) {
	var ratings []sudoku.Rating
	var levels []sudoku.Level
	solutions := map[sudoku.Grid]bool{}
	joined := 0
	b := generate(t, must(book.New(book.Options{Progress: func() { joined++ }})), "9", 8, hard, easy, medium)
	for _, puzzle := range b.Puzzles() {
		grade := must(sudoku.Rate(t.Context(), puzzle))
		ratings, levels = append(ratings, grade.Rating), append(levels, grade.Level)
		solutions[must(sudoku.Solve(t.Context(), puzzle))] = true
	}
	if fmt.Sprintf("%v", levels) != "[easy easy easy medium medium medium hard hard]" || !slices.IsSorted(ratings) || len(solutions) != 8 || joined != 8 {
		t.Errorf("got %v, rated %v, with %d solutions and %d reports", levels, ratings, len(solutions), joined)
	}
}

func TestGenerateRefusesBeforeAnyWork(t *testing.T) {
	for _, c := range []struct {
		size string
		n    int
		book.Options
		want string
	}{
		{"9", 0, book.Options{}, "1 puzzle or more"},
		{"9", 10_001, book.Options{}, "at most 10000 puzzles"},
		{"25", 6, book.Options{PerPage: 6, Trim: sixByNine}, "25×25 grids at 6 a page do not fit .* 7 pt .* would fit: 2 a page"},
		{"9", 6, book.Options{PerPage: 4, Trim: sixByNine, LargePrint: true}, "16 pt .* would fit: 2 a page, or a trim of A4, or ordinary print"},
		{"25", 1, book.Options{Trim: book.Trim{Width: 2, Height: 2}}, "would fit: a trim of A5"},
		{"9", 600, book.Options{PerPage: 1, Trim: letter, Print: true}, `at most 590 pages .* up to 5\d\d puzzles, or 2 a page`},
		{"9", 900, book.Options{PerPage: 1, Trim: sixByNine, Print: true}, "at most 828 pages"},
	} {
		b := must(book.New(c.Options))
		wantError(t, b.Generate(t.Context(), sudoku.Options{Shape: must(sudoku.ParseShape(c.size))}, 0, c.n), c.want)
		if made := len(b.Puzzles()); made > 0 {
			t.Errorf("made %d puzzles before refusing with %q", made, c.want)
		}
	}
}

func TestAdviceOnPagesIsExact(t *testing.T) {
	write := func(n int) error {
		b := must(book.New(book.Options{Print: true, PerPage: 1, Trim: letter}))
		o := sudoku.Options{Seed: "advice", Shape: must(sudoku.NewShape(2, 3))}
		if err := b.Generate(t.Context(), o, 0, n, easy, medium); err != nil {
			return err
		}
		var file bytes.Buffer
		err := b.WritePDF(t.Context(), &file)
		if err != nil && file.Len() > 0 {
			t.Error("a refused book was written")
		}
		return err
	}
	for n, step := range map[int]int{4: -1, 700: 1} {
		if testing.Short() && n > 100 {
			continue
		}
		advice := regexp.MustCompile(`would fit: \D*(\d+) puzzles`).FindStringSubmatch(fmt.Sprint(write(n)))
		if advice == nil {
			t.Fatalf("no advice for %d puzzles", n)
		}
		fitting := must(strconv.Atoi(advice[1]))
		if err := write(fitting); err != nil {
			t.Errorf("%d puzzles were to fit: %v", fitting, err)
		}
		wantError(t, write(fitting+step), "KDP prints")
	}
}

func TestTextThatCannotFitIsRefused(t *testing.T) {
	b := generate(t, must(book.New(book.Options{Title: strings.Repeat("W", 200)})), "4", 1)
	wantError(t, b.WritePDF(t.Context(), io.Discard), `"W+" does not fit a trim of A4`)
}

func TestCancelling(t *testing.T) {
	b := generate(t, must(book.New(book.Options{})), "9", 1)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, err := range []error{b.Generate(ctx, sudoku.Options{}, 0, 5), b.WritePDF(ctx, io.Discard)} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want the context's error", err)
		}
	}
}

func TestParseTrim(t *testing.T) {
	for text, want := range map[string]string{
		"a4": "A4", " A5 ": "A5", "LETTER": "Letter", "8.5x11": "Letter", "6x9": "6x9", `6" X 9"`: "6x9", "6 × 9 in": "6x9",
		"5.06x7.81": "5.06x7.81", "210x297mm": "A4", "127mm x 203.2mm": "5x8", "8,5x11": "Letter", "12,7 x 20,32 cm": "5x8",
	} {
		if got, err := book.ParseTrim(text); err != nil || got.String() != want {
			t.Errorf("ParseTrim(%q) = %v, %v, want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "6", "6x", "B5", "0x0", "-6x9", "210x297", "nanx9", "6x9x1"} {
		if got, err := book.ParseTrim(text); err == nil {
			t.Errorf("ParseTrim(%q) = %v, want an error", text, got)
		}
	}
}

func TestLanguageText(t *testing.T) {
	for text, want := range map[string]book.Language{"en": book.English, "en-GB": book.English, "ZH": book.Chinese, "zh_CN": book.Chinese} {
		got := book.Language(9)
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want {
			t.Errorf("%q gives %v, %v, want %v", text, got, err, want)
		}
	}
	wantError(t, new(book.Language).UnmarshalText([]byte("nl")), "not one of en, zh, es")
}

func FuzzParseTrim(f *testing.F) {
	f.Add("6x9")
	f.Add("170 × 240 mm")
	f.Fuzz(func(t *testing.T, text string) {
		if trim, err := book.ParseTrim(text); err == nil {
			if again, err := book.ParseTrim(trim.String()); err != nil || again.String() != trim.String() {
				t.Errorf("%q is written %v, which reads as %v, %v", text, trim, again, err)
			}
		}
	})
}

// Any title on any page gives a PDF or an error, and never a panic.
func FuzzLayout(f *testing.F) {
	f.Add("Sudoku\nשלום (2) e\u0301\u200d", 6.0, 9.0, uint8(0))
	f.Add("Tiny", 2.0, 2.0, uint8(0b1001))
	puzzle := must(sudoku.Parse("1..4.4..2..3..2."))
	f.Fuzz(func(t *testing.T, title string, width, height float64, flags uint8) {
		b, err := book.New(book.Options{
			Title: title, Trim: book.Trim{Width: width, Height: height},
			LargePrint: flags&1 != 0, Worksheet: flags&2 != 0, Print: flags&4 != 0, NameLine: flags&8 != 0, PerPage: int(flags >> 5),
		})
		if err != nil {
			return
		}
		if err := b.Add(t.Context(), puzzle); err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		if err := b.WritePDF(t.Context(), &file); (err == nil) != bytes.HasSuffix(file.Bytes(), []byte("%%EOF\n")) {
			t.Errorf("wrote %d bytes with the error %v", file.Len(), err)
		}
	})
}

func BenchmarkThousandPuzzles(b *testing.B) {
	for b.Loop() {
		volume := must(book.New(book.Options{Title: "A Thousand", Trim: sixByNine, Print: true}))
		o := sudoku.Options{Seed: "thousand", Symmetry: sudoku.Rotate180}
		if err := errors.Join(volume.Generate(b.Context(), o, 0, 1000, easy, medium, hard), volume.WritePDF(b.Context(), io.Discard)); err != nil {
			b.Fatal(err)
		}
	}
}

func TestABookIsLaidOutAgainOnceItGrows(t *testing.T) {
	pdfAfter := func(writeEarly bool) []byte {
		b := must(book.New(book.Options{LargePrint: true, Print: true, Title: "T"}))
		var file bytes.Buffer
		o := sudoku.Options{Seed: "a", Shape: must(sudoku.ParseShape("6"))}
		err := b.Generate(t.Context(), o, 0, 40, sudoku.Easy.Difficulty())
		if writeEarly {
			err = errors.Join(err, b.WritePDF(t.Context(), io.Discard))
		}
		err = errors.Join(err, b.Add(t.Context(), must(must(sudoku.NewGenerator(o)).Puzzle(t.Context(), 99)).Grid))
		if writeEarly {
			err = errors.Join(err, b.WriteCover(t.Context(), io.Discard))
		}
		if err := errors.Join(err, b.WritePDF(t.Context(), &file)); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	if !bytes.Equal(pdfAfter(true), pdfAfter(false)) {
		t.Error("an earlier PDF or cover changed the book")
	}
}

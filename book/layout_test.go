package book_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
)

func addVariants(t *testing.T, b *book.Book, n int, variants string, difficulties ...sudoku.Difficulty) *book.Book {
	t.Helper()
	for variant := range strings.SplitSeq(variants, ",") {
		o := sudoku.Options{Seed: "a", Variant: variant, Shape: must(sudoku.ParseShape("6"))}
		if err := b.Generate(t.Context(), o, 0, n, difficulties...); err != nil {
			t.Fatal(err)
		}
	}
	return b
}

func TestAtMostATenthOfThePagesAreBlankOrDividers(t *testing.T) {
	o := book.Options{Title: "T", Trim: sixByNine, Print: true}
	for name, b := range map[string]*book.Book{
		"variety": addVariants(t, must(book.New(o)), 6, "classic,killer,jigsaw,thermo,diagonal", easy, medium),
		"short":   generate(t, must(book.New(o)), "9", 45, easy, medium, hard),
		"long":    generate(t, must(book.New(o)), "9", 200, easy, medium),
	} {
		pages := render(t, b).pages()[1:]
		wasted := len(slices.DeleteFunc(slices.Clone(pages), func(p page) bool { return len(p.Words) > 20 || strings.HasPrefix(p.String(), "Contents") }))
		for i, p := range pages {
			if regexp.MustCompile(`^(Easy|Medium) Puzzles|^Answers The clues are in bold.$`).MatchString(p.String()) && i%2 == 0 {
				t.Errorf("%s: a divider is on the left, on page %d", name, i+2)
			}
		}
		if 10*wasted > len(pages) || (wasted > 2) != (name == "long") {
			t.Errorf("%s: %d of %d pages are blank or dividers", name, wasted, len(pages)+1)
		}
	}
}

// Pages past the first hundred are drawn apart from the rest, and joined to them.
func TestALongBookIsWhole(t *testing.T) {
	var drawn, total int
	b := generate(t, must(book.New(book.Options{PerPage: 1, PageProgress: func(page, pages int) { drawn, total = page, pages }})), "6", 205, easy)
	d, puzzles := render(t, b), b.Puzzles()
	pages := d.pages()
	if drawn != len(pages) || total != len(pages) {
		t.Errorf("progress ended at %d of %d, for %d pages", drawn, total, len(pages))
	}
	for i, puzzle := range puzzles {
		clues := strings.ReplaceAll(strings.Fields(puzzle.String())[0], ".", "")
		if got := strings.ReplaceAll(pages[i].String(), " ", ""); !strings.Contains(got, fmt.Sprintf("Puzzle%dEasy%sAnsweronpage", i+1, clues)) {
			t.Fatalf("page %d is %q, want the clues %s", i+1, got, clues)
		}
	}
	if links := d.run("pdftohtml", "-xml", "-stdout", "-i", "-f", "206", "-l", "206", "@"); !strings.Contains(links, `#1">`) {
		t.Error("the first answer does not lead to its puzzle")
	}
	if !bytes.Equal(d.data, render(t, b).data) {
		t.Error("writing the book again changed it")
	}
}

func TestDifferentRulesShareAPageAndAreStated(t *testing.T) {
	const stated = "Puzzle 1 .*in a cage .*Puzzle 2 .*thermometer.*Puzzle 3 .*an arrow.*Puzzle 4 .*outside a row.*Puzzle 5 .*whisper line .* marked W.*Puzzle 6 .*outlined region"
	for _, title := range []string{"", "T"} {
		b := must(book.New(book.Options{Title: title, PerPage: 6, NoAnswers: true}))
		pages := render(t, addVariants(t, b, 1, "killer,thermo,arrow,sandwich,whispers,jigsaw", easy)).pages()
		if last := pages[len(pages)-1].String(); !regexp.MustCompile(stated).MatchString(last) || title == "" && len(pages) != 1 {
			t.Errorf("the last of %d pages is %q", len(pages), last)
		}
	}
	wantPages(t, addVariants(t, must(book.New(book.Options{})), 8, "sandwich", easy), map[int]string{1: "^Every row .* outside a row", 2: "^Every row .* outside a row"})
}

func TestALessonSaysHowItsRulesDiffer(t *testing.T) {
	b := must(book.New(book.Options{Title: "T"}))
	if err := b.Generate(t.Context(), sudoku.Options{Seed: "a", Variant: "whispers"}, 0, 1, easy); err != nil {
		t.Fatal(err)
	}
	wantPages(t, b, map[int]string{4: `at least 5\. Such a line is marked W\..* In this example: .* at least 3\.`})
}

func TestVolumesCanBeToldApart(t *testing.T) {
	b := coveredBook(t, 120, book.Options{Volume: 2})
	wantPages(t, b, map[int]string{1: "^Winter Volume 2 "})
	p := renderWith(t, b.WriteCover).pages()[0]
	const fold = 9 + 5*72
	for _, face := range []string{p.text(0, 0, fold, p.Height), p.text(fold, 0, p.Width-fold, p.Height), p.text(p.Width-fold, 0, p.Width, p.Height)} {
		if !strings.Contains(face, "Volume 2") {
			t.Errorf("a face of the cover says %q", face)
		}
	}
}

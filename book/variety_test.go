package book_test

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
)

func wantPages(t *testing.T, b *book.Book, patterns map[int]string) {
	t.Helper()
	pages := render(t, b).pages()
	for number, want := range patterns {
		if got := strings.ReplaceAll(pages[number-1].String(), "\u00a0", " "); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("page %d is %q, want %q", number, got, want)
		}
	}
}

func TestEachVariantOpensWithItsRules(t *testing.T) {
	b := must(book.New(book.Options{Title: "Variety", PerPage: 1}))
	for _, variant := range []string{"thermo", "killer"} {
		if err := b.Generate(t.Context(), sudoku.Options{Seed: "a", Variant: variant}, 0, 2, easy, hard); err != nil {
			t.Fatal(err)
		}
	}
	wantPages(t, b, map[int]string{
		2:  "Thermo · Easy Puzzle 1 4 Thermo · Hard Puzzle 2 6 Killer · Easy Puzzle 3 8 Killer · Hard Puzzle 4 10",
		4:  "^Thermo .* rise along a thermometer.* An example Its solution .* 1\\. .* 2\\. ",
		8:  "^Killer .* in a cage add to its number",
		10: "^What you will need .* through an example",
	})
}

func TestEveryLanguageMakesAVarietyBook(t *testing.T) {
	for l := book.English; l <= book.Japanese; l++ {
		b, err := book.New(book.Options{Title: "T", Author: "A", Language: l, Trim: book.Trim{Width: 5, Height: 8}})
		if err != nil && (l == book.Chinese || l == book.Japanese) {
			t.Logf("no font for %v: %v", l, err)
			continue
		}
		if err := b.Generate(t.Context(), sudoku.Options{Seed: "a", Variant: "anti-knight"}, 0, 1, hard); err != nil {
			t.Fatal(err)
		}
		text := render(t, b).run("pdftotext", "@", "-")
		english := regexp.MustCompile(`knight.s move|can hold|last blank`).MatchString(text)
		if strings.Contains(text, "%!") || english != (l == book.English) {
			t.Errorf("%v:\n%s", l, text)
		}
	}
}

func TestATitledSectionTellsItsVariantsApart(t *testing.T) {
	b := must(book.New(book.Options{Title: "T"}))
	if err := b.StartSection(book.Section{Title: "Mix"}); err != nil {
		t.Fatal(err)
	}
	for _, variant := range []string{"thermo", "killer"} {
		if err := b.Generate(t.Context(), sudoku.Options{Seed: "a", Variant: variant}, 0, 1, easy); err != nil {
			t.Fatal(err)
		}
	}
	wantPages(t, b, map[int]string{2: "Mix · Thermo · Easy .* Mix · Killer · Easy"})
}

func TestACaptionWithNoSpacesStaysUnderItsGrid(t *testing.T) {
	b, err := book.New(book.Options{Language: book.Japanese, PerPage: 6, NoAnswers: true})
	if err != nil {
		t.Skip(err)
	}
	o := sudoku.Options{Seed: "a", Variant: "non-consecutive", Shape: must(sudoku.ParseShape("6"))}
	if err := b.Generate(t.Context(), o, 0, 2); err != nil {
		t.Fatal(err)
	}
	ink, paper := render(t, b).ink(1)
	if left, right := ink.Min.X, paper.Max.X-ink.Max.X; right < left-2 {
		t.Errorf("the margins are %d pt on the left, but %d on the right", left, right)
	}
}

func TestDigitStyles(t *testing.T) {
	puzzle := must(sudoku.Parse("12343412214....."))
	for style, want := range map[book.DigitStyle]string{book.Letters: "Easy A B C D C D A B B A D Answer", book.Shapes: "Easy Answer"} {
		b := must(book.New(book.Options{DigitStyle: style}))
		if err := b.Add(t.Context(), puzzle); err != nil {
			t.Fatal(err)
		}
		wantPages(t, b, map[int]string{1: want})
		wantError(t, b.Generate(t.Context(), sudoku.Options{Variant: "killer"}, 0, 1, easy), "killer need digits")
	}
	wantPages(t, generate(t, must(book.New(book.Options{DigitStyle: book.Numbers})), "12", 1), map[int]string{1: " 12 "})
}

func TestPuzzlesAndAnswersAPage(t *testing.T) {
	b := generate(t, must(book.New(book.Options{PerPage: 12, AnswersPerPage: 4})), "6", 12, easy)
	if pages := len(render(t, b).pages()); pages != 1+3 || b.Warnings() != nil {
		t.Errorf("%d pages, and %q", pages, b.Warnings())
	}
	tiny := generate(t, must(book.New(book.Options{PerPage: 6, Trim: must(book.ParseTrim("A5"))})), "16", 1)
	if w := tiny.Warnings(); len(w) != 1 || !strings.Contains(w[0], "3.2 mm") {
		t.Errorf("got %q", w)
	}
}

func TestMatterIsChecked(t *testing.T) {
	for pattern, o := range map[string]book.Options{
		"not an ISBN":       {Author: "A", ISBN: "978-0-306-40615-8"},
		"needs an author":   {Title: "T", Year: 2027},
		"four digits":       {Author: "A", Year: 27},
		"plain sheets have": {Introduction: "Hello"},
		"pages that teach":  {Teach: true},
	} {
		_, err := book.New(o)
		wantError(t, err, pattern)
	}
	must(book.New(book.Options{Author: "A", ISBN: "0-8044-2957-X"}))
}

func TestPuzzlesRiseByEffortOnRequest(t *testing.T) {
	efforts := func(o book.Options) (scores []int) {
		for _, puzzle := range generate(t, must(book.New(o)), "9", 12, easy).Puzzles() {
			scores = append(scores, must(sudoku.Tutor{}.Effort(t.Context(), puzzle)).Score)
		}
		return scores
	}
	plain, rising := efforts(book.Options{}), efforts(book.Options{ByEffort: true})
	if slices.IsSorted(plain) || !slices.Equal(rising, slices.Sorted(slices.Values(plain))) {
		t.Errorf("the efforts are %v, and on request %v", plain, rising)
	}
}

func TestACaptionHasRoomOfItsOwn(t *testing.T) {
	fill := func(perPage int) *book.Book {
		b := must(book.New(book.Options{Title: "T", Language: book.German, PerPage: perPage, Trim: must(book.ParseTrim("A5"))}))
		if err := b.Generate(t.Context(), sudoku.Options{Seed: "a", Variant: "anti-knight+non-consecutive"}, 0, 2, easy); err != nil {
			t.Fatal(err)
		}
		return b
	}
	wantError(t, fill(12).WritePDF(t.Context(), io.Discard), `9×9 anti-knight\+non-consecutive grids at 12 a page do not fit .* would fit: 6 a page`)
	// Finding the grids fails if a word lies in one, or a digit crosses its cell.
	b := fill(6)
	first := render(t, b).grids(func(heading string) int { return 9 * strings.Count(heading, "Rätsel 1 Leicht") })[0]
	if first.digits != b.Puzzles()[0].String()[:81] || !strings.HasPrefix(first.note, "Felder") {
		t.Errorf("the first grid is %+v", first)
	}
}

func TestARefusalNamesTheSectionAtFault(t *testing.T) {
	for want, s := range map[string]book.Section{
		"9×9 killer grids at 12 a page .* would fit: 4 a page in that section": {PerPage: 12},
		"would fit: shorter names for the levels":                              {LevelName: strings.Repeat("Long ", 20)},
	} {
		b := generate(t, must(book.New(book.Options{Title: "T", Trim: sixByNine})), "12", 1)
		err := errors.Join(b.StartSection(s), b.Generate(t.Context(), sudoku.Options{Seed: "a", Variant: "killer"}, 0, 1, easy))
		wantError(t, cmp.Or(err, b.WritePDF(t.Context(), io.Discard)), want)
	}
	wantError(t, must(book.New(book.Options{})).StartSection(book.Section{Title: "Monday"}), "plain sheets have no page for a section's title")
}

func TestSamuraiHasAnExampleOnASmallPage(t *testing.T) {
	b := must(book.New(book.Options{Title: "T", Trim: sixByNine}))
	if err := b.Generate(t.Context(), sudoku.Options{Seed: "a", Variant: "samurai"}, 0, 1, easy); err != nil {
		t.Fatal(err)
	}
	wantPages(t, b, map[int]string{4: `^Samurai .*Five grids share .* An example .* 1\. `})
}

func TestSpacesAtTheEndsOfLinesChangeNothing(t *testing.T) {
	pdf := func(introduction string) []byte {
		return render(t, generate(t, must(book.New(book.Options{Title: "T", Introduction: introduction})), "4", 1)).data
	}
	if !slices.Equal(pdf("One.\n\nTwo."), pdf("One.  \r\n \t\r\nTwo. ")) {
		t.Error("the books differ")
	}
}

func TestABookOfJigsawsSpeaksOfRegions(t *testing.T) {
	b := must(book.New(book.Options{Title: "T"}))
	if err := b.Generate(t.Context(), sudoku.Options{Seed: "a", Variant: "jigsaw"}, 0, 6, hard); err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(render(t, b).run("pdftotext", "@", "-")), " ")
	text = strings.Replace(text, "in place of the boxes", "", 1)
	if strings.Contains(strings.ToLower(text), "box") || !strings.Contains(text, "every outlined region") || !strings.Contains(text, "Region") {
		t.Error(text)
	}
}

func TestAFewKillersDoNotEnlargeEveryAnswer(t *testing.T) {
	b := must(book.New(book.Options{Title: "T", Trim: book.Trim{Width: 6, Height: 9}}))
	for _, variant := range []string{"thermo", "jigsaw", "killer"} {
		if err := b.Generate(t.Context(), sudoku.Options{Seed: "a", Variant: variant}, 0, 3, easy); err != nil {
			t.Fatal(err)
		}
	}
	firstSix := regexp.MustCompile(`^Answers .*Puzzle 1 .*Puzzle 6 `)
	for _, page := range render(t, b).pages() {
		if firstSix.MatchString(page.String()) {
			return
		}
	}
	t.Error("no page has the first six answers")
}

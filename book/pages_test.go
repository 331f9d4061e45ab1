package book_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
)

var (
	easy, medium, hard = sudoku.Easy.Difficulty(), sudoku.Medium.Difficulty(), sudoku.Hard.Difficulty()
	sixByNine          = book.Trim{Width: 6, Height: 9}
	letter             = book.Trim{Width: 8.5, Height: 11}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// generate adds quick puzzles of a size.
func generate(t *testing.T, b *book.Book, size string, n int, difficulties ...sudoku.Difficulty) *book.Book {
	t.Helper()
	o := sudoku.Options{Seed: "book", Shape: must(sudoku.ParseShape(size)), Symmetry: sudoku.Rotate180}
	if cells := o.Shape.Size() * o.Shape.Size(); cells > 81 {
		o.Clues = sudoku.ClueRange{Min: cells * 7 / 10, Max: cells * 8 / 10}
	}
	if err := b.Generate(t.Context(), o, 0, n, difficulties...); err != nil {
		t.Fatal(err)
	}
	return b
}

// checkPages compares the printed grids with the book's puzzles, and follows every page reference.
func checkPages(t *testing.T, b *book.Book, o book.Options) document {
	t.Helper()
	d, puzzles := render(t, b), b.Puzzles()
	grids := d.grids(func(heading string) int {
		var number int
		if _, err := fmt.Sscanf(heading, "Puzzle %d", &number); err != nil {
			return 0
		}
		return puzzles[number-1].Size()
	})
	want := 2 * len(puzzles)
	if o.NoAnswers {
		want = len(puzzles)
	}
	if len(grids) != want {
		t.Fatalf("%d grids are printed, want %d", len(grids), want)
	}
	cells := func(g sudoku.Grid) string { return strings.Fields(g.String())[0] }
	onPage := map[int]int{}
	for i, puzzle := range puzzles {
		printed, level := grids[i], must(sudoku.Rate(t.Context(), puzzle)).Level
		onPage[printed.page]++
		if heading := fmt.Sprintf("Puzzle %d %v", i+1, level); !strings.EqualFold(printed.heading, heading) || printed.digits != cells(puzzle) {
			t.Errorf("printed %q %s, want %q %v", printed.heading, printed.digits, heading, puzzle)
		}
		if o.NoAnswers {
			continue
		}
		answer, solution := grids[len(puzzles)+i], must(sudoku.Solve(t.Context(), puzzle))
		heading := fmt.Sprintf("Puzzle %d", i+1)
		if answer.digits != cells(solution) || answer.heading != heading && answer.heading != fmt.Sprintf("%s page %d", heading, printed.page) {
			t.Errorf("answer %d is %q %s, want %v from page %d", i+1, answer.heading, answer.digits, solution, printed.page)
		}
		if want := fmt.Sprintf("Answer on page %d", answer.page); printed.note != want {
			t.Errorf("puzzle %d says %q, want %q", i+1, printed.note, want)
		}
	}
	if got := onPage[grids[0].page]; o.PerPage != 0 && got != o.PerPage {
		t.Errorf("the first page has %d puzzles, want %d", got, o.PerPage)
	}
	return d
}

func TestPagesHoldThePuzzlesAndTheirAnswers(t *testing.T) {
	if testing.Short() {
		t.Skip("makes many books")
	}
	for _, c := range []struct {
		size string
		n    int
		book.Options
	}{
		{"6", 13, book.Options{NameLine: true}},
		{"9", 7, book.Options{PerPage: 6, Trim: book.Trim{Width: 5, Height: 8}}},
		{"9", 5, book.Options{PerPage: 4, NoAnswers: true}},
		{"9", 3, book.Options{PerPage: 2, Trim: book.Trim{Width: 11, Height: 8.5}}},
		{"9", 3, book.Options{PerPage: 1, Title: "Large", LargePrint: true, Trim: sixByNine}},
		{"4", 7, book.Options{PerPage: 6, LargePrint: true, Title: "Class 3", Worksheet: true, NameLine: true}},
		{"3x2", 2, book.Options{}},
		{"12", 2, book.Options{Title: "Twelve"}},
		{"16", 2, book.Options{LargePrint: true}},
		{"25", 1, book.Options{Trim: sixByNine}},
	} {
		t.Run(c.size, func(t *testing.T) {
			d := checkPages(t, generate(t, must(book.New(c.Options)), c.size, c.n), c.Options)
			least := 7.0
			if c.LargePrint {
				least = 16
			}
			if size, width := d.least("Tf"), d.least("w"); size < least || width < 0.75 {
				t.Errorf("there is text of %g pt and a line of %g pt", size, width)
			}
		})
	}
}

func TestBookHasItsPartsInOrder(t *testing.T) {
	o := book.Options{Title: "Mixed Bag", Subtitle: "7 puzzles", Author: "The Club", Year: 2027, ISBN: "978-0-306-40615-7",
		Introduction: "Hello.\r\n\r\n<b>Begin.", AlsoBy: "Volume 0", LevelNames: map[sudoku.Level]string{sudoku.Hard: "Tough"}}
	b := generate(t, generate(t, must(book.New(o)), "9", 5, hard, easy), "6", 2, easy)
	pages := render(t, b).pages()
	for i, want := range []string{
		"^Mixed Bag 7 puzzles The Club$",
		"^Mixed Bag © 2027 The Club All rights reserved. ISBN 978-0-306-40615-7$",
		"Introduction 4 How to play 5 6×6 Easy Puzzles 1–2 6 9×9 Easy Puzzles 3–5 7 9×9 Tough Puzzles 6–7 8 Answers 10 Also by this author 12$",
		"Introduction 4 Hello. <b>Begin.$",
		`How to play .*digits 1 to\s*6\. .*digits 1 to\s*9\.`,
		"^6×6 Easy Scanning .* 6 Puzzle 1 ", "^9×9 Easy .* 7 Puzzle 3 ",
		"^What you will need .* through an example", "^9×9 Tough .* 9 Puzzle 6 Tough",
		"^Answers The clues are in bold.* 10 Puzzle 1 ", "^Answers .* 11 Puzzle 3 ", "^Also by this author .* Volume 0$",
	} {
		if got := strings.ReplaceAll(pages[i].String(), "\u00a0", " "); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("page %d is %q, want %q", i+1, got, want)
		}
	}
}

func TestSheetsAreJustPuzzlesAndAnswers(t *testing.T) {
	pages := render(t, generate(t, must(book.New(book.Options{NameLine: true})), "6", 12)).pages()
	if len(pages) != 3 || math.Abs(pages[0].Width-595.28) > 0.01 || math.Abs(pages[0].Height-841.89) > 0.01 {
		t.Fatalf("got %d pages of %g by %g, want 3 of A4", len(pages), pages[0].Width, pages[0].Height)
	}
	for i, want := range []string{"Name Date ", "Name Date ", "Answers "} {
		if got := pages[i].String(); !strings.HasPrefix(got, want) {
			t.Errorf("page %d is %q, want it to start %q", i+1, got, want)
		}
	}
}

func TestAnswersHaveTheirCluesInBold(t *testing.T) {
	b := generate(t, must(book.New(book.Options{})), "9", 1)
	text := render(t, b).run("pdftohtml", "-xml", "-stdout", "-i", "-f", "2", "@")
	var bold string
	for _, match := range regexp.MustCompile(`<b>([\d ]+)</b>`).FindAllStringSubmatch(text, -1) {
		bold += strings.ReplaceAll(match[1], " ", "")
	}
	if clues := strings.ReplaceAll(b.Puzzles()[0].String(), ".", ""); bold != clues {
		t.Errorf("the bold digits are %s, want %s", bold, clues)
	}
}

func TestLinksAndBookmarks(t *testing.T) {
	d := render(t, generate(t, must(book.New(book.Options{Title: "Linked", Author: "Us", PerPage: 1})), "9", 2, easy))
	text := d.run("pdftohtml", "-xml", "-stdout", "-i", "@")
	for _, want := range []string{
		`#7">Answer on page 7<`, `#5">(<b>)?Puzzle 1<`, `#6">(<b>)?Puzzle 2<`, `#5">(<b>)?Easy<`,
		`<item page="4">How to play</item>\s*<item page="5">Easy</item>\s*<item page="7">Answers</item>`,
	} {
		if !regexp.MustCompile(want).MatchString(text) {
			t.Errorf("nothing matches %s", want)
		}
	}
	if info := d.run("pdfinfo", "@"); !regexp.MustCompile(`Title: +Linked\nAuthor: +Us\n`).MatchString(info) {
		t.Errorf("pdfinfo says:\n%s", info)
	}
}

func TestPrintFollowsKDP(t *testing.T) {
	o := book.Options{Title: "Winter Sudoku", Trim: sixByNine, Print: true}
	d := checkPages(t, generate(t, must(book.New(o)), "9", 21, easy, medium, hard), o)
	pages := d.pages()
	if len(pages) < 24 || len(pages)%2 != 0 || pages[0].Width != 432 || pages[0].Height != 648 {
		t.Errorf("got %d pages of %g by %g", len(pages), pages[0].Width, pages[0].Height)
	}
	fonts := strings.Split(strings.TrimSpace(d.run("pdffonts", "@")), "\n")[2:]
	if len(fonts) == 0 || slices.ContainsFunc(fonts, func(font string) bool { return !strings.Contains(font, "Identity-H       yes") }) {
		t.Errorf("not all fonts are embedded: %q", fonts)
	}
	if found := regexp.MustCompile(`/(Annots|Outlines|Metadata|Title|Author|Producer|Creator|CreationDate|ModDate)\b`).Find(d.data); found != nil {
		t.Errorf("the file has %s", found)
	}
}

func TestPrintMargins(t *testing.T) {
	if testing.Short() {
		t.Skip("makes thick books")
	}
	for _, c := range []struct {
		size         string
		n            int
		trim         book.Trim
		large        bool
		fewest, most int
		inside       int // points
	}{
		{"6", 100, sixByNine, false, 24, 150, 27},
		{"6", 150, sixByNine, false, 151, 300, 36},
		{"6", 300, sixByNine, false, 301, 500, 45},
		{"6", 500, sixByNine, false, 501, 700, 54},
		{"6", 700, sixByNine, false, 701, 828, 63},
		{"25", 8, letter, true, 24, 150, 27}, // fits only within the tightest margins
	} {
		o := book.Options{Trim: c.trim, Print: true, PerPage: 1, LargePrint: c.large}
		d := render(t, generate(t, must(book.New(o)), c.size, c.n, easy))
		var pages int
		if _, err := fmt.Sscanf(regexp.MustCompile(`Pages: +\d+`).FindString(d.run("pdfinfo", "@")), "Pages: %d", &pages); err != nil || pages < c.fewest || pages > c.most {
			t.Fatalf("%d puzzles take %d pages, want %d to %d", c.n, pages, c.fewest, c.most)
		}
		for _, number := range []int{8, 9, pages - 2, pages - 1} {
			const outside = 18
			ink, paper := d.ink(number)
			allowed := image.Rect(c.inside, outside, paper.Dx()-outside, paper.Dy()-outside)
			if number%2 == 0 {
				allowed = allowed.Sub(image.Pt(c.inside-outside, 0))
			}
			if ink.Empty() || !ink.In(allowed) {
				t.Errorf("page %d of %d has ink in %v, want it within %v", number, pages, ink, allowed)
			}
		}
	}
}

// The hash is of the pages' operators, since compression may change with the release of Go.
func TestSameInputGivesSameBytes(t *testing.T) {
	build := func(threads int) document {
		b := must(book.New(book.Options{Title: "Winter Sudoku", Trim: sixByNine}))
		o := sudoku.Options{Seed: "winter", Symmetry: sudoku.Rotate180, Threads: threads}
		if err := b.Generate(t.Context(), o, 0, 9, easy, medium, hard); err != nil {
			t.Fatal(err)
		}
		first := render(t, b)
		if !bytes.Equal(first.data, render(t, b).data) {
			t.Error("writing a book again changed it")
		}
		return first
	}
	d := build(1)
	if !bytes.Equal(d.data, build(3).data) {
		t.Error("two books from one seed differ")
	}
	const want = "1e72e0e615947c6ef49cdd6704acbf5e270e1eb9bb4e866c02e0540b3c7db0c2"
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(d.contents(), "")))); got != want {
		t.Errorf("the pages hash to %s, want %s", got, want)
	}
}

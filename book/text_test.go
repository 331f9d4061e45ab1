package book_test

import (
	"os"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationserifregular"

	"sudoku.example/sudoku.git/book"
)

func TestTitlesStayText(t *testing.T) {
	for _, title := range []string{`a(b \c) {nb} <i> %d /Title`, "Żółć, Судоку, Ωμέγα", "Official affine waffles"} {
		d := render(t, generate(t, must(book.New(book.Options{Title: title})), "4", 1))
		if got := d.pages()[0].String(); got != title+" 1 puzzle" {
			t.Errorf("the title page is %q, want %q", got, title)
		}
	}
}

func TestChinese(t *testing.T) {
	if testing.Short() {
		t.Skip("reads large fonts")
	}
	const title = "数独练习𠮷" // the last is above U+FFFF
	b, err := book.New(book.Options{Title: title, Language: book.Chinese})
	if err != nil && os.Getenv("SUDOKU_TEST_ALL") == "" {
		t.Skipf("needs a font such as Noto Sans CJK: %v", err)
	} else if err != nil {
		t.Fatal(err)
	}
	d := render(t, generate(t, b, "9", 2, easy))
	pages := d.pages()
	for i, want := range []string{title, "目录", "玩法介绍", "答案见第5页", "第2题"} {
		if got := strings.ReplaceAll(pages[i].String(), " ", ""); !strings.Contains(got, want) {
			t.Errorf("page %d is %q, want %q in it", i+1, got, want)
		}
	}
	// Five characters of 55 pt are wider than anything else on the page.
	if ink, _ := d.ink(1); ink.Dx() < 250 {
		t.Errorf("the title is only %d pt wide", ink.Dx())
	}
	if info := d.run("pdfinfo", "-enc", "UTF-8", "@"); !strings.Contains(info, title) {
		t.Errorf("pdfinfo says:\n%s", info)
	}
}

func TestOwnFont(t *testing.T) {
	b := must(book.New(book.Options{Title: "Serif", Font: liberationserifregular.TTF}))
	fonts := render(t, generate(t, b, "4", 1)).run("pdffonts", "@")
	if !strings.Contains(fonts, "liberationserif") || !strings.Contains(fonts, "liberationsans-bold") {
		t.Errorf("want the given font for words and the built-in one for digits, got:\n%s", fonts)
	}
}

func TestLongWorksheetTitleWraps(t *testing.T) {
	o := book.Options{Title: "Sudoku for the long winter evenings", Author: "Class 3", Worksheet: true, LargePrint: true, Trim: sixByNine}
	for _, p := range checkPages(t, generate(t, must(book.New(o)), "9", 2), o).pages()[:2] {
		if !strings.HasPrefix(p.String(), o.Title+" · Class 3 ") {
			t.Errorf("a sheet is %q", p)
		}
	}
}

func TestAClassicSheetStatesTheRulesOnlyForAClass(t *testing.T) {
	for _, nameLine := range []bool{false, true} {
		o := book.Options{NameLine: nameLine}
		sheet := checkPages(t, generate(t, must(book.New(o)), "6", 2), o).pages()[0].String()
		if strings.Contains(sheet, "So does every box.") != nameLine {
			t.Errorf("with NameLine %v, a sheet is %q", nameLine, sheet)
		}
	}
}

func TestLongTitleWraps(t *testing.T) {
	title := strings.TrimSpace(strings.Repeat("Very long title ", 12))
	d := render(t, generate(t, must(book.New(book.Options{Title: title, Subtitle: "One\nTwo", Trim: sixByNine})), "4", 1))
	if got := d.pages()[0].String(); got != title+" One Two 1 puzzle" {
		t.Errorf("the title page is %q", got)
	}
	if ink, paper := d.ink(1); !ink.In(paper.Inset(18)) {
		t.Errorf("the title reaches %v", ink)
	}
}

package book_test

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/internal/corpus"
)

// document is a finished PDF, which the tests see through poppler as a reader would.
type document struct {
	t    *testing.T
	data []byte
	path string
}

func render(t *testing.T, b *book.Book) document {
	t.Helper()
	return renderWith(t, b.WritePDF)
}

func renderWith(t *testing.T, write func(context.Context, io.Writer) error) document {
	t.Helper()
	var file bytes.Buffer
	if err := write(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	d := document{t, file.Bytes(), filepath.Join(t.TempDir(), "book.pdf")}
	if err := os.WriteFile(d.path, d.data, 0o600); err != nil {
		t.Fatal(err)
	}
	return d
}

// run calls a poppler program, with @ for the file. Any complaint from it fails the test.
func (d document) run(program string, args ...string) string {
	d.t.Helper()
	if testing.Short() {
		d.t.Skip("runs poppler")
	}
	args[slices.Index(args, "@")] = d.path
	const blankPage = "no word list"
	var complaints bytes.Buffer
	cmd := exec.CommandContext(d.t.Context(), corpus.Program(d.t, program), args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || strings.TrimSpace(strings.ReplaceAll(complaints.String(), blankPage, "")) != "" {
		d.t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return strings.ReplaceAll(string(out), "\r\n", "\n")
}

type word struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
}

type page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []word  `xml:"word"`
}

func (d document) pages() []page {
	d.t.Helper()
	var html struct {
		Pages []page `xml:"page"`
	}
	_, body, _ := strings.Cut(d.run("pdftotext", "-enc", "UTF-8", "-raw", "-bbox", "@", "-"), "<body>")
	if err := xml.Unmarshal([]byte(body), &html); err != nil {
		d.t.Fatal(err)
	}
	return html.Pages
}

// text returns the words whose centres are in a rectangle.
func (p page) text(left, top, right, bottom float64) string {
	var words []string
	for _, w := range p.Words {
		if x, y := (w.Left+w.Right)/2, (w.Top+w.Bottom)/2; left <= x && x < right && top <= y && y < bottom {
			words = append(words, w.Text)
		}
	}
	return strings.Join(words, " ")
}

func (p page) String() string { return p.text(0, 0, p.Width, p.Height) }

// contents returns the drawing operators of each page.
func (d document) contents() (pages []string) {
	d.t.Helper()
	start := regexp.MustCompile(`/Contents \d+ 0 R>>\nendobj\n\d+ 0 obj\n<<[^>]*>>\nstream\n`)
	for _, at := range start.FindAllIndex(d.data, -1) {
		reader, err := zlib.NewReader(bytes.NewReader(d.data[at[1]:]))
		if err != nil {
			d.t.Fatal(err)
		}
		content, err := io.ReadAll(reader)
		if err != nil {
			d.t.Fatal(err)
		}
		pages = append(pages, string(content))
	}
	return pages
}

// least returns the smallest number that an operator is given, such as Tf for the size of text.
func (d document) least(operator string) float64 {
	d.t.Helper()
	var values []float64
	for _, content := range d.contents() {
		var current float64 // a page starts with a default that may never be used
		for line := range strings.Lines(content) {
			fields := strings.Fields(line)
			if i := slices.Index(fields, operator); i > 0 {
				current, _ = strconv.ParseFloat(fields[i-1], 64)
			} else if operator == "Tf" && strings.HasSuffix(line, "Tj ET\n") || operator == "w" && strings.HasSuffix(line, " S\n") {
				values = append(values, current)
			}
		}
	}
	if len(values) == 0 {
		d.t.Fatalf("nothing is drawn with %s", operator)
	}
	return slices.Min(values)
}

// printedGrid is a grid as it stands on a page.
type printedGrid struct {
	page                   int
	heading, note, digits  string
	left, top, right, foot float64
}

// grids finds each frame, and reads what poppler sees in, above and below it.
func (d document) grids(sizeOf func(heading string) int) (grids []printedGrid) {
	d.t.Helper()
	frame := regexp.MustCompile(`(?m)^(\S+) (\S+) (\S+) \S+ re S$`)
	pages := d.pages()
	for i, content := range d.contents() {
		for _, match := range frame.FindAllStringSubmatch(content, -1) {
			var x, y, side float64
			if _, err := fmt.Sscan(match[0], &x, &y, &side); err != nil {
				d.t.Fatal(err)
			}
			p := pages[i]
			y = p.Height - y
			g := printedGrid{page: i + 1, left: x, top: y, right: x + side, foot: y + side}
			g.heading, g.note = p.nearest(g, y, -1), p.nearest(g, g.foot, 1)
			size := sizeOf(g.heading)
			if size == 0 {
				continue
			}
			cells, cell := []byte(strings.Repeat(".", size*size)), side/float64(size)
			for _, w := range p.Words {
				col, row := math.Floor(((w.Left+w.Right)/2-x)/cell), math.Floor(((w.Top+w.Bottom)/2-y)/cell)
				if min(row, col) < 0 || max(row, col) >= float64(size) {
					continue
				}
				k := int(row)*size + int(col)
				if cells[k] != '.' || len(w.Text) != 1 || w.Left < x+col*cell || w.Right > x+(col+1)*cell {
					d.t.Fatalf("page %d: %q is not alone in a cell", i+1, w.Text)
				}
				cells[k] = w.Text[0]
			}
			g.digits = string(cells)
			grids = append(grids, g)
		}
	}
	return grids
}

// nearest returns the first line of text beyond an edge of a grid, going up (-1) or down (1).
func (p page) nearest(g printedGrid, edge, direction float64) string {
	distance := math.Inf(1)
	for _, w := range p.Words {
		if beyond := ((w.Top+w.Bottom)/2 - edge) * direction; beyond > 0 && w.Right > g.left && w.Left < g.right {
			distance = min(distance, beyond)
		}
	}
	y := edge + direction*distance
	return p.text(g.left-2, y-3, g.right+2, y+3)
}

// ink returns the bounds of all that a page shows, in points, and the page's own.
func (d document) ink(number int) (ink, paper image.Rectangle) {
	d.t.Helper()
	n := strconv.Itoa(number)
	picture := d.run("pdftoppm", "-gray", "-r", "72", "-f", n, "-l", n, "@")
	if _, err := fmt.Sscanf(picture, "P5\n%d %d", &paper.Max.X, &paper.Max.Y); err != nil {
		d.t.Fatal(err)
	}
	pixels := picture[strings.Index(picture, "255\n")+4:]
	for i := range len(pixels) {
		if x, y := i%paper.Dx(), i/paper.Dx(); pixels[i] != 0xff {
			ink = ink.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return ink, paper
}

package rule_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

func numbersIn(text string) (numbers []int) {
	for _, word := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
		n, _ := strconv.Atoi(word)
		numbers = append(numbers, n)
	}
	return numbers
}

// numbersAfter returns those that a pattern's one group holds.
func numbersAfter(pattern, text string) []int {
	if match := regexp.MustCompile(pattern).FindStringSubmatch(text); match != nil {
		return numbersIn(match[1])
	}
	return nil
}

// boardOf reads the basic rules. A jigsaw has no boxes to state, so it gets the usual ones.
func boardOf(paragraph string) board.Board {
	if spans := numbersAfter(`overlap: ([^.]*)`, paragraph); spans != nil {
		return board.Overlapping()[slices.IndexFunc(board.Overlapping(), func(b board.Board) bool {
			return slices.EqualFunc(b.Grids(), slices.Collect(slices.Chunk(spans, 4)), func(g board.Grid, span []int) bool {
				return slices.Equal(span, numbersIn(b.Name(g.Cells[0], g.Cells[80])))
			})
		})]
	}
	if box := numbersAfter(`A box is (.*) columns`, paragraph); box != nil {
		return board.Board{BoxRows: box[0], BoxCols: box[1]}
	}
	shape, _ := sudoku.ParseShape(strconv.Itoa(numbersAfter(`digits 1 to (\d+)`, paragraph)[0]))
	return variant.BoardOf(shape)
}

// rebuild makes a puzzle from nothing but its prompt.
func rebuild(prompt string) (sudoku.Grid, error) {
	paragraphs := strings.Split(prompt, "\n\n")
	set := rule.Set{Board: boardOf(paragraphs[0])}
	for _, paragraph := range paragraphs[1 : len(paragraphs)-2] {
		i := slices.IndexFunc(rule.KindNames(), func(name string) bool { return strings.HasPrefix(paragraph, rule.Title(name)+": ") })
		if i < 0 {
			continue
		}
		_, figures, _ := strings.Cut(paragraph, "\n")
		for figure := range strings.SplitSeq(figures, ";") {
			r := rule.Rule{Kind: rule.KindNames()[i], Value: append(numbersAfter(`number (\d+)`, figure), 0)[0], Values: numbersAfter(`list (.*)`, figure)}
			for name := range slices.Chunk(numbersAfter(`^([^(]*)`, figure), 2) {
				cell, _ := set.CellAt(name[0]-1, name[1]-1)
				r.Cells = append(r.Cells, cell)
			}
			switch r.Kind {
			case "diagonal", "anti-diagonal":
				r.Cells = r.Cells[:1]
			case "candidates":
				for ; len(r.Values) > 0; r.Values = r.Values[1:] {
					r.Value |= 1 << (r.Values[0] - 1)
				}
			}
			set.Rules = append(set.Rules, r)
		}
	}
	shape, err := variant.ShapeOf(set)
	if err != nil {
		return sudoku.Grid{}, err
	}
	_, rows, _ := strings.Cut(paragraphs[len(paragraphs)-2], "\n")
	var digits []uint8
	for _, word := range strings.Fields(rows) {
		digits = append(digits, uint8(append(numbersIn(word), 0)[0]))
	}
	return sudoku.NewGrid(shape, digits)
}

func checkPrompt(t *testing.T, g sudoku.Grid) {
	t.Helper()
	prompt := variant.SetOf(g.Shape()).Prompt(g.Digits())
	if again, err := rebuild(prompt); again != g {
		t.Errorf("%v is rebuilt as %v (%v) from:\n%s", g, again, err, prompt)
	}
}

func TestAPromptHoldsAnyBoard(t *testing.T) {
	names := []string{"4", "2x3", "3x2", "9", "4x3", "25"}
	for _, b := range board.Overlapping() {
		names = append(names, b.String())
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			c := kindCheck{T: t}
			shape, err := sudoku.ParseShape(name)
			c.must(err)
			b := variant.BoardOf(shape)
			cells := make([]uint8, b.Cells())
			for i := range cells {
				cells[i] = uint8(random.IntN(b.Size() + 1))
			}
			g, err := sudoku.NewGrid(shape, board.Spread(b, cells))
			c.must(err)
			checkPrompt(t, g)
		})
	}
}

// A prompt has no picture, and a bare list of numbers says nothing.
func TestEveryKindHasWordsForAPrompt(t *testing.T) {
	needsPicture := regexp.MustCompile(`circle|shaded|bulb|outside|small|letter|grey|thick|framed|“`)
	for _, kind := range rule.Kinds() {
		if kind.TakesValues && !strings.Contains(kind.Listed+kind.ListedValue, "list") {
			t.Errorf("%s does not say what its list means", kind.Name)
		}
		if words := fmt.Sprint(kind.About, kind.Phrasings); kind.Listed == "" && kind.Name != "negative-xv" && needsPicture.MatchString(words) {
			t.Errorf("%s speaks of a picture, so it needs Listed: %s", kind.Name, kind.About)
		}
	}
}

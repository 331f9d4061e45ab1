package rule

import (
	"slices"
	"strconv"
	"strings"
)

// Look is the sort of figure that a setter has drawn, in a link that holds no rule for it.
type Look string

// The looks, each named as a message names it.
const (
	PlainLine    Look = "lines"
	BulbLine     Look = "lines with bulbs" // its cells run from the bulb
	EndedLine    Look = "lines with marked ends"
	ArrowLine    Look = "arrows" // its cells run from the circle or pill
	DashedCage   Look = "cages"
	ShadedArea   Look = "shaded areas"
	CellCircle   Look = "circles"
	CellSquare   Look = "squares"
	EdgeMark     Look = "marks on edges"
	CornerMark   Look = "marks on corners"
	SideClue     Look = "clues outside" // its cells run from the clue
	DiagonalClue Look = "clues on diagonals"
	// NoFigure is for a rule that holds everywhere, which only the prose states.
	NoFigure Look = "prose"
)

// Figure is one drawn thing, with the cells that it lies on or points along.
type Figure struct {
	Cells []int
	Text  string
	Color string // its usual name, such as "white", if it has one
	Head  int    // the cells of an arrow's pill, or 0
}

// Drawn is a way in which setters show a kind with figures and prose alone.
type Drawn struct {
	Look Look
	// Words is a regular expression that is found in a sentence about such figures, in lower case.
	// A # stands for a number, which Read gets.
	Words string
	// Read returns the rules of all the figures of one look and color, or nil if they cannot show this kind.
	Read func(b Board, figures []Figure, number int) []Rule
}

// eachFigure makes a Read of one that takes a figure at a time, and reports whether it fits.
func eachFigure(read func(b Board, f Figure, number int) (Rule, bool)) func(Board, []Figure, int) []Rule {
	return func(b Board, figures []Figure, number int) (rules []Rule) {
		for _, f := range figures {
			r, ok := read(b, f, number)
			if !ok {
				return nil
			}
			rules = append(rules, r)
		}
		return rules
	}
}

// drawnBare reads figures with no text. Their value is the number in the prose, if any.
func drawnBare(b Board, figures []Figure, number int) []Rule {
	return eachFigure(func(_ Board, f Figure, _ int) (Rule, bool) {
		return Rule{Cells: f.Cells, Value: number}, f.Text == "" && f.Head == 0
	})(b, figures, number)
}

// drawnValue reads figures whose text is their value.
func drawnValue(b Board, figures []Figure, _ int) []Rule {
	return eachFigure(func(_ Board, f Figure, _ int) (Rule, bool) {
		value, err := strconv.Atoi(f.Text)
		return Rule{Cells: f.Cells, Value: value}, err == nil
	})(b, figures, 0)
}

// drawnDigits reads figures whose text lists their Values.
func drawnDigits(b Board, figures []Figure, _ int) []Rule {
	return eachFigure(func(_ Board, f Figure, _ int) (Rule, bool) {
		digits := digitsIn(f.Text)
		return Rule{Cells: f.Cells, Values: digits}, digits != nil
	})(b, figures, 0)
}

// drawnInCells reads a rule for each cell of the figures.
func drawnInCells(_ Board, figures []Figure, _ int) (rules []Rule) {
	for _, cell := range cellsOfFigures(figures) {
		rules = append(rules, Rule{Cells: []int{cell}})
	}
	return rules
}

func cellsOfFigures(figures []Figure) (cells []int) {
	for _, f := range figures {
		cells = slices.Concat(cells, f.Cells)
	}
	return cells
}

// stated is the Read of a rule that has no figure.
func stated(Board, []Figure, int) []Rule { return []Rule{{}} }

// digitsIn reads a text such as "1223" or "1, 2", or returns nil.
func digitsIn(text string) (digits []int) {
	for _, c := range text {
		switch {
		case '0' <= c && c <= '9':
			digits = append(digits, int(c-'0'))
		case !strings.ContainsRune(" ,\n", c):
			return nil
		}
	}
	return digits
}

// OwnRules gives a kind's name to the rules that one of its readers left without any.
func (k *Kind) OwnRules(rules []Rule) []Rule {
	for i := range rules {
		if rules[i].Kind == "" {
			rules[i].Kind = k.Name
		}
	}
	return rules
}

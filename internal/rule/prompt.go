package rule

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// PromptStart opens every prompt.
const PromptStart = "Solve this Sudoku. Cells are named by row and column"

// Prompt states a puzzle in plain words, for a reader who has no picture. It takes a digit or 0 for
// each place. Digits above 9 are written as numbers, since rules add and compare them.
func (s Set) Prompt(places []uint8) string {
	var text strings.Builder
	text.WriteString(PromptStart + ", so r1c2 is in the top row and the second column.\n" + s.basicRules() + "\n")
	if slices.ContainsFunc(s.Rules, func(r Rule) bool { return len(r.Cells) > 0 }) {
		text.WriteString("\nThese rules apply too. Under a rule are its figures, with semicolons between them. The cells of a line are in order.\n")
	} else if len(s.Rules) > 0 {
		text.WriteString("\nThese rules apply too.\n")
	}
	for _, kind := range s.Kinds() {
		text.WriteString("\n" + Title(kind.Name) + ": " + s.listedSentence(kind) + "\n")
		if figures := s.listFigures(kind); figures != "" {
			text.WriteString(figures + "\n")
		}
	}
	key, form := "", fmt.Sprintf("%d rows of %[1]d numbers", s.Size())
	if !s.IsSingle() {
		key, form = " and # for a place that is in no grid", fmt.Sprintf("%d rows laid out as above", s.Rows())
	}
	text.WriteString("\nThe puzzle, with . for a blank" + key + ":\n")
	for place, digit := range places {
		symbol := strconv.Itoa(int(digit))
		if _, isCell := s.CellAt(place/s.Cols(), place%s.Cols()); !isCell {
			symbol = "#"
		} else if digit == 0 {
			symbol = "."
		}
		if text.WriteString(symbol); (place+1)%s.Cols() == 0 {
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
	}
	text.WriteString("\nEnd your reply with the whole solved grid between <answer> and </answer>, as " + form + ", with spaces between the numbers.")
	return text.String()
}

func (s Set) basicRules() string {
	houses := fmt.Sprintf("row, column and box holds each digit once. A box is %d rows by %d columns.", s.BoxRows, s.BoxCols)
	if s.Uses(jigsaw) || min(s.BoxRows, s.BoxCols) == 1 {
		houses = "row and column holds each digit once."
	}
	if s.IsSingle() {
		return fmt.Sprintf("Fill the %d×%[1]d grid with the digits 1 to %[1]d, so that each %s", s.Size(), houses)
	}
	var spans []string
	for _, g := range s.Grids() {
		spans = append(spans, s.Name(g.Cells[0])+" to "+s.Name(g.Cells[len(g.Cells)-1]))
	}
	return fmt.Sprintf("The board is %d grids that overlap: %s. A cell that they share belongs to each of them.\n"+
		"Fill each %d×%[3]d grid with the digits 1 to %[3]d, so that within it each %s", len(spans), strings.Join(spans, ", "), s.Size(), houses)
}

func (s Set) listedSentence(kind *Kind) string {
	sentence, rules := cmp.Or(kind.Listed, s.Sentence(kind).String()), s.Of(kind.Name)
	if kind.Listed == "" && strings.Contains(s.Sentence(kind).Detail, symbolOf(10)) {
		sentence += " Here A is 10, B is 11, and so on."
	}
	if kind.ListedValue != "" && slices.ContainsFunc(rules, func(r Rule) bool { return r.Value != 0 }) {
		sentence += " " + kind.ListedValue
	}
	if slices.ContainsFunc(rules, func(r Rule) bool { return len(r.Cells) > 2 && r.Cells[0] == r.Cells[len(r.Cells)-1] }) && kind.Tag != "" {
		sentence += " A line that ends on its first cell is a loop."
	}
	return sentence
}

// listFigures gives each rule's cells and numbers, as in "r1c1 r1c2 (number 7); r2c2 r2c3 (list 1 4)".
// They take one line, so that a prompt has few enough lines to be a field of CSV.
func (s Set) listFigures(kind *Kind) string {
	var figures []string
	for _, r := range s.Of(kind.Name) {
		if kind.ListedAs != nil {
			r = kind.ListedAs(s.Board, r)
		}
		figure := s.Name(r.Cells...)
		if r.Value != 0 || kind.Outside && !kind.TakesValues { // a clue outside may be 0
			figure += " (number " + strconv.Itoa(r.Value) + ")"
		}
		if len(r.Values) > 0 {
			figure += " (list " + strings.Trim(fmt.Sprint(r.Values), "[]") + ")"
		}
		figures = append(figures, figure)
	}
	return strings.Join(figures, "; ")
}

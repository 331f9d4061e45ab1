package format

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
)

// This file reads our own line for a variant, which [sudoku.Parse] describes.

func init() {
	registerLine(containing(rule.Separator), (*decoder).fromVariantLine)
}

var (
	// cellsAndRules matches a word that runs into rules, and those up to the next separator but "=".
	cellsAndRules = pattern("([^~\\s,;:#|/=\"'`()\\[\\]{}]{16,})(~[^\\s,;:#|/\"'`()\\[\\]{}]*)")
	oneRule       = pattern(`(?i)~([a-z-]+)(?:=\d+)?(@r\d+c\d+)?`)
	// onlyRuleParts matches text that is nothing but cells and rules, such as ",r1c3,r1c4" or " odd@r5c5".
	onlyRuleParts = pattern(`(?i)^(?:[\s,;:/|]*(?:[a-z][a-z\d=_-]*@)?r\d+c\d+(?:=\d+)?)+[\s,;]*$`)
)

func isVariantLine(text string) bool {
	return strings.Contains(text, rule.Separator) && cellsAndRules().MatchString(text) && strayRule(text) != nil
}

// findCellsAndRules returns the first match of cellsAndRules. It spares the usual line, which has nothing else, that slow search.
func findCellsAndRules(line string) []int {
	end := strings.Index(line, rule.Separator)
	isBare := end >= 16
	for i := 0; isBare && i < len(line); i++ {
		c := line[i]
		isBare = ' ' < c && c < utf8.RuneSelf && (!isSeparator[c] || c == '=' && i > end)
	}
	if isBare {
		return []int{0, len(line), 0, end, end, len(line)}
	}
	return cellsAndRules().FindStringSubmatchIndex(line)
}

func (d *decoder) fromVariantLine(line string) (Record, bool) {
	at := findCellsAndRules(line)
	if at == nil {
		return refuseStrayRule(line)
	}
	before, cells, rules, after := line[:at[2]], line[at[2]:at[3]], line[at[4]:at[5]], line[at[5]:]
	if d.countNonCells(cells, len(cells) > classicCells) > len(cells)/10 || only(rules, rule.Separator) || d.hasCells(before) {
		return refuseStrayRule(line)
	}
	after = strings.Replace(after, rules, "", 1) // a solution may repeat them
	if record, found := refuseStrayRule(before + " " + after); found {
		return record, true
	}
	if tail, _, _ := strings.Cut(after, "#"); strings.ContainsAny(tail, "rR") && onlyRuleParts().MatchString(tail) { // as a comment it would be lost
		return failure("%q is cut off from the rules: write each as in ~thermo@r1c1r1c2r1c3, with no space or comma, or put # before a comment",
			excerpt(strings.TrimSpace(tail))), true
	}
	empty, err := sudoku.Parse(strings.Repeat(".", len(cells)) + rules)
	if err != nil {
		return Record{Err: err}, true
	}
	return d.withTail(d.fromText(cells, new(empty.Shape())), len(cells), before, after), true
}

// withTail gives a variant the name before it, and the solution and comment after it.
func (d *decoder) withTail(record Record, cells int, before, after string) Record {
	if record.Err != nil {
		return record
	}
	if d.hasCells(before) {
		return failure("the line holds more than one puzzle: give each its own line")
	}
	after = d.takeSolution(&record, cells, after)
	tail, _, _ := strings.Cut(after, "#")
	if next, _ := firstWord(tail); len(next) == cells && d.isGridLike(next) && strings.ContainsAny(next, blanks) {
		return failure("the line holds more than one puzzle: give each its own line, or put # before a comment")
	}
	record.Name = cmp.Or(strings.Trim(before, separators+"<"), record.Name)
	record.Comment = addLine(record.Comment, strings.TrimSpace(strings.TrimLeft(after, " \t,;:#|\"'`)]}>")))
	return record
}

func refuseStrayRule(text string) (Record, bool) {
	err := strayRule(text)
	return Record{Err: err}, err != nil
}

// strayRule is an error if text that is no puzzle, such as a name or a comment, holds a rule.
func strayRule(text string) error {
	if !strings.Contains(text, rule.Separator) {
		return nil
	}
	for _, match := range oneRule().FindAllStringSubmatch(text, -1) {
		if _, err := sudoku.ParseShape("9" + rule.Separator + match[1]); err == nil || match[2] != "" {
			return fmt.Errorf("the rule %q stands apart from the puzzle: rules must follow its cells, with no space", excerpt(match[0]))
		}
	}
	return nil
}

// cellsText returns the cells of a grid's line, and its boxes and rules.
func cellsText(g *sudoku.Grid) (cells, shape string) {
	line, length := g.String(), placesIn(g.Shape())
	return line[:length], line[length:]
}

// besidePuzzle returns the text of a solution or of entries, less the rules that their puzzle states.
func besidePuzzle(g, puzzle *sudoku.Grid) string {
	if shape := g.Shape(); shape.IsVariant() && shape == puzzle.Shape() {
		cells, _ := cellsText(g)
		return cells
	}
	return g.String()
}

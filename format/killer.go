package format

import (
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
)

// This file reads the two lines in which forums and solvers pass 9×9 killers around.

func init() {
	registerLine(containing("^", "<"), (*decoder).fromShortKiller)
	registerLine(containing(":k:"), (*decoder).fromLongKiller)
}

var classicBoard = board.Classic

// withRules returns an empty 9×9 grid with rules.
func (d *decoder) withRules(rules []rule.Rule) Record {
	b, err := d.emptyGame(rule.Set{Board: classicBoard, Rules: rules})
	if err != nil {
		return Record{Err: err}
	}
	return b.record()
}

// cagesWithSums gives each labelled cage the one sum among its cells. Other cells have 0.
func cagesWithSums(b board.Board, labels, sums []int) ([]rule.Rule, error) {
	cages := rule.CagesOf(labels)
	for i := range cages {
		count := 0
		for _, cell := range cages[i].Cells {
			cages[i].Value, count = cages[i].Value+sums[cell], count+min(sums[cell], 1)
		}
		if count != 1 {
			return nil, fmt.Errorf("%s has %d sums, but needs one", rule.Set{Board: b}.Describe(cages[i]), count)
		}
	}
	return cages, nil
}

// In a short killer, each cell holds its cage's sum or points to a cell of that cage.
const (
	killerSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
	pointers   = "`^'< >,v." // as they lie around a cell
)

var shortKiller = pattern("[0-9A-Za-z<>^`',.]{60,}")

func (d *decoder) fromShortKiller(line string) (Record, bool) {
	at := shortKiller().FindStringIndex(line)
	if at == nil {
		return Record{}, false
	}
	text := line[at[0]:at[1]]
	if strings.Count(text, "^")+strings.Count(text, "<")+strings.Count(text, ">") < classicSize {
		return Record{}, false
	}
	if len(text) != classicCells {
		return failure("a short killer line has %d characters, and this has %d", classicCells, len(text)), true
	}
	labels := make([]int, classicCells)
	for cell := range labels {
		var err error
		if labels[cell], err = followPointers(text, cell); err != nil {
			return Record{Err: err}, true
		}
	}
	var cages []rule.Rule
	for _, cage := range rule.CagesOf(labels) {
		if cage.Value = strings.IndexByte(killerSums, text[labels[cage.Cells[0]]]); cage.Value > 0 || len(cage.Cells) > 1 {
			cages = append(cages, cage)
		}
	}
	return d.withTail(d.withRules(cages), classicCells, line[:at[0]], line[at[1]:]), true
}

// followPointers returns the cell that holds the sum of a cell's cage.
func followPointers(text string, start int) (int, error) {
	cell := start
	for range classicCells {
		way := strings.IndexByte(pointers, text[cell])
		next, onBoard := classicBoard.Step(cell, way/3-1, way%3-1)
		switch {
		case strings.IndexByte(killerSums, text[cell]) >= 0:
			return cell, nil
		case way < 0:
			return 0, fmt.Errorf("%s: %q is neither a cage's sum nor a pointer", classicBoard.Name(cell), text[cell])
		case !onBoard:
			return 0, fmt.Errorf("%s: %q points out of the grid", classicBoard.Name(cell), text[cell])
		}
		cell = next
	}
	return 0, fmt.Errorf("%s: its pointers run in a loop, and reach no sum", classicBoard.Name(start))
}

var longKiller = pattern(`3x3:(\w*):k:([\d:]*)`)

// fromLongKiller reads a number for each cell: its cage's sum times 256, plus the cage's own number.
func (d *decoder) fromLongKiller(line string) (Record, bool) {
	at := longKiller().FindStringSubmatchIndex(line)
	if at == nil {
		return Record{}, false
	}
	var rules []rule.Rule
	switch flags := line[at[2]:at[3]]; flags {
	case "":
	case "d":
		rules = []rule.Rule{rule.BothDiagonals()}
	default:
		return failure("the killer line has the rule %q, and only d, for the diagonals, is known", excerpt(flags)), true
	}
	numbers := strings.Split(strings.TrimSuffix(line[at[4]:at[5]], ":"), ":")
	if len(numbers) != classicCells {
		return failure("a long killer line has %d numbers, and this has %d", classicCells, len(numbers)), true
	}
	labels := make([]int, classicCells)
	for cell, text := range numbers {
		number, err := strconv.ParseUint(text, 10, 16)
		if err != nil {
			return failure("%s: %q is not a cage's number", classicBoard.Name(cell), excerpt(text)), true
		}
		labels[cell] = int(number)
	}
	for _, cage := range rule.CagesOf(labels) {
		if cage.Value = labels[cage.Cells[0]] >> 8; cage.Value > 0 {
			rules = append(rules, cage)
		}
	}
	return d.withTail(d.withRules(rules), classicCells, line[:at[0]], line[at[1]:]), true
}

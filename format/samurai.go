package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// This file reads a samurai on one line, as CSV and JSON have it.

func init() {
	registerLine(lineFormat{name: "samurai", decode: (*decoder).fromSamuraiLine, magic: func(line string) bool {
		return len(line) >= shortestSamurai && samuraiStart().MatchString(line)
	}})
}

// shortestSamurai leaves room for a damaged one.
const shortestSamurai = samurai.Places - 2*samurai.Side

// samuraiStart matches two rows. As those of a 21×21 grid, they would repeat digits.
var samuraiStart = pattern(`\d{9}\.{3}\d{9}\s*\d{9}\.{3}\d{9}`)

var errSamurai = errors.New("a samurai is five grids, and only one can be used here: a samurai can be solved, checked, rated, hinted, converted, or put in a book or a data set")

func samuraiRecord(text string) Record {
	s, err := sudoku.ParseSamurai(text)
	if err != nil {
		return Record{Err: err}
	}
	return Record{Samurai: &s}
}

// fromSamuraiLine reads the board, and any name before it, and solution and comment after it.
func (d *decoder) fromSamuraiLine(line string) (Record, bool) {
	if len(strings.Fields(line)) == samurai.Side {
		if record := samuraiRecord(line); record.Err == nil || strings.Contains(line, "\n") {
			return record, true
		}
	}
	for start, word := range words(line) {
		if !samuraiStart().MatchString(word) {
			continue
		}
		record, after := samuraiRecord(word), line[start+len(word):]
		if next, rest := firstWord(after); record.Err == nil && samuraiStart().MatchString(next) {
			record.readSamuraiSolution(next)
			after = rest
		}
		record.Name, record.Comment = strings.Trim(line[:start], separators), strings.Trim(after, " \t,;#|\"")
		return record, true
	}
	return Record{}, false
}

// readBesideSamurai reads the other values of a row of CSV or an object of JSON.
func (record *Record) readBesideSamurai(solution, entries, marks string) {
	if cmp.Or(entries, marks) != "" {
		record.Err = errors.New("a samurai in a file cannot have entries or pencil marks: give the board as it stands, and its clues apart")
	}
	if strings.TrimSpace(solution) != "" && statusError(solution) == nil && solution != statusSolved {
		record.readSamuraiSolution(solution)
	}
}

func (record *Record) readSamuraiSolution(text string) {
	read := samuraiRecord(text)
	if record.SamuraiSolution = read.Samurai; read.Err != nil {
		record.warnOfDamage(read.Err.Error())
	}
}

// admitSamurai fails a samurai that the caller would take for an empty Grid, or that the options rule out.
func (r *guesser) admitSamurai(record *Record) {
	switch {
	case record.Err != nil:
	case !r.takesSamurai:
		record.Err = errSamurai
	case !r.isClassic():
		record.Err = errors.New("a samurai has 9×9 grids with the digits 1 to 9, and not the size or symbols given")
	}
	if record.Err != nil {
		record.Samurai, record.SamuraiSolution = nil, nil
	}
}

// samuraiRow returns a row's 21 places. Its text has them all, or up to its last cell, or only its cells.
func samuraiRow(text string, row int) (string, error) {
	marks := []rune(strings.Map(func(c rune) rune {
		if strings.ContainsRune(" \t|│", c) {
			return -1
		}
		return c
	}, text))
	places := slices.Repeat([]rune{'.'}, samurai.Side)
	var cols []int
	for col := range places {
		if samurai.CellAt(row, col) != samurai.Hole {
			cols = append(cols, col)
		}
	}
	switch n := len(marks); {
	case n == len(cols):
		for i, col := range cols {
			places[col] = marks[i]
		}
	case n > cols[len(cols)-1] && n <= samurai.Side:
		copy(places, marks)
	default:
		return "", fmt.Errorf("row %d of the samurai has %d characters: it takes 21, or only its %d cells", row+1, n, len(cols))
	}
	return string(places), nil
}

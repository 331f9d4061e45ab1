package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/errcode"
)

// Record is one item of a file: a puzzle and whatever came with it. Fields that
// do not apply are zero. Records share nothing that a Reader will change.
type Record struct {
	// Grid holds the clues. Its board may be several grids, as in a samurai.
	Grid sudoku.Grid
	// Solution is a full grid, as the file states it: a Reader supplies none.
	Solution sudoku.Grid
	// Entries holds the digits that a player has added, without the clues.
	Entries sudoku.Grid
	// Marks holds a player's pencil marks, a set for each of Grid.Digits, with
	// bit d-1 for digit d. A cell without marks has the empty set.
	Marks []uint32
	// Symbols lists the characters that the file has for the digits, such as
	// "0123456789ABCDEF". It is empty for 1-9A-P and for numbers. A Writer ignores it.
	Symbols string
	// Samurai, if not nil, is the puzzle, and the grids and marks above are zero. SamuraiSolution
	// may then be set too. A Reader gives one only with [ReadOptions].Samurai.
	Samurai, SamuraiSolution *sudoku.Samurai

	Name, Comment string
	// Fields are the further keys of a JSON object or columns of a CSV row.
	Fields []Field

	// Line is where the item starts, counted from 1.
	Line int
	// Text is the item as the file has it, in UTF-8 and without the last line end,
	// if it is one line or a row of CSV and [ReadOptions].KeepText is set. An object
	// of JSON that holds more than a puzzle is put on one line. Text may be empty
	// where it is Grid.String().
	Text string
	// Header is the line that names the columns of Text, for a row of CSV.
	Header string

	// Warnings tell what was left out of an item that could still be read.
	Warnings []Warning

	// Err says why the item could not be read or answered. A Writer keeps its
	// place with a status: "none" for [sudoku.ErrNoSolution], "multiple" for
	// [sudoku.ErrMultipleSolutions], "gave-up" for [sudoku.ErrGaveUp], "unsupported"
	// for [ErrUnsupported], and otherwise "invalid".
	Err error

	source       *source  // or nil
	emptyColumns []string // of a row of CSV, which a copy of its table keeps
	emptyKeys    []Field  // of an object of JSON, likewise; one that is Bare is null
	damaged      *damagedSolution
}

// damagedSolution is text under a solution's key that cannot be read. CSV and JSON pass it on, while the puzzle is the same.
type damagedSolution struct {
	puzzle sudoku.Grid
	text   string
}

// Field is a named value that goes with a puzzle, such as its "rating" or "seed".
type Field struct {
	Key, Value string
	// Bare means that Value is itself JSON, such as a number, and needs no quotes.
	Bare bool
}

// status is the word that keeps the place of an item with no answer.
func status(err error) string { return string(errcode.InFile(err)) }

// refuseStrayRule fails a record whose name or comment holds a rule, which would otherwise be lost.
func (record *Record) refuseStrayRule() {
	if record.Err == nil {
		record.Err = cmp.Or(strayRule(record.Name), strayRule(record.Comment))
	}
}

// present tells a grid from an unset field.
func present(g *sudoku.Grid) bool { return *g != sudoku.Grid{} }

func result(g sudoku.Grid, err error) Record { return Record{Grid: g, Err: err} }

func failure(format string, args ...any) Record { return Record{Err: fmt.Errorf(format, args...)} }

// statusError is the Err of an item that a Writer left as a status, or nil for any other word.
func statusError(word string) error {
	switch errcode.Code(word) {
	case errcode.Invalid:
		return errors.New("an earlier run marked this item invalid")
	case errcode.None:
		return sudoku.ErrNoSolution
	case errcode.Multiple:
		return sudoku.ErrMultipleSolutions
	case errcode.GaveUp:
		return sudoku.ErrGaveUp
	case errcode.Unsupported:
		return ErrUnsupported
	}
	return nil
}

// Warning tells of input that was left out or changed, where reading could go on.
// See [Record].Warnings and [Reader.Warnings].
type Warning struct {
	// Line is where it happened, counted from 1.
	Line int
	// Text says what happened. It is the same for all warnings of a kind, so that
	// a program can say each kind once. Its wording may change between releases.
	Text string
	// Detail is what is particular to this case, such as a key or a cause. It may be empty.
	Detail string
	// Incidental marks the loss of text around the puzzles, such as a heading,
	// which matters only to a program that makes a copy of the file.
	Incidental bool
}

// maxWarnings bounds the warnings of one kind that a Reader or a Record holds.
const maxWarnings = 16

// Warnings returns the warnings so far about text that belongs to no record: the
// first 16 of each kind. Call it at the end of the input.
func (r *Reader) Warnings() []Warning { return slices.Clone(r.decoder.warnings) }

// warnOfDamage tells of something that is meant as the solution, but cannot be.
func (record *Record) warnOfDamage(cause string) {
	record.warn(Warning{Text: errcode.DamagedSolution, Detail: cause})
}

// warn adds a warning, which gets its line when the record is emitted.
func (record *Record) warn(w Warning) { record.Warnings = addWarning(record.Warnings, w) }

func (d *decoder) warn(w Warning) { d.warnings = addWarning(d.warnings, w) }

func addWarning(warnings []Warning, w Warning) []Warning {
	if countFunc(warnings, func(other Warning) bool { return other.Text == w.Text }) == maxWarnings {
		return warnings
	}
	return append(warnings, w)
}

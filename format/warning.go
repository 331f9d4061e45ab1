package format

import (
	"slices"

	"sudoku.example/sudoku.git/internal/errcode"
)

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
func (r *Reader) Warnings() []Warning { return slices.Clone(r.guesser.warnings) }

// warnOfDamage tells of something that is meant as the solution, but cannot be.
func (record *Record) warnOfDamage(cause string) {
	record.warn(Warning{Text: errcode.DamagedSolution, Detail: cause})
}

// warn adds a warning, which gets its line when the record is emitted.
func (record *Record) warn(w Warning) { record.Warnings = addWarning(record.Warnings, w) }

func addWarning(warnings []Warning, w Warning) []Warning {
	alike := 0
	for i := range warnings {
		if warnings[i].Text == w.Text {
			alike++
		}
	}
	if alike == maxWarnings {
		return warnings
	}
	return append(warnings, w)
}

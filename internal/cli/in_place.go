package cli

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request/records"
)

// An output may replace its input only if it keeps all that the input held. What is
// sure to be lost is refused by the guard, before any work. The rest shows as the
// records pass, and stops the run before its temporary file is renamed.

// sureLoss says why the output can never replace its input, or returns "".
func (o *output) sureLoss() string {
	switch {
	case o.alters != "":
		return o.alters
	case o.hasFields():
		return ""
	case o.makesPictures():
		return "a picture cannot be read back"
	case o.chosenFormat() == format.Prompt:
		return "a prompt cannot be read back"
	case o.report:
		return "only csv, json, jsonl and parquet keep the puzzles beside a report"
	case o.options.Solved:
		return "only csv, json, jsonl and parquet keep the clues beside the solutions"
	}
	return ""
}

// lose notes a loss that needs no warning while the input is there to go back to.
func (o *output) lose(r *format.Record, text string, details ...string) {
	if o.inPlace {
		o.app.warnings.noteLoss(o.from, format.Warning{Line: r.Line, Text: text, Detail: strings.Join(details, ", ")})
	}
}

// loseByRewriting notes what a record loses by being written anew, although the format has a place for each part.
func (o *output) loseByRewriting(r *format.Record) {
	if r.Symbols != "" && o.options.Symbols == "" {
		o.lose(r, "its symbols for the digits are replaced", r.Symbols)
	}
	if isPlainLine(r) && strings.Count(r.Text, "://") > strings.Count(r.Name+r.Comment, "://") {
		o.lose(r, "a link is replaced, and may say more than its puzzle")
	}
	if r.Marks == nil || o.hasFields() {
		return
	}
	candidates, _ := records.PositionOf(r).Candidates()
	for cell, left := range candidates {
		if r.Marks[cell]&^left != 0 {
			o.lose(r, "a mark that a filled cell rules out is left out")
		}
	}
}

// loseByCopying notes a name or comment that stood above a line, when only that line is copied.
func (o *output) loseByCopying(r *format.Record) {
	isElsewhere := func(word string) bool { return !strings.Contains(r.Text, word) }
	if o.inPlace && isPlainLine(r) && slices.ContainsFunc(strings.Fields(r.Name+" "+r.Comment), isElsewhere) {
		o.lose(r, "the name or comment above a puzzle is left out")
	}
}

// isPlainLine reports whether a record's Text is neither a row of CSV nor an object of JSON.
func isPlainLine(r *format.Record) bool {
	return r.Header == "" && !strings.HasPrefix(strings.TrimSpace(r.Text), "{")
}

// loseAllButPuzzle notes what came with a puzzle, when a line of text is written for it.
func (o *output) loseAllButPuzzle(r *format.Record, line string) {
	rest := *r
	if strings.HasSuffix(line, " "+r.Comment) { // an earlier run gave the same answer
		rest.Comment = ""
	}
	if keys := extras(&rest); keys != nil {
		o.lose(r, warnNoPlace, keys...)
	}
	o.loseByRewriting(r)
}

// extras names all that came with a record's puzzle.
func extras(r *format.Record) []string {
	bare, _ := format.NewWriter(io.Discard, format.Line, format.WriteOptions{})
	return bare.Omits(r)
}

// checkNothingIsLost refuses to replace an input with less than it held, or an older
// file with nothing, or nothing but failures.
func (o *output) checkNothingIsLost() error {
	older := olderFile(o.path)
	if older == nil {
		return nil
	}
	switch failed := o.app.failures > 0; {
	case failed && o.app.guard.inputsAt(older) != nil:
		return fmt.Errorf("%s is unchanged, because it is also the input and some of its puzzles failed", o.path)
	case failed && !o.answered:
		return fmt.Errorf("%s is unchanged, because every puzzle failed", o.path)
	case o.written || o.filters && o.answered:
		return o.checkInputIsKept(older)
	}
	return fmt.Errorf("%s is unchanged, because there was nothing to write", o.path)
}

// checkInputIsKept refuses to replace a file if anything that was read from it has been left out or replaced.
func (o *output) checkInputIsKept(older fs.FileInfo) error {
	loss := ""
	for _, s := range o.app.guard.inputsAt(older) {
		loss = cmp.Or(loss, o.app.warnings.firstLoss(s))
	}
	if loss == "" {
		return nil
	}
	o.app.warnings.forget() // they speak of an output that nobody will see
	return usagef("%s is unchanged, because part of it would be lost (%s): write to another file", o.path, loss)
}

// olderFile returns the file that a write to path would replace, or nil if there is nothing to lose.
func olderFile(path string) fs.FileInfo {
	older, err := os.Stat(path)
	if err != nil || !older.Mode().IsRegular() || older.Size() == 0 || isOpenStream(path) {
		return nil
	}
	return older
}

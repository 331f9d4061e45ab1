// Package records joins requests to package format, which the classic WebAssembly must do without.
// It reads a request's grids in any format, and makes the records of generated items.
package records

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
)

// FrontEndWithin works on one thread, and takes a file's text where the command takes its name.
// Its reading stops with ctx. It notes what it leaves out
// of a puzzle, such as a damaged solution. The sentences are ours, and hold nothing of the request's.
func FrontEndWithin(ctx context.Context, warnings *[]string) request.FrontEnd {
	r := &textReader{options: format.ReadOptions{Context: ctx}, warnings: warnings}
	return request.FrontEnd{
		ReadPosition: r.position, ReadMask: readMask, ReadGrids: r.grids, Rewrite: rewrite, Threads: 1,
		UseKnownRules: func() { r.options.KnownRules = true },
		Credits:       func() request.Credits { return r.credits },
		CheckGrade:    func(grade sudoku.Grade) error { return CheckGrade(&r.doubtful, grade) },
	}
}

// PositionOf returns a record's clues, entries and marks.
func PositionOf(r *format.Record) sudoku.Position {
	return sudoku.Position{Clues: r.Grid, Entries: r.Entries, Marks: r.Marks}
}

type textReader struct {
	options  format.ReadOptions
	warnings *[]string
	credits  request.Credits
	doubtful format.Record // the puzzle, if it may have rules that we do not know
}

func (r *textReader) position(text string, shape *sudoku.Shape) (sudoku.Position, error) {
	options := r.options
	options.Shape = shape
	record, err := format.Parse(text, options)
	for _, warning := range record.Warnings {
		if warning.Text == errcode.Inferred {
			warning.Text += ": " + warning.Detail
		}
		*r.warnings = append(*r.warnings, warning.Text)
	}
	if r.credits == (request.Credits{}) {
		r.credits = creditsOf(&record)
	}
	if !options.KnownRules && record.UnknownRules() != "" {
		r.doubtful = record
	}
	return PositionOf(&record), err
}

func creditsOf(record *format.Record) request.Credits {
	credits := request.Credits{Title: record.Name, Prose: record.Comment}
	for _, field := range record.Fields {
		if field.Key == "author" {
			credits.Author = field.Value
		}
	}
	return credits
}

func (r *textReader) grids(text string, shape *sudoku.Shape, _ uint64) (grids []sudoku.Grid, _ error) {
	options := r.options
	options.Shape = shape
	records, err := Read(text, options)
	for _, record := range records {
		grids = append(grids, record.Grid)
	}
	return grids, err
}

func readMask(text string, shape *sudoku.Shape) (sudoku.Grid, error) {
	return format.ParseMask(text, format.ReadOptions{Shape: shape})
}

func rewrite(text, name string) (string, error) {
	record, err := format.Parse(text, format.ReadOptions{KnownRules: true})
	if err != nil {
		return "", err
	}
	var written strings.Builder
	w, err := format.NewWriter(&written, format.Format(name), format.WriteOptions{})
	if err != nil {
		return "", err
	}
	err = cmp.Or(w.Write(&record), w.Close())
	if format.Format(name) == format.PNG {
		return "data:image/png;base64," + base64.StdEncoding.EncodeToString([]byte(written.String())), err
	}
	return strings.TrimSpace(written.String()), err
}

// Read reads the puzzles in the text of a file, and fails at the first bad one.
func Read(text string, options format.ReadOptions) (records []format.Record, _ error) {
	for record, err := range format.NewReader(strings.NewReader(text), options).All() {
		if err == nil && record.Err != nil {
			err = fmt.Errorf("line %d: %w", record.Line, record.Err)
		}
		if err != nil {
			return nil, errcode.Unreadable{Err: err}
		}
		records = append(records, record)
	}
	return records, nil
}

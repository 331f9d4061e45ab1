package dataset

import (
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/parquet"
)

type column struct {
	name  string
	kind  parquet.Type
	about string // for the card
	// text gives its value for CSV. It is nil if CSV cannot hold it.
	text func(*row) string
}

// allColumns are in the order of [row]. A set has the first four, and others on request.
var allColumns = []column{
	{"source", parquet.Text, "where the puzzle came from, then `+K` for its Kth disguise", func(r *row) string { return r.Source }},
	{"question", parquet.Text, "the cells in reading order, with `.` for a blank and `A` to `P` for 10 to 25, then any rules, each after a `~`",
		func(r *row) string { return r.Question }},
	{"answer", parquet.Text, "the cells of its only solution", func(r *row) string { return r.Answer }},
	{"rating", parquet.Integer, "its difficulty on the Sudoku Explainer scale, in tenths", func(r *row) string { return string(r.Rating) }},
	{"prompt", parquet.Text, "the puzzle, its rules and the form of the answer, in plain words", func(r *row) string { return r.Prompt }},
	{"variant", parquet.Text, "`classic`, or the names of its board and rules, joined by `+`", func(r *row) string { return r.Variant }},
	{"level", parquet.Text, "easy, medium, hard, expert or extreme", func(r *row) string { return r.Level }},
	{"effort", parquet.Integer, "the seconds that a casual player needs", func(r *row) string { return string(r.Effort) }},
	{"trace", parquet.Text, "the placements in order, each with the hardest technique since the one before", func(r *row) string { return r.Trace }},
	{"steps", parquet.Text, "every step to the solution, as JSON", nil},
}

const usualColumns = 4

// ExtraColumns lists the columns that a set has on request.
func ExtraColumns() (names []string) {
	for _, c := range allColumns[usualColumns:] {
		names = append(names, c.name)
	}
	return names
}

// CheckColumns refuses a column that is unknown, or that the format cannot hold.
func (o *Options) CheckColumns() error {
	for _, name := range o.Extra {
		switch i := slices.IndexFunc(allColumns, func(c column) bool { return c.name == name }); {
		case i < 0:
			return fmt.Errorf("--columns: %q is not one of %s", name, strings.Join(ExtraColumns(), ", "))
		case allColumns[i].text == nil && o.Format == CSV:
			return fmt.Errorf("--%s needs --format jsonl or parquet", name)
		}
	}
	return nil
}

func (o *Options) has(name string) bool { return slices.Contains(o.Extra, name) }

func (o *Options) columns() []column {
	columns := slices.Clone(allColumns[:usualColumns])
	switch rating := &columns[usualColumns-1]; o.Rating {
	case KeptRating:
		rating.kind, rating.about = parquet.Float, "the rating that came with it, on its source's own scale"
	case NoRating:
		rating.about = "0, as the puzzles were not rated"
	}
	for _, c := range allColumns[usualColumns:] {
		if o.has(c.name) {
			columns = append(columns, c)
		}
	}
	return columns
}

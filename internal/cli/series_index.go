package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/errcode"
)

// seriesIndex lists the days in a folder, those of earlier runs too.
type seriesIndex struct {
	path string
	rows map[string]seriesRow // by date
}

type seriesRow format.Record

func (r seriesRow) field(key string) string {
	if i := slices.IndexFunc(r.Fields, func(f format.Field) bool { return f.Key == key }); i >= 0 {
		return r.Fields[i].Value
	}
	return ""
}

func readSeriesIndex(ctx context.Context, path string) (*seriesIndex, error) {
	x := &seriesIndex{path, map[string]seriesRow{}}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return x, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, withoutPath(err))
	}
	defer func() { _ = file.Close() }()
	foreign := usagef("%s is not the index of a series, and would be lost: write to another folder", path)
	reader := format.NewReader(file, format.ReadOptions{})
	var losses []format.Warning
	for record, err := range reader.All() {
		row := seriesRow(record)
		if err != nil || len(x.rows) == 0 && row.field("seed") == "" {
			return nil, foreign
		}
		if err := x.add(ctx, row); err != nil {
			return nil, usagef("%s:%d: %w; mend that row, or write to another folder", path, row.Line, err)
		}
		losses = append(losses, row.Warnings...)
	}
	if len(x.rows) == 0 && olderFile(path) != nil {
		return nil, foreign
	}
	for _, loss := range append(losses, reader.Warnings()...) {
		if loss.Text != errcode.DamagedSolution { // which add has mended
			return nil, usagef("%s:%d would be lost (%s): take it out, or write to another folder", path, loss.Line, loss.Text)
		}
	}
	return x, nil
}

// add takes a row that was read, and puts back what a spreadsheet changes in saving it:
// the date becomes one of its country, and the solution a rounded number.
func (x *seriesIndex) add(ctx context.Context, row seriesRow) (err error) {
	if row.Err != nil {
		return row.Err
	}
	date := row.field("date")
	if !isDate(date) {
		date, _, _ = strings.Cut(row.field("file"), ".")
	}
	switch _, isRepeat := x.rows[date]; {
	case !isDate(date):
		return fmt.Errorf("its date %q is not year-month-day", row.field("date"))
	case isRepeat:
		return fmt.Errorf("%s is listed twice", date)
	case row.field("seed") == "":
		return errors.New("it has no seed")
	case row.Solution == sudoku.Grid{}:
		row.Solution, err = sudoku.Solve(ctx, row.Grid)
	}
	if i := slices.IndexFunc(row.Fields, func(f format.Field) bool { return f.Key == "date" }); i >= 0 {
		row.Fields[i].Value = date
	}
	x.rows[date] = row
	return err
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

func (x *seriesIndex) dates() []string { return slices.Sorted(maps.Keys(x.rows)) }

// seed returns "" for an empty index.
func (x *seriesIndex) seed() string {
	if len(x.rows) == 0 {
		return ""
	}
	return x.rows[x.dates()[0]].field("seed")
}

// checkSameSeries refuses options that do not give the index's latest puzzle. They would replace puzzles
// that may be in print, or give a wrong answer for the day before.
func (x *seriesIndex) checkSameSeries(ctx context.Context, series *sudoku.Series) error {
	if len(x.rows) == 0 {
		return nil
	}
	latest := slices.Max(x.dates())
	date, _ := time.Parse(time.DateOnly, latest) // checked in reading
	for day, err := range series.Days(ctx, date, date) {
		if err != nil {
			return err
		}
		if day.Grid != x.rows[latest].Grid {
			return usagef("%s lists another series, with the seed %q: give its seed and flags, or write to another folder", x.path, x.seed())
		}
	}
	return nil
}

// put adds or renews a day. Columns that an editor has added stay.
func (x *seriesIndex) put(row seriesRow) {
	if older, ok := x.rows[row.field("date")]; ok {
		row.Name, row.Comment = older.Name, older.Comment
		for _, f := range older.Fields {
			if row.field(f.Key) == "" {
				row.Fields = append(row.Fields, f)
			}
		}
	}
	x.rows[row.field("date")] = row
}

func (x *seriesIndex) write(file io.Writer) error {
	w, err := format.NewWriter(file, format.CSV, format.WriteOptions{})
	if err != nil {
		return err
	}
	for _, date := range x.dates() {
		if err := w.Write(new(format.Record(x.rows[date]))); err != nil {
			return err
		}
	}
	return w.Close()
}

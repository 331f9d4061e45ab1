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
	"time"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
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

func readSeriesIndex(path string) (*seriesIndex, error) {
	x := &seriesIndex{path, map[string]seriesRow{}}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return x, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, withoutPath(err))
	}
	defer func() { _ = file.Close() }()
	foreign := usagef("%s is not the index of a series, and would be lost: write to another folder", path)
	for record, err := range format.NewReader(file, format.ReadOptions{Overlapping: true}).All() {
		row := seriesRow(record)
		_, isRepeat := x.rows[row.field("date")]
		if _, dateErr := time.Parse(time.DateOnly, row.field("date")); errors.Join(err, row.Err, dateErr) != nil || row.field("seed") == "" || isRepeat {
			return nil, foreign
		}
		x.rows[row.field("date")] = row
	}
	if len(x.rows) == 0 && olderFile(path) != nil {
		return nil, foreign
	}
	return x, nil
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

package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
)

// seriesJob writes the days of a series into a folder.
type seriesJob struct {
	app     *app
	folder  string
	format  format.Format
	pixels  int
	options sudoku.Options
}

func (a *app) seriesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "series --dates FROM..TO -o DIR",
		Short: "Make a puzzle for each day, rising from Monday to Sunday",
		Long: `Make a puzzle for each day, as for a newspaper. Each week rises by time from Monday
to Sunday, and from easy to hard unless you give a difficulty or an effort.

Each day gets two bare grids: DATE.pdf is its puzzle, and DATE-yesterday.pdf the
answer to print beside it. index.csv lists them, with level and effort in seconds.

A date's puzzle depends only on the seed and the flags that shape puzzles, so later
runs can add to the folder. They take its seed, and never change its puzzles.`,
		Example: `  sudoku series --dates 2027-03-01..2027-03-31 --seed gazette -o march
  sudoku series --dates 2027-03-01..2027-03-07 --variant killer --format svg -o killers
  sudoku series --dates 2027-03-01..2027-12-31 --difficulty medium-expert -o year`,
		Args: noArguments,
	}
	taken := strings.Fields("seed variant size difficulty needs techniques effort clues symmetry mask budget")
	flags := slices.DeleteFunc(request.FlagsOf(request.Generate), func(f request.Flag) bool { return !slices.Contains(taken, f.Name) })
	values, job := addFlags(cmd, flags, request.Values{}), seriesJob{app: a}
	cmd.Flags().Lookup("symmetry").Usage += " (default rotate180, from 5×5 up)"
	dates := cmd.Flags().String("dates", "", "the days `FROM..TO`, such as 2027-03-01..2027-03-31, or one day")
	formatName := cmd.Flags().String("format", string(barePDF), "draw the grids in this `FORMAT`: pdf, svg or png")
	cmd.Flags().StringVarP(&job.folder, "output", "o", "", "write into the folder `DIR`")
	cmd.Flags().IntVar(&job.pixels, "pixels", 0, "make an SVG or PNG `N` pixels wide")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		job.format = format.Format(strings.ToLower(*formatName))
		first, last, err := parseDates(*dates)
		if err := cmp.Or(err, job.check()); err != nil {
			return err
		}
		return job.run(cmd.Context(), values, first, last)
	}
	return cmd
}

func parseDates(text string) (first, last time.Time, _ error) {
	const mostYears = 10
	from, to, isRange := strings.Cut(text, "..")
	if !isRange {
		to = from
	}
	first, firstErr := time.Parse(time.DateOnly, strings.TrimSpace(from))
	last, lastErr := time.Parse(time.DateOnly, strings.TrimSpace(to))
	switch {
	case text == "":
		return first, last, usagef("give the days, as in --dates 2027-03-01..2027-03-31")
	case firstErr != nil || lastErr != nil || first.Year() < 1000:
		return first, last, usagef("--dates: %q is not two days of the calendar as year-month-day, such as 2027-03-01..2027-03-31", text)
	case last.Before(first):
		return first, last, usagef("--dates: %q runs backwards: put the earlier day first", text)
	case last.After(first.AddDate(mostYears, 0, 0)):
		return first, last, usagef("--dates: one run makes at most %d years", mostYears)
	}
	return first, last, nil
}

func (j *seriesJob) check() error {
	switch {
	case namesStdout(j.folder):
		return usagef("give the folder to write into, as in -o march")
	case j.format != barePDF && j.format != format.SVG && j.format != format.PNG:
		return usagef("--format: a series is drawn as pdf, svg or png, not %q", j.format)
	}
	return checkPixels(j.format, j.pixels)
}

func (j *seriesJob) run(ctx context.Context, values request.Values, first, last time.Time) error {
	index, err := readSeriesIndex(ctx, filepath.Join(j.folder, "index.csv"))
	if err != nil {
		return err
	}
	if _, given := values["seed"]; !given && index.seed() != "" {
		values["seed"] = index.seed()
	}
	g, err := j.app.generation(ctx, request.Generate, values)
	if err != nil {
		return err
	}
	j.options = g.Options
	if _, given := values["symmetry"]; !given && j.options.Mask.Clues() == 0 && j.options.Shape.Size() > 4 {
		j.options.Symmetry = sudoku.Rotate180
	}
	series, err := sudoku.NewSeries(j.options)
	if err != nil {
		return usageError{err}
	}
	if err := index.checkSameSeries(ctx, series); err != nil {
		return err
	}
	days, err := j.makeDays(ctx, series, first.AddDate(0, 0, -1), last)
	if err != nil {
		return err
	}
	return inFolders([]string{j.folder}, func() error { return j.write(ctx, days, index) })
}

// write makes all the files appear, or none. The first of the days gives only its answer.
func (j *seriesJob) write(ctx context.Context, days []sudoku.Daily, index *seriesIndex) error {
	files := &fileSet{app: j.app}
	defer files.discard()
	progress := j.app.startProgress(uint64(len(days) - 1))
	defer progress.stop()
	for i, today := range days[1:] {
		row, err := j.writeDay(ctx, files, index, today, days[i])
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		index.put(row)
		progress.add(1)
	}
	if err := files.add(index.path, index.write); err != nil {
		return err
	}
	return files.commit(ctx)
}

func (j *seriesJob) makeDays(ctx context.Context, series *sudoku.Series, first, last time.Time) (days []sudoku.Daily, _ error) {
	progress := j.app.startProgress(uint64(last.Sub(first).Hours()/24) + 1)
	defer progress.stop()
	for day, err := range series.Days(ctx, first, last) {
		if err != nil {
			return nil, err
		}
		days = append(days, day)
		progress.add(1)
	}
	return days, nil
}

// writeDay draws a day's two grids, and returns its row of the index.
func (j *seriesJob) writeDay(ctx context.Context, files *fileSet, index *seriesIndex, today, yesterday sudoku.Daily) (seriesRow, error) {
	date := today.Date.Format(time.DateOnly)
	puzzleFile, answerFile := fmt.Sprintf("%s.%s", date, j.format), fmt.Sprintf("%s-yesterday.%s", date, j.format)
	isListed := index.rows[date].field("file") == puzzleFile
	grade, err := j.options.Tutor().Rate(ctx, today.Grid)
	if err == nil {
		err = j.draw(ctx, files, puzzleFile, today, false, isListed)
	}
	if err == nil {
		err = j.draw(ctx, files, answerFile, yesterday, true, isListed)
	}
	return seriesRow{Grid: today.Grid, Solution: today.Solution, Fields: []format.Field{
		textField("date", date), textField("weekday", today.Date.Weekday().String()),
		textField("level", grade.Level.String()), ratingField("rating", grade.Rating), numberField("effort", today.Seconds),
		textField("file", puzzleFile), textField("yesterday_file", answerFile), textField("seed", j.options.Seed),
	}}, err
}

// draw adds a grid's file. That may replace one which the index lists, or one with the same content.
func (j *seriesJob) draw(ctx context.Context, files *fileSet, name string, day sudoku.Daily, solved, isListed bool) error {
	var picture bytes.Buffer
	w, err := newRecordWriter(ctx, &picture, j.format, format.WriteOptions{Solved: solved, Pixels: j.pixels})
	if err == nil {
		err = cmp.Or(w.Write(&format.Record{Grid: day.Grid, Solution: day.Solution}), w.Close())
	}
	if err != nil {
		return err
	}
	path := filepath.Join(j.folder, name)
	if !isListed && olderFile(path) != nil {
		if older, _ := os.ReadFile(path); !bytes.Equal(older, picture.Bytes()) {
			return usagef("%s is not in the index of a series, and would be lost: move it, or write to another folder", path)
		}
	}
	return files.add(path, func(file io.Writer) error {
		_, err := picture.WriteTo(file)
		return err
	})
}

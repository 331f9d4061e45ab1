package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"

	"sudoku.example/sudoku.git/format"
)

// numberInName is the place of an item's number in the name of a picture, as in puzzle-%03d.png.
var numberInName = regexp.MustCompile(`%(0\d)?d`)

func (o *output) isNumbered() bool {
	return o.makesPictures() && numberInName.MatchString(o.path) && !strings.HasSuffix(o.path, ".gz")
}

// checkPixels refuses a --pixels that a format does not take.
func checkPixels(f format.Format, pixels int) error {
	if pixels == 0 {
		return nil
	}
	if _, err := format.NewWriter(io.Discard, f, format.WriteOptions{Pixels: pixels}); err != nil {
		return usagef("--pixels: give a width from 64 to 4096, for svg or png")
	}
	return nil
}

// writeNumbered runs body with a file for each item, numbered from 1. Each file appears whole.
func (o *output) writeNumbered(ctx context.Context, body func() error) error {
	o.buffer = bufio.NewWriter(io.Discard)
	o.nextFile = func(write func(io.Writer) error) error {
		o.number++
		path := numberInName.ReplaceAllStringFunc(o.path, func(verb string) string { return fmt.Sprintf(verb, o.number) })
		return o.app.writeFile(ctx, path, replacing, write)
	}
	return body()
}

// recordNumbered leaves a gap in the numbers for an item that failed.
func (o *output) recordNumbered(r *format.Record) error {
	if r.Err != nil {
		o.number++
		return nil
	}
	return o.nextFile(func(file io.Writer) (err error) {
		o.records, err = newRecordWriter(o.ctx, file, o.format, o.options)
		if err != nil {
			return err
		}
		defer func() { o.records = nil }()
		o.noteLosses(r)
		return cmp.Or(o.records.Write(r), o.records.Close())
	})
}

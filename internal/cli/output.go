package cli

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git/format"
)

// few is the most grids that a terminal gets drawn with box lines.
const few = 10

// output is where a command's results go. Set options, then call write, or a
// function that does: answerEach, answerBatches or writeMade.
type output struct {
	app     *app
	path    string
	format  format.Format // empty if the user has not chosen one
	options format.WriteOptions

	many    bool   // too many items to draw; set it before the first write
	report  bool   // its lines speak of the puzzles, and do not hold them
	filters bool   // it may rightly leave out every puzzle
	alters  string // why it cannot stand for its input in any format, if it cannot

	// extendsIn, unless it is nil, is the set that the file appears with. It starts with all that the older file held.
	extendsIn *fileSet

	nextFile func(write func(io.Writer) error) error // nil unless -o has a number
	number   uint64                                  // of the items so far, with those before --start

	from     source // of the record that is being written
	inPlace  bool   // the output will replace that source
	answered bool   // a puzzle that was read did not fail
	written  bool
	ctx      context.Context // of the write in hand
	buffer   *bufio.Writer
	records  recordWriter
}

// outputFlags gives a command --format and -o.
func (a *app) outputFlags(cmd *cobra.Command) *output {
	out := &output{app: a}
	var names []string
	for _, f := range append(format.Formats(), ownFormats...) {
		names = append(names, string(f))
	}
	cmd.Flags().Func("format", "write in this `FORMAT`: "+strings.Join(names, ", "), func(name string) (err error) {
		if out.format = format.Format(strings.ToLower(name)); !slices.Contains(ownFormats, out.format) {
			out.format, err = format.ByName(name)
		}
		return err
	})
	cmd.Flags().StringVarP(&out.path, "output", "o", "", "write to `FILE`, in the format of its extension; p-%03d.png numbers pictures")
	cmd.Flags().IntVar(&out.options.Pixels, "pixels", 0, "make an SVG or PNG `N` pixels wide")
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
	return out
}

func namesStdout(path string) bool { return path == "" || path == "-" || path == "/dev/stdout" }

func (o *output) toStdout() bool { return namesStdout(o.path) }

// chosenFormat returns the format that --format or -o asks for, if any.
func (o *output) chosenFormat() format.Format {
	if o.format == "" && o.path != "" {
		o.format = formatOf(o.path)
	}
	return o.format
}

// hasFields reports whether the format shows a record's Fields.
func (o *output) hasFields() bool {
	return slices.Contains([]format.Format{format.JSONL, format.JSON, format.CSV, parquetFormat}, o.chosenFormat())
}

// makesPictures reports whether the format is SVG, PNG or PDF.
func (o *output) makesPictures() bool {
	return slices.Contains([]format.Format{format.SVG, format.PNG, barePDF}, o.chosenFormat())
}

// draws reports whether a person will see the output, and grids should be drawn.
func (o *output) draws() bool {
	return o.chosenFormat() == format.Boxes || o.format == "" && o.toStdout() && o.app.outTerminal && !o.many
}

// colors reports whether the output may hold ANSI colours.
func (o *output) colors() bool { return o.toStdout() && o.app.color }

// requireText refuses formats that hold only grids, for results that are words or numbers.
// It marks the output as a report.
func (o *output) requireText() error {
	o.report = true
	if f := o.chosenFormat(); f != "" && f != format.Line && !o.hasFields() {
		return usagef("the %s format holds only grids: use line, jsonl, json or csv", f)
	}
	return nil
}

// write opens the output, runs body and closes it. A file appears only if all went well.
func (o *output) write(ctx context.Context, body func() error) error {
	o.ctx = ctx
	if err := cmp.Or(o.checkExtension(), checkPixels(o.chosenFormat(), o.options.Pixels)); err != nil {
		return err
	}
	switch f := o.chosenFormat(); {
	case (f == format.PNG || f == barePDF) && o.toStdout() && o.app.outTerminal:
		return usagef("a terminal cannot show a %s: use -o FILE.%s", strings.ToUpper(string(f)), f)
	case f == parquetFormat && (o.toStdout() && o.app.outTerminal || strings.HasSuffix(strings.ToLower(o.path), ".gz")):
		return usagef("Parquet is binary, and already compressed: use -o FILE.parquet")
	case o.isNumbered():
		return o.writeNumbered(ctx, body)
	case o.toStdout():
		if err := o.app.guard.willPrint(); err != nil {
			return err
		}
		return o.writeTo(o.app.stdout, body)
	}
	if o.extendsIn == nil {
		return o.app.writeFile(ctx, o.path, replacing, func(file io.Writer) error { return o.writeToFile(file, body) })
	}
	file, err := o.extendsIn.create(o.path, extending)
	if err != nil {
		return err
	}
	return o.writeToFile(file, body)
}

func (o *output) writeToFile(file io.Writer, body func() error) error {
	closeFile := func() error { return nil }
	if strings.HasSuffix(strings.ToLower(o.path), ".gz") {
		zipped := gzip.NewWriter(file)
		file, closeFile = zipped, zipped.Close
	}
	if err := o.writeTo(file, body); err != nil {
		return err
	}
	return errors.Join(closeFile(), o.checkNothingIsLost())
}

func (o *output) writeTo(w io.Writer, body func() error) error {
	o.buffer = bufio.NewWriterSize(w, 1<<15)
	err := body()
	if err == nil && o.records == nil {
		err = o.start() // a document with no records still has its frame
	}
	if o.records != nil {
		// Even a run that failed ends its document, so that what it wrote can be read.
		err = cmp.Or(err, o.records.Close())
	}
	return cmp.Or(err, o.buffer.Flush())
}

// start puts off the choice of format until the number of items is known.
func (o *output) start() (err error) {
	f := cmp.Or(o.chosenFormat(), format.Line)
	if o.draws() {
		f = format.Boxes
	}
	o.records, err = newRecordWriter(o.ctx, o.buffer, f, o.options)
	return err
}

// record writes a record in the chosen format, or the status word of its Err.
func (o *output) record(r *format.Record) error {
	if o.nextFile != nil {
		return o.recordNumbered(r)
	}
	if o.records == nil {
		if err := o.start(); err != nil {
			return err
		}
	}
	o.written = true
	o.noteLosses(r)
	return o.records.Write(r)
}

// line writes text and a newline, whatever the format.
func (o *output) line(text string) error {
	if o.records != nil {
		if err := o.records.Flush(); err != nil {
			return err
		}
	}
	o.written = true
	_, _ = o.buffer.WriteString(text) // the buffer keeps the error for the next call
	return o.buffer.WriteByte('\n')
}

// answer writes a result that is words, not a grid: as a line, or in a format
// with fields as the record and those fields. A record with an Err keeps its status.
func (o *output) answer(r *format.Record, text string, fields ...format.Field) error {
	if r.Err != nil {
		return o.record(r)
	}
	if !o.hasFields() {
		if o.inPlace {
			o.loseAllButPuzzle(r, text)
		}
		return o.line(text)
	}
	setFields(r, fields...)
	return o.record(r)
}

// flush shows what has been written so far.
func (o *output) flush() error {
	if o.records != nil {
		if err := o.records.Flush(); err != nil {
			return err
		}
	}
	return o.buffer.Flush()
}

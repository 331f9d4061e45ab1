package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/parquet"
)

// parquetFormat is a format of the command alone, since its library would triple the size of a game.
const parquetFormat format.Format = "parquet"

// parquetWriter turns JSON lines into a table.
type parquetWriter struct {
	*format.Writer
	table *parquet.Writer
}

func newParquetWriter(out io.Writer, options format.WriteOptions) (recordWriter, error) {
	if options.Symbols != "" {
		return nil, errors.New("the parquet format has its own symbols")
	}
	table := parquet.NewWriter(out)
	lines, err := format.NewWriter(table, format.JSONL, options)
	return parquetWriter{lines, table}, err
}

func (w parquetWriter) Write(r *format.Record) error {
	if r.Line != 0 { // a puzzle that is read may fail, however late
		w.table.Spare = "status"
	}
	return w.Writer.Write(r)
}

func (w parquetWriter) Close() error { return cmp.Or(w.Writer.Close(), w.table.Close()) }

// mostPipedParquet bounds Parquet from a pipe, which must be held whole since its index comes last.
const mostPipedParquet = 256 << 20

// textOf returns what an input holds, with any Parquet turned into JSON lines.
func textOf(in io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(in)
	for n := 1; n <= len(parquet.Magic); n++ { // so as to wait for no more than can still match
		start, err := buffered.Peek(n)
		switch {
		case errors.Is(err, io.EOF): // which a terminal gives only once
			return bytes.NewReader(start), nil
		case err != nil || string(start) != parquet.Magic[:n]:
			return buffered, err
		}
	}
	if file, ok := in.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return parquet.NewReader(file, info.Size()), nil
		}
	}
	whole, err := io.ReadAll(io.LimitReader(buffered, mostPipedParquet+1))
	if len(whole) > mostPipedParquet {
		err = errors.New("a pipe holds at most 256 MiB of Parquet: give the file's name")
	}
	return parquet.NewReader(bytes.NewReader(whole), int64(len(whole))), err
}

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

// numberedPictures writes a file for each item, numbered from 1. Each file appears whole.
type numberedPictures struct {
	ctx    context.Context
	out    *output
	number uint64 // of the last item
}

func (o *output) isNumbered() bool {
	return o.makesPictures() && numberInName.MatchString(o.path) && !strings.HasSuffix(o.path, ".gz")
}

func (o *output) takesPixels() bool {
	_, err := format.NewWriter(io.Discard, o.chosenFormat(), format.WriteOptions{Pixels: o.options.Pixels})
	return err == nil
}

func (o *output) writeNumbered(ctx context.Context, body func() error) error {
	o.pictures, o.buffer = &numberedPictures{ctx, o, o.skipped}, bufio.NewWriter(io.Discard)
	return body()
}

func (p *numberedPictures) nextPath() string {
	p.number++
	return numberInName.ReplaceAllStringFunc(p.out.path, func(verb string) string { return fmt.Sprintf(verb, p.number) })
}

// write leaves a gap in the numbers for an item that failed.
func (p *numberedPictures) write(r *format.Record) error {
	o, path := p.out, p.nextPath()
	if r.Err != nil {
		return nil
	}
	return o.app.writeFile(p.ctx, path, replacing, func(file io.Writer) (err error) {
		o.records, err = format.NewWriter(file, o.format, o.options)
		if err != nil {
			return err
		}
		defer func() { o.records = nil }()
		o.noteLosses(r)
		return cmp.Or(o.records.Write(r), o.records.Close())
	})
}

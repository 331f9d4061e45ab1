package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/parquet"
)

func (p pipeline[T]) readAll(ctx context.Context, sources []source, queue *chunkQueue[T]) {
	defer close(queue.toEmit)
	for _, s := range sources {
		if err := p.read(ctx, s, len(sources), queue); err != nil {
			if c, ok := queue.take(ctx); ok {
				c.records, c.err = nil, s.fault(err)
				c.worked <- struct{}{}
				queue.toEmit <- c
			}
			return
		}
	}
}

func (p pipeline[T]) read(ctx context.Context, s source, sources int, queue *chunkQueue[T]) (err error) {
	file, err := p.in.open(s)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	text, err := textOf(file)
	if err != nil {
		return err
	}
	if _, isParquet := text.(*parquet.Reader); isParquet {
		p.in.app.warnings.noteLoss(s, format.Warning{Line: 1, Text: "Parquet's own types and metadata are not kept"})
	}
	options := p.in.options
	options.Context = ctx
	reader := format.NewReader(text, options)
	defer func() {
		warnings := reader.Warnings()
		// A file that a flag names must be read whole, or a puzzle that it should keep out could get through.
		if i := slices.IndexFunc(warnings, func(w format.Warning) bool { return !w.Incidental }); i >= 0 && p.out == nil && err == nil {
			err = fmt.Errorf("line %d: %s", warnings[i].Line, warnings[i].Text)
			return
		}
		p.in.app.warnings.add(s, warnings)
	}()
	// A look ahead tells whether there are few enough records to draw.
	ahead := make([]format.Record, few+1)
	n, err := reader.Read(ahead)
	ahead = ahead[:n]
	many := n*sources > few
	neverWaits := p.in.isRegular(s)
	var weighed int64
	weighNew := func(records []format.Record) int {
		text := reader.InputOffset() - weighed
		weighed += text
		return weigh(records, text)
	}
	for err == nil {
		c, ok := queue.take(ctx)
		if !ok {
			return ctx.Err()
		}
		n = copy(c.records, ahead)
		clear(ahead[:n])
		ahead = ahead[n:]
		c.bytes = weighNew(c.records[:n])
		for n < len(c.records) && err == nil && (n == 0 || neverWaits && c.bytes < queue.share) {
			var more int
			more, err = reader.Read(c.records[n:])
			c.bytes += weighNew(c.records[n : n+more])
			n += more
		}
		c.from, c.records, c.results, c.many = s, c.records[:n], c.results[:n], many
		queue.send(c)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

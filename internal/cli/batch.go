package cli

import (
	"iter"
	"sync"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// batch is the readable records of a chunk, as the library's batch calls take them.
type batch struct {
	grids  []sudoku.Grid
	places []int // among the records
}

var spareBatches = sync.Pool{New: func() any { return new(batch) }}

// inBatch asks a batch call about the readable records. It gives take each
// record's place and answer, after it has set the record's Err.
func inBatch[T any](records []format.Record, ask func([]sudoku.Grid) iter.Seq2[T, error], take func(int, T)) {
	b := spareBatches.Get().(*batch)
	defer spareBatches.Put(b)
	b.grids, b.places = b.grids[:0], b.places[:0]
	for i := range records {
		if records[i].Err == nil {
			b.grids, b.places = append(b.grids, records[i].Grid), append(b.places, i)
		}
	}
	places := b.places
	for answer, err := range ask(b.grids) {
		if len(places) > 0 { // a context's error can come on top
			records[places[0]].Err = err
			take(places[0], answer)
			places = places[1:]
		}
	}
}

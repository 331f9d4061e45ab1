package cli

import (
	"context"
	"iter"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// mostBytesInFlight bounds the records that have been read and not yet written, on any number of threads.
const mostBytesInFlight = 16 << 20

const (
	recordBytes  = int(unsafe.Sizeof(format.Record{}))
	fieldBytes   = int(unsafe.Sizeof(format.Field{}))
	warningBytes = int(unsafe.Sizeof(format.Warning{}))
	markBytes    = 4
)

type chunk[T any] struct {
	from    source
	records []format.Record
	results []T
	bytes   int   // that the records keep in memory
	err     error // it ended the input
	many    bool  // the input is known to hold more than a few records
	worked  chan struct{}

	complaints []byte // for standard error
}

// chunkQueue carries the chunks of one run from the reader, through the workers, to the writer and back.
type chunkQueue[T any] struct {
	toWork, toEmit, emitted chan *chunk[T]
	size                    atomic.Int64 // of the next chunk, in records
	share                   int          // of mostBytesInFlight, for one chunk

	// Only the goroutine that reads uses these.
	spare    []*chunk[T]
	inFlight int // bytes
}

func newChunkQueue[T any](chunks int) *chunkQueue[T] {
	q := &chunkQueue[T]{
		toWork: make(chan *chunk[T], chunks), toEmit: make(chan *chunk[T], chunks), emitted: make(chan *chunk[T], chunks),
		share: mostBytesInFlight / chunks,
	}
	q.size.Store(1)
	for range chunks {
		q.spare = append(q.spare, &chunk[T]{worked: make(chan struct{}, 1)})
	}
	return q
}

// take waits until there is a chunk to fill, and memory for it.
func (q *chunkQueue[T]) take(ctx context.Context) (*chunk[T], bool) {
	for len(q.spare) == 0 || q.inFlight > mostBytesInFlight {
		c, ok := receive(ctx, q.emitted)
		if !ok {
			return nil, false
		}
		q.inFlight, c.bytes = q.inFlight-c.bytes, 0
		q.spare = append(q.spare, c)
	}
	last := len(q.spare) - 1
	c := q.spare[last]
	q.spare = q.spare[:last]
	size := max(1, min(int(q.size.Load()), q.share/recordBytes))
	if cap(c.records) < size {
		c.records, c.results = make([]format.Record, size), make([]T, size)
	}
	c.records, c.results = c.records[:size], c.results[:size]
	return c, ctx.Err() == nil
}

// send passes on a chunk that has been filled.
func (q *chunkQueue[T]) send(c *chunk[T]) {
	q.inFlight += c.bytes
	q.toEmit <- c
	q.toWork <- c
}

// recycle empties a chunk, or its records would keep their text in memory.
func (q *chunkQueue[T]) recycle(c *chunk[T]) {
	clear(c.records)
	clear(c.results)
	q.emitted <- c
}

// weigh estimates the memory of records. All the text that they were read from
// counts, since their strings are slices of it.
func weigh(records []format.Record, text int64) int {
	bytes := int(text) + len(records)*recordBytes
	for i := range records {
		bytes += cap(records[i].Fields)*fieldBytes + cap(records[i].Marks)*markBytes + cap(records[i].Warnings)*warningBytes
	}
	return bytes
}

// pace sizes the chunks. They start at one record, in case records are slow, and
// grow until they take about the given time.
type pace struct {
	time      time.Duration
	largest   int // records in a chunk
	perThread int // chunks
}

// singly suits work on one record at a time. Its chunks are long enough that passing them between
// goroutines costs little, and many enough that threads go on while a slow puzzle delays the output.
func singly() pace { return pace{5 * time.Millisecond, 64, 8} }

// inLanes suits the batch solver, which works on a puzzle in each SIMD lane. Lanes sit idle at the
// end of a batch, so its chunks are long.
func inLanes() pace { return pace{200 * time.Millisecond, 2048, 2} }

func (p pace) next(records int, took time.Duration) int64 {
	fitting := int64(records) * int64(p.time) / max(1, int64(took))
	return max(1, min(fitting, 32*int64(records), int64(p.largest)))
}

// batch is the readable records of a chunk, as the library's batch calls take them.
type batch struct {
	grids  []sudoku.Grid
	places []int // among the records
}

var spareBatches = sync.Pool{New: func() any { return new(batch) }}

// inBatch asks a batch call about the readable records. It gives take each
// record's place and answer, after it has set the record's Err.
func inBatch[T any](ctx context.Context, records []format.Record, ask func(context.Context, []sudoku.Grid) iter.Seq2[T, error], take func(int, T)) {
	b := spareBatches.Get().(*batch)
	defer spareBatches.Put(b)
	b.grids, b.places = b.grids[:0], b.places[:0]
	for i := range records {
		if records[i].Err == nil {
			b.grids, b.places = append(b.grids, records[i].Grid), append(b.places, i)
		}
	}
	places := b.places
	for answer, err := range ask(ctx, b.grids) {
		if len(places) > 0 { // a context's error can come on top
			records[places[0]].Err = err
			take(places[0], answer)
			places = places[1:]
		}
	}
}

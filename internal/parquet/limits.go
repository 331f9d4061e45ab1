package parquet

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/snappy"
	"github.com/klauspost/compress/zstd"
	pq "github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
	"github.com/pierrec/lz4/v4"
)

// The library allocates whatever a file asks for, and a few bytes can ask for gigabytes.
// So the footer and each page's header are checked before the library sees them.

const (
	maxFooter     = 16 << 20
	maxStructs    = 250_000 // in the footer's lists, where each column of a row group has about three
	maxColumns    = 2000    // with the groups that hold them
	maxHeld       = 256 << 20
	maxRow        = 1 << 20
	maxExpansion  = 1000     // bytes of pages or of JSON for each of the file, about as gzip allows
	freeText      = 64 << 20 // bytes that any file may give
	bytesPerValue = 10       // once decoded, besides its text
)

var (
	errLargePages = errors.New("its pages take over 256 MiB at once: save it with smaller pages or row groups")
	errExpands    = errors.New("it expands to over 1,000 times its size")
	errLargeIndex = errors.New("its footer is too large: save it with fewer columns or larger row groups")
)

func (r *Reader) expandsTooFar() bool { return max(r.unpacked, r.given) > freeText+maxExpansion*r.size }

// boundedThrift reads the format's headers, and refuses too many structs or too deep a nesting.
type boundedThrift struct {
	reader
	structs, reads int
}

// reader renames the interface, which has a method of its own name.
type reader = thrift.Reader

// checkDepth looks at the stack, since the decoder recurses and keeps no count.
func (b *boundedThrift) checkDepth() error {
	const mostFrames = 500
	if b.reads++; b.reads%mostFrames == 0 && runtime.Callers(mostFrames, make([]uintptr, 1)) > 0 {
		return errors.New("a header nests too deeply")
	}
	return nil
}

func (b *boundedThrift) ReadField() (thrift.Field, error) {
	if err := b.checkDepth(); err != nil {
		return thrift.Field{}, err
	}
	return b.reader.ReadField()
}

func (b *boundedThrift) ReadList() (thrift.List, error) {
	list, err := b.reader.ReadList()
	if list.Type == thrift.STRUCT {
		b.structs += int(list.Size)
	}
	if b.structs > maxStructs {
		return list, errLargeIndex
	}
	return list, errors.Join(err, b.checkDepth())
}

// The format has no sets or maps.
func (*boundedThrift) ReadSet() (thrift.Set, error) { return thrift.Set{}, errCutShort }
func (*boundedThrift) ReadMap() (thrift.Map, error) { return thrift.Map{}, errCutShort }

func checkFooter(source io.ReaderAt, size int64) error {
	var end [8]byte // the footer's length, and the magic
	if n, _ := source.ReadAt(end[:], max(0, size-8)); n < len(end) || string(end[4:]) != Magic[:4] {
		return errCutShort
	}
	length := int64(binary.LittleEndian.Uint32(end[:]))
	switch {
	case length > size-8:
		return errCutShort
	case length > maxFooter:
		return errLargeIndex
	}
	var footer struct {
		Schema []struct{} `thrift:"2"`
	}
	in := bufio.NewReader(io.NewSectionReader(source, size-8-length, length))
	err := thrift.NewDecoder(&boundedThrift{reader: new(thrift.CompactProtocol).NewReader(in)}).Decode(&footer)
	switch {
	case errors.Is(err, errLargeIndex) || len(footer.Schema) > maxColumns:
		return errLargeIndex
	case err != nil:
		return errCutShort
	}
	return nil
}

// checkPages returns the most bytes that reading a column of one row group will hold.
func (r *Reader) checkPages(chunk *format.ColumnMetaData, column *pq.Column) (int64, error) {
	start := chunk.DataPageOffset
	if chunk.DictionaryPageOffset != 0 {
		start = chunk.DictionaryPageOffset
	}
	var dictionary, largest int64
	in := bufio.NewReaderSize(nil, 512)
	for at, end := start, start+chunk.TotalCompressedSize; at < end && chunk.NumValues != 0; {
		in.Reset(io.NewSectionReader(r.source, at, min(end-at, 4*maxRow)))
		var h format.PageHeader
		headers := &boundedThrift{reader: new(thrift.CompactProtocol).NewReader(in)}
		if thrift.NewDecoder(headers).Decode(&h) != nil || h.CompressedPageSize < 0 {
			return 0, errCutShort
		}
		body := io.NewSectionReader(r.source, at+int64(headers.BytesRead()), int64(h.CompressedPageSize))
		at += int64(headers.BytesRead()) + body.Size()
		count := max(0, h.DataPageHeader.V.NumValues, h.DataPageHeaderV2.V.NumValues, h.DictionaryPageHeader.V.NumValues)
		width := int64(bytesPerValue + max(0, column.Type().Length()))
		size := max(body.Size(), int64(h.UncompressedPageSize)) + int64(count)*width
		if size > maxHeld {
			return 0, errLargePages
		}
		// Columns may point at the same pages, so even an empty page must cost something.
		if r.unpacked += size + int64(headers.BytesRead()) + maxExpansion; r.expandsTooFar() {
			return 0, errExpands
		}
		if err := checkEncoding(&h, body, column, uint64(count)); err != nil {
			return 0, err
		}
		if h.Type == format.DictionaryPage {
			dictionary += size
		} else {
			largest = max(largest, size)
		}
	}
	return dictionary + largest, nil
}

// oldDictionary is PLAIN_DICTIONARY, which is deprecated but still written.
const oldDictionary format.Encoding = 2

// checkEncoding refuses a page that could decode to more than its header says.
func checkEncoding(h *format.PageHeader, body *io.SectionReader, column *pq.Column, count uint64) error {
	encoding, v2 := h.DataPageHeader.V.Encoding, h.DataPageHeaderV2.V
	switch h.Type {
	case format.DictionaryPage:
		if encoding = h.DictionaryPageHeader.V.Encoding; encoding != format.Plain && encoding != oldDictionary {
			return errCutShort
		}
	case format.DataPageV2:
		encoding = v2.Encoding
	}
	switch encoding {
	case format.Plain, oldDictionary, format.RLEDictionary, format.RLE, format.ByteStreamSplit:
		return nil
	case format.DeltaBinaryPacked, format.DeltaLengthByteArray: // these have a count of their own
	default:
		return fmt.Errorf("the encoding %v is not supported: save it with pyarrow's defaults", encoding)
	}
	data, err := io.ReadAll(body)
	if h.Type == format.DataPageV2 {
		data = data[v2.RepetitionLevelsByteLength:][v2.DefinitionLevelsByteLength:]
	}
	if err == nil && (h.Type != format.DataPageV2 || v2.IsCompressed.V || !v2.IsCompressed.Valid) {
		data, err = column.Compression().Decode(make([]byte, h.UncompressedPageSize), data)
	}
	if err != nil {
		return err
	}
	for _, levels := range []int{column.MaxRepetitionLevel(), column.MaxDefinitionLevel()} {
		if levels > 0 && h.Type == format.DataPage {
			data = data[4:][binary.LittleEndian.Uint32(data):]
		}
	}
	var own uint64
	for range 3 { // the block's size, its parts, and the count
		var n int
		own, n = binary.Uvarint(data)
		data = data[n:]
	}
	if own > count {
		return errCutShort
	}
	return nil
}

// boundedCodec decompresses a page into the room that its header asked for, and no more.
type boundedCodec struct {
	compress.Codec
	decode func(room, page []byte) ([]byte, error)
}

func (c boundedCodec) Decode(room, page []byte) ([]byte, error) {
	if len(room) == 0 {
		return room, nil
	}
	return c.decode(room, page)
}

var zstdDecoder = sync.OnceValue(func() *zstd.Decoder {
	d, _ := zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderConcurrency(1)) // the options are valid
	return d
})

func boundedCodecs() []compress.Codec {
	fill := func(room []byte, from io.Reader) ([]byte, error) {
		n, err := io.ReadFull(from, room)
		if errors.Is(err, io.ErrUnexpectedEOF) { // the size in the header may include the levels
			err = nil
		}
		return room[:n], err
	}
	return []compress.Codec{
		boundedCodec{&pq.Snappy, func(room, page []byte) ([]byte, error) {
			if n, err := snappy.DecodedLen(page); err != nil || n > len(room) {
				return nil, errCutShort
			}
			return snappy.Decode(room, page)
		}},
		boundedCodec{&pq.Zstd, func(room, page []byte) ([]byte, error) { return zstdDecoder().DecodeAll(page, room[:0]) }},
		boundedCodec{&pq.Brotli, func(room, page []byte) ([]byte, error) { return fill(room, brotli.NewReader(bytes.NewReader(page))) }},
		boundedCodec{&pq.Gzip, func(room, page []byte) ([]byte, error) {
			unzipped, err := gzip.NewReader(bytes.NewReader(page))
			if err != nil {
				return nil, err
			}
			return fill(room, unzipped)
		}},
		boundedCodec{&pq.Lz4Raw, func(room, page []byte) ([]byte, error) {
			n, err := lz4.UncompressBlock(page, room)
			return room[:n], err
		}},
		boundedCodec{pq.LookupCompressionCodec(format.Lz4), func(_, _ []byte) ([]byte, error) {
			return nil, errors.New("the old LZ4 of Hadoop is not supported: save it with snappy or zstd")
		}},
	}
}

package drawing

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"sync"
)

// spareCompressors saves a megabyte of tables for each picture.
var spareCompressors = sync.Pool{New: func() any {
	w, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return w
}}

// appendPNG appends an opaque picture as a PNG file. Most rows of a board are much like the row
// above, so each is stored as its difference from that. Package png would try five filters on each, which takes most of its time.
func appendPNG(data []byte, picture *image.RGBA) []byte {
	const filterUp, bitDepth, trueColor = 2, 8, 2
	size := picture.Rect.Size()
	var packed bytes.Buffer
	compressor := spareCompressors.Get().(*zlib.Writer)
	defer spareCompressors.Put(compressor)
	compressor.Reset(&packed)
	above, line := make([]byte, 4*size.X), make([]byte, 1+3*size.X)
	for y := range size.Y {
		row := picture.Pix[y*picture.Stride:][:4*size.X]
		clear(line)
		line[0] = filterUp
		subtract(line[1:], row, above)
		_, _ = compressor.Write(line) // a buffer cannot fail
		above = row
	}
	_ = compressor.Close()

	be := binary.BigEndian
	header := append(be.AppendUint32(be.AppendUint32(nil, uint32(size.X)), uint32(size.Y)), bitDepth, trueColor, 0, 0, 0)
	data = appendChunk(append(data, "\x89PNG\r\n\x1a\n"...), "IHDR", header)
	return appendChunk(appendChunk(data, "IDAT", packed.Bytes()), "IEND", nil)
}

// subtract writes the red, green and blue of a row less those of the row above, where they differ.
func subtract(to, row, above []byte) {
	const stretch = 4 * 32 // of pixels that are passed over together
	for start := 0; start < len(row); start += stretch {
		end := min(start+stretch, len(row))
		if bytes.Equal(row[start:end], above[start:end]) {
			continue
		}
		for i, j := start, start/4*3; i < end; i, j = i+4, j+3 {
			to[j], to[j+1], to[j+2] = row[i]-above[i], row[i+1]-above[i+1], row[i+2]-above[i+2]
		}
	}
}

func appendChunk(data []byte, name string, body []byte) []byte {
	data = binary.BigEndian.AppendUint32(data, uint32(len(body)))
	start := len(data)
	data = append(append(data, name...), body...)
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data[start:]))
}

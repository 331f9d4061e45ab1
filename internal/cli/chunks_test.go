package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sudoku.example/sudoku.git/format"
)

func TestReadingAheadIsBoundedByBytes(t *testing.T) {
	const lines = 100
	line := minimalPuzzle + " # " + strings.Repeat("x", 500_000) + "\n"
	path := filepath.Join(t.TempDir(), "long.txt")
	if err := os.WriteFile(path, []byte(strings.Repeat(line, lines)), 0o666); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()

	in := &input{app: &app{stdin: file, stderr: io.Discard, threads: 64}}
	used, furthest := 0, 0
	err = readEach(t.Context(), in, nil, noWork, func(*format.Record, struct{}) error {
		if used++; used == 1 {
			time.Sleep(500 * time.Millisecond) // lets the reader get as far as it will
		}
		read, err := file.Seek(0, io.SeekCurrent)
		furthest = max(furthest, int(read)-used*len(line))
		return err
	})
	if err != nil || used != lines || furthest > mostBytesInFlight+4<<20 {
		t.Errorf("%d records, with the reader up to %d bytes ahead: %v", used, furthest, err)
	}
}

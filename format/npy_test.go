package format_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"sudoku.example/sudoku.git/format"
)

func npy(dtype, isFortran, shape, data string) string {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': %s, }\n", dtype, isFortran, shape)
	return "\x93NUMPY\x01\x00" + string([]byte{byte(len(header)), 0}) + header + data
}

// NumPy itself wrote these files.
func TestNumPyFiles(t *testing.T) {
	paths, _ := filepath.Glob("testdata/npy/*.npy")
	if len(paths) != 8 {
		t.Fatalf("found %q", paths)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			want := []string{first, second}
			if strings.Contains(path, "one-puzzle") {
				want = []string{forumClues}
			}
			slowly, slowErr := readFrom(iotest.OneByteReader(strings.NewReader(string(data))), format.ReadOptions{})
			if err != nil || slowErr != nil {
				t.Fatal(err, slowErr)
			}
			expect(t, slowly, want...)
			expect(t, read(t, string(data)), want...)
			expect(t, read(t, gzipped(string(data))), want...)
		})
	}
}

func TestNumPyFaults(t *testing.T) {
	grid, counting := strings.Repeat("\x00", 81), ""
	for n := range 4 * 81 {
		counting += string([]byte{byte(n), byte(n >> 8)})
	}
	for text, want := range map[string]string{
		npy("|u1", "False", "(3, 81)", grid+grid[1:]):     "grid 2 of 3: the .npy file is cut short",
		npy("|u1", "False", "(3, 81)", "")[:20]:           "cut short",
		npy("|u1", "False", "(3, 80)", grid):              "shape (3, 80)",
		npy("|u1", "False", "(2, 2, 9, 9)", grid):         "shape (2, 2, 9, 9)",
		npy("|u1", "False", "()", grid):                   "shape ()",
		npy("|O", "False", "(1, 81)", grid):               "not an array of integers",
		npy("<i8", "True", "(999999999999999, 81)", grid): "over 33 million cells",
		npy("<u2", "True", "(4, 81)", counting):           "over 256 different numbers",
		"\x93NUMPY\x02\x00\xff\xff\xff\xff":               "longer than 1 MiB",
	} {
		if _, err := readFrom(strings.NewReader(text), format.ReadOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	expect(t, read(t, npy("|u1", "False", "(2, 81)", "\x0c"+grid[1:]+grid)), "!r1c1: 12 is not", strings.Repeat(".", 81))
	expect(t, read(t, npy("|u1", "False", "(0, 81)", "")))
	expect(t, read(t, npy("|u1", "False", "(16, 16)", "\x10"+strings.Repeat("\x00", 255))), "G"+strings.Repeat(".", 255))
	expect(t, read(t, "\x93NUMBERS\x94\n"+first), first) // quotes of Windows-1252
}

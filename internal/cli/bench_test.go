package cli

import (
	"io"
	"strconv"
	"strings"
	"testing"
)

func benchmarkCommand(b *testing.B, stdin string, args ...string) {
	b.ReportAllocs()
	b.ResetTimer()
	a := &app{stdin: strings.NewReader(stdin), stdout: io.Discard, stderr: io.Discard}
	if code := a.run(b.Context(), append(args, "--threads", "1")); code != exitDone {
		b.Fatalf("exit %d", code)
	}
}

func BenchmarkSolveLine(b *testing.B) {
	benchmarkCommand(b, strings.Repeat(minimalPuzzle+"\n", b.N), "solve")
}

func BenchmarkShiftGridLine(b *testing.B) {
	benchmarkCommand(b, "", "grid", "--method", "shift", "-n", strconv.Itoa(b.N))
}

package cli

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"sudoku.example/sudoku.git"
)

const minimalPuzzle = "....9.3.....38.62.6.1.......1..3.8..4......9....6..1....4.5...2...9.8...8..4.2..."

func TestAnswersKeepTheirOrderAcrossChunks(t *testing.T) {
	puzzle, _ := sudoku.Parse(minimalPuzzle)
	solution, _ := sudoku.Solve(t.Context(), puzzle)
	var input, want strings.Builder
	for i := range uint64(3000) {
		if i%97 == 96 {
			input.WriteString(minimalPuzzle[1:] + "\n")
			want.WriteString("invalid\n")
			continue
		}
		input.WriteString(puzzle.Shuffle("order", i).String() + "\n")
		want.WriteString(solution.Shuffle("order", i).String() + "\n")
	}
	for _, threads := range []string{"1", "4"} {
		var stdout, stderr bytes.Buffer
		a := &app{stdin: strings.NewReader(input.String()), stdout: &stdout, stderr: &stderr}
		code := a.run(t.Context(), []string{"solve", "--threads", threads})
		if code != exitFailed || stdout.String() != want.String() || !strings.Contains(stderr.String(), "stdin:2910: ") {
			t.Errorf("%s threads: exit %d, wrong output, or wrong errors:\n%s", threads, code, &stderr)
		}
	}
}

// If an answer waited for more input, this would never end.
func TestASlowPipeIsAnsweredLineByLine(t *testing.T) {
	stdin, ask := io.Pipe()
	answers, stdout := io.Pipe()
	ctx, cancel := context.WithCancel(t.Context())
	code := make(chan int)
	go func() { code <- (&app{stdin: stdin, stdout: stdout, stderr: io.Discard}).run(ctx, []string{"solve"}) }()
	lines := bufio.NewScanner(answers)
	for range 20 {
		if _, err := io.WriteString(ask, minimalPuzzle+"\n"); err != nil || !lines.Scan() || lines.Text()[:9] != "582796341" {
			t.Fatalf("got %q, %v", lines.Text(), err)
		}
	}
	if cancel(); <-code == exitDone {
		t.Error("a cancelled run counts as done")
	}
	_ = ask.Close()
}

func TestProgressGivesWayToOutput(t *testing.T) {
	var terminal bytes.Buffer
	a := &app{stdout: &terminal, stderr: &terminal, outTerminal: true, errTerminal: true}
	a.shareScreen()
	a.screen.show(progressLine(25, 100, 2*time.Second))
	_, _ = io.WriteString(a.stdout, "result\n")
	const line = "25 of 100 (25%) in 2s, about 7s left"
	if want := "\r\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\rresult\n"; terminal.String() != want {
		t.Errorf("got %q", &terminal)
	}
}

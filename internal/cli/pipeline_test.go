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

const classicPuzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func TestAnswersKeepTheirOrderAcrossChunks(t *testing.T) {
	puzzle, _ := sudoku.Parse(classicPuzzle)
	solution, _ := sudoku.Solve(t.Context(), puzzle)
	var input, want strings.Builder
	for i := range uint64(3000) {
		if i%97 == 96 {
			input.WriteString(classicPuzzle[1:] + "\n")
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
		if _, err := io.WriteString(ask, classicPuzzle+"\n"); err != nil || !lines.Scan() || lines.Text()[:9] != "534678912" {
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

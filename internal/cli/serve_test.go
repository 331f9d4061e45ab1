//go:build unix

package cli

import (
	"bufio"
	"io"
	"net/http"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestServeGivesWhatTheCommandGives(t *testing.T) {
	server := exec.CommandContext(t.Context(), "sudoku", "serve", "--addr", "127.0.0.1:0")
	stderr, err := server.StderrPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(stderr).ReadString('\n')
	address := strings.TrimSpace(strings.TrimPrefix(line, "Serving on "))

	for _, c := range []struct{ args, path string }{
		{"generate --format json --seed a -n 2 --start 7 --difficulty hard", "puzzles?seed=a&n=2&start=7&difficulty=hard"},
		{"generate --format json --seed a --size 16 --difficulty easy", "puzzles?seed=a&size=16&difficulty=easy"},
		{"grid --format csv --seed a -n 3 --pattern carry", "grids?seed=a&n=3&pattern=carry&format=csv"},
		{"grid --format json --number 12345678901234567890", "grids?number=12345678901234567890"},
		{"grid --format json --seed a --steps --swaps 2", "grids?seed=a&steps&swaps=2"},
	} {
		want, err := exec.CommandContext(t.Context(), "sudoku", strings.Fields(c.args)...).Output()
		if err != nil {
			t.Fatalf("%s: %v", c.args, err)
		}
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address+"v1/"+c.path, nil)
		if err != nil {
			t.Fatal(err)
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		got, _ := io.ReadAll(response.Body)
		if _ = response.Body.Close(); string(got) != string(want) {
			t.Errorf("%s gave\n%s\nbut the command gave\n%s", c.path, got, want)
		}
	}

	if err := server.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := server.Wait(); err != nil {
		t.Errorf("after SIGTERM: %v", err)
	}
}

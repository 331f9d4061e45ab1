package cli

import (
	"os"
	"os/exec"
	"testing"
)

func TestOnlyAPipelineIsWaitedFor(t *testing.T) {
	t.Parallel()
	for _, isPipeline := range []bool{true, false} {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _, _ = r.Close(), w.Close() }()
		if !isPipeline {
			if isOwnPipeline(r) {
				t.Error("an idle pipe is taken for a pipeline")
			}
			continue
		}
		slow := exec.CommandContext(t.Context(), "sh", "-c", "sleep 2.2; echo ..3..2....2..4..")
		slow.Stdout = w
		if err := slow.Start(); err != nil {
			t.Fatal(err)
		}
		a := &app{stdin: r, stderr: t.Output(), guard: newGuard(r, w, w)}
		if !a.hasPipedPuzzles(t.Context(), "") {
			t.Error("the puzzles of a slow program are passed over")
		}
		_ = slow.Wait()
	}
}

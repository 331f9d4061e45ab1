package cli

import (
	"os/exec"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
)

// The recipe in docs/datasets.md, on a small scale.
const shardRecipe = `
seq 0 20 40 | parallel sudoku dataset --seed paper --augment 2 --start {} -n 20 --threads 1 -o shards/{#}
sudoku dataset --seed paper --augment 2 -n 60 -o whole
for side in train test; do
  awk 'NR == 1 || FNR > 1' $(seq -f "shards/%g/$side.csv" 3) > $side.csv
  test "$(wc -l < $side.csv)" -gt 2
  cmp $side.csv whole/$side.csv
done

seq 0 20 40 | parallel --keep-order sudoku generate --seed paper --start {} -n 20 --threads 1 > puzzles.txt
sudoku generate --seed paper -n 60 | cmp - puzzles.txt
`

func TestShardsFromGNUParallelJoinIntoOneRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts other programs")
	}
	corpus.Program(t, "parallel")
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", shardRecipe)
	cmd.Dir = t.TempDir()
	cmd.Env = append(cmd.Environ(), "HOME="+cmd.Dir)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

package released_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/cli"
)

// outFolder is where a row writes its files. It is empty when the row starts.
const outFolder = "out"

// A rowRunner runs one sudoku command, and returns its exit code.
type rowRunner func(t *testing.T, args []string, stdin, stdout, stderr *os.File) int

// runSource knows nothing of the command but its entry point.
func runSource(_ *testing.T, args []string, stdin, stdout, stderr *os.File) int {
	oldArgs, oldIn, oldOut, oldErr := os.Args, os.Stdin, os.Stdout, os.Stderr
	defer func() { os.Args, os.Stdin, os.Stdout, os.Stderr = oldArgs, oldIn, oldOut, oldErr }()
	os.Args, os.Stdin, os.Stdout, os.Stderr = append([]string{"sudoku"}, args...), stdin, stdout, stderr
	return cli.Main()
}

func binaryRunner(path string) rowRunner {
	return func(t *testing.T, args []string, stdin, stdout, stderr *os.File) int {
		cmd := exec.CommandContext(t.Context(), path, args...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
		if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
			failOn(t, err)
		}
		return cmd.ProcessState.ExitCode()
	}
}

// rowResult is what the last command of a row gave.
type rowResult struct {
	stdout, stderr []byte
	exitCode       int
}

// runRow runs the commands of a pipeline in turn, up to the first that fails.
func runRow(t *testing.T, run rowRunner, pipeline string) (r rowResult) {
	failOn(t, os.RemoveAll(outFolder))
	failOn(t, os.Mkdir(outFolder, 0o700))
	for command := range strings.SplitSeq(pipeline, " | ") {
		if r.exitCode != 0 {
			t.Fatalf("exit code %d before %q: %s", r.exitCode, command, r.stderr)
		}
		failOn(t, os.WriteFile("stdin", r.stdout, 0o600))
		stdin, inErr := os.Open("stdin")
		stdout, outErr := os.Create("stdout")
		stderr, errErr := os.Create("stderr")
		failOn(t, errors.Join(inErr, outErr, errErr))
		r.exitCode = run(t, strings.Fields(command), stdin, stdout, stderr)
		failOn(t, errors.Join(stdin.Close(), stdout.Close(), stderr.Close()))
		r.stdout, outErr = os.ReadFile("stdout")
		r.stderr, errErr = os.ReadFile("stderr")
		failOn(t, errors.Join(outErr, errErr))
	}
	return r
}

// digest covers the exit code, standard output and the files written. It leaves
// out standard error, and a data set's manifest, which names the version.
func (r rowResult) digest(t *testing.T) string {
	sum := fmt.Appendf(nil, "%d\n", r.exitCode)
	total := 0
	add := func(name string, data []byte) {
		sum = fmt.Appendf(sum, "%s %x\n", name, sha256.Sum256(pixelsIfPNG(t, data)))
		total += len(data)
	}
	add("stdout", r.stdout)
	failOn(t, filepath.WalkDir(outFolder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name() == "manifest.json" {
			return err
		}
		data, err := os.ReadFile(path)
		add(filepath.ToSlash(path), data)
		return err
	}))
	if total == 0 {
		t.Fatalf("no output, and exit code %d: %s", r.exitCode, r.stderr)
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(sum))
}

// pixelsIfPNG undoes compression, which may change with the version of Go.
func pixelsIfPNG(t *testing.T, data []byte) []byte {
	if !bytes.HasPrefix(data, []byte("\x89PNG")) {
		return data
	}
	picture, err := png.Decode(bytes.NewReader(data))
	failOn(t, err)
	pixels := image.NewRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Rect, picture, pixels.Rect.Min, draw.Src)
	return fmt.Append(pixels.Pix, pixels.Rect)
}

func failOn(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

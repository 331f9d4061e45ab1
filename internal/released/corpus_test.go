package released_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var (
	longRows   = flag.Bool("long", os.Getenv("SUDOKU_TEST_LONG") != "", "run the corpus's long rows too")
	rowsBinary = flag.String("binary", "", "run the corpus with the sudoku command at this `path`, and not with this source")
	recordRows = flag.Bool("record", false, "write the digests of "+seedsFile+"; with -binary, those of "+corpusFile+" that are "+unrecorded)
)

const (
	corpusFile = "testdata/corpus.txt"
	seedsFile  = "testdata/seeds.txt"
	unrecorded = "?"
)

// tiers says which runs take a row: all, all but -short, or only -long.
var tiers = []string{"short", "usual", "long"}

// TestCorpus checks that each command line gives what it gave in the release.
func TestCorpus(t *testing.T) {
	if *recordRows && *rowsBinary == "" {
		t.Skip("-record needs -binary here: these digests come from a release, never from the source under test")
	}
	checkRows(t, corpusFile, func(digest string) bool { return digest == unrecorded })
}

// TestSeeds checks that no puzzle of a seed changes by accident.
func TestSeeds(t *testing.T) {
	if *rowsBinary != "" {
		t.Skip("these digests come from the source")
	}
	checkRows(t, seedsFile, func(string) bool { return true })
}

// checkRows runs the rows of a file. With -record it writes the digests that mayRecord allows.
func checkRows(t *testing.T, file string, mayRecord func(digest string) bool) {
	text, err := os.ReadFile(file)
	failOn(t, err)
	lines := strings.Split(string(text), "\n")
	if *recordRows {
		// Cleanups run last to first, so this one is back in the package's folder.
		t.Cleanup(func() { failOn(t, os.WriteFile(file, []byte(strings.Join(lines, "\n")), 0o600)) })
	}
	run := runSource
	if *rowsBinary != "" {
		path, err := filepath.Abs(*rowsBinary)
		failOn(t, err)
		run = binaryRunner(path)
	}
	folder := t.TempDir()
	failOn(t, os.CopyFS(folder, os.DirFS("testdata/inputs")))
	t.Chdir(folder)

	for i, line := range lines {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		if len(fields) < 3 || !slices.Contains(tiers, fields[1]) {
			t.Fatalf("%s:%d: want a digest, one of %v, and a command line", file, i+1, tiers)
		}
		want, tier, command := fields[0], fields[1], strings.Join(fields[2:], " ")
		if *recordRows && !mayRecord(want) || !*recordRows && !takes(tier) {
			continue
		}
		t.Run(command, func(t *testing.T) {
			got := runRow(t, run, command)
			if *recordRows {
				lines[i] = strings.Replace(line, want, got.digest(t), 1)
			} else if digest := got.digest(t); digest != want {
				t.Errorf("%s:%d: sudoku %s\nhas the digest %s, and not %s\nexit code %d\nstdout: %.400q\nstderr: %.400q",
					file, i+1, command, digest, want, got.exitCode, got.stdout, got.stderr)
			}
		})
	}
}

func takes(tier string) bool {
	return tier == "short" || !testing.Short() && (tier == "usual" || *longRows)
}

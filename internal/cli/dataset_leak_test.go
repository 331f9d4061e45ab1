package cli

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

// answersIn reads the answers of one side of a set.
func answersIn(t *testing.T, dir, name string) map[string]bool {
	answers := map[string]bool{}
	for _, row := range strings.Fields(textIn(t, dir, name))[1:] {
		answers[strings.Split(row, ",")[2]] = true
	}
	return answers
}

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// solvedGrids returns a seed's first grids.
func solvedGrids(t *testing.T, size string, n uint64) (grids []sudoku.Grid) {
	shape, _ := sudoku.ParseShape(size)
	generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "a", Shape: shape})
	if err != nil {
		t.Fatal(err)
	}
	for g, err := range generator.Grids(t.Context(), 0, n) {
		if err != nil {
			t.Fatal(err)
		}
		grids = append(grids, g)
	}
	return grids
}

func TestNoTestAnswerIsInTraining(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, size := range []string{"9", "10"} {
		var plain, shuffled strings.Builder
		for i, g := range solvedGrids(t, size, 20) {
			fmt.Fprintln(&plain, g)
			fmt.Fprintln(&shuffled, g.Shuffle("b", uint64(i)))
		}
		writeFile(t, size+".txt", plain.String())
		writeFile(t, size+"-both.txt", plain.String()+shuffled.String())
	}
	for _, runs := range [][]string{
		{"--from 9.txt -n 100"},
		{"--from 9.txt -n 20", "--from 9.txt -n 20 --symmetry rotate180", "--from 9-both.txt -n 40 --difficulty easy"},
		{"--from 10.txt -n 40", "--from 10-both.txt -n 40 --difficulty easy"},
		{"--size 6 -n 100 --augment 7", "--size 6 -n 100 --variant killer", "--size 6 -n 100 --variant jigsaw --augment 7"},
		{"--size 6 -n 100 --variant non-consecutive --augment 7 --split-by solution", "--size 6 -n 100"},
	} {
		var dirs []string
		for _, flags := range runs {
			dirs = append(dirs, t.TempDir())
			makeSet(t, dirs[len(dirs)-1], strings.Fields("--seed a --test 0.5 --rating none "+flags))
		}
		tested, leaks := 0, 0
		for _, test := range dirs {
			for _, train := range dirs {
				trained := answersIn(t, train, "train.csv")
				for answer := range answersIn(t, test, "test.csv") {
					if tested++; trained[answer] {
						leaks++
					}
				}
			}
		}
		if leaks > 0 || tested == 0 {
			t.Errorf("%q: %d of %d test answers are in training", runs, leaks, tested)
		}
	}
}

func TestAgainstReadsTheAnswersInAFoldersArray(t *testing.T) {
	header := "{'descr': '|u1', 'fortran_order': False, 'shape': (3, 81), }\n"
	array := append(binary.LittleEndian.AppendUint16([]byte("\x93NUMPY\x01\x00"), uint16(len(header))), header...)
	grids, old, dir := solvedGrids(t, "9", 3), t.TempDir(), t.TempDir()
	for _, g := range grids {
		array = append(array, g.Digits()...)
	}
	writeFile(t, filepath.Join(old, "labels.npy"), string(array))
	makeSet(t, dir, []string{"--seed", "a", "-n", "5", "--test", "0", "--against", old})
	if kept := answersIn(t, dir, "train.csv"); len(kept) != 2 || kept[grids[0].String()] {
		t.Errorf("the set has %v", kept)
	}
}

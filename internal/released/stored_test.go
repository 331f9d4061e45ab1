package released_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// storedFolder holds what the binary of commit 6b5497f wrote. Never write it anew.
//
//	files/SIZE/FORMAT.*  the items of files.json, converted to that format
//	progress/            a puzzle with a player's entries and marks
//	sets/NAME/           a data set; some were made from sets/mine.txt
//	numbers.txt          a method, a grid number and its grid on each line
//
// The binary of commit 7f5f391 wrote the rest.
//
//	exports/             puzzles whose seeds have changed since
//	variants/FORMAT.*    every kind of rule that it knew, in each format that held rules
//	samurai/FORMAT.*     two boards
//	book/                its manual's plan, and the list of puzzles that the plan saved
const storedFolder = "testdata/stored"

// storedItem is the part of a record that a file can hold.
type storedItem struct {
	Puzzle, Solution, Name, Comment string
	Fields                          map[string]string
}

func readStored(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(path.Join(storedFolder, name))
	failOn(t, err)
	return data
}

func globStored(t *testing.T, pattern string, want int) []string {
	t.Helper()
	names, err := fs.Glob(os.DirFS(storedFolder), pattern)
	if err != nil || len(names) != want {
		t.Fatalf("%s matches %d files, want %d: %v", pattern, len(names), want, err)
	}
	return names
}

func openStored(t *testing.T, name string) (records []format.Record) {
	t.Helper()
	for record, err := range format.NewReader(bytes.NewReader(readStored(t, name)), format.ReadOptions{}).All() {
		if err != nil || record.Err != nil {
			t.Fatalf("%s:%d: %v, %v", name, record.Line, err, record.Err)
		}
		records = append(records, record)
	}
	return records
}

func storedItems(t *testing.T, name string) (items []storedItem) {
	t.Helper()
	for _, record := range openStored(t, name) {
		item := storedItem{Puzzle: record.Grid.String(), Name: record.Name, Comment: record.Comment}
		if record.Solution != (sudoku.Grid{}) {
			item.Solution = record.Solution.String()
		}
		for _, field := range record.Fields {
			if item.Fields == nil {
				item.Fields = map[string]string{}
			}
			item.Fields[field.Key] = field.Value
		}
		items = append(items, item)
	}
	return items
}

func TestStoredFilesOpenWhole(t *testing.T) {
	var written map[string][]storedItem
	failOn(t, json.Unmarshal(readStored(t, "files.json"), &written))
	for _, name := range globStored(t, "files/*/*", 46) {
		want := slices.Clone(written[path.Base(path.Dir(name))])
		for i, item := range want {
			switch kind, _, _ := strings.Cut(path.Base(name), "."); kind {
			case "csv", "json", "jsonl":
			case "sdk":
				level := map[string]string{"level": item.Fields["level"]}
				want[i] = storedItem{Puzzle: item.Puzzle, Name: item.Name, Comment: item.Comment, Fields: level}
			case "opensudoku", "named":
				want[i] = storedItem{Puzzle: item.Puzzle, Name: item.Name, Comment: item.Comment}
			default:
				want[i] = storedItem{Puzzle: item.Puzzle}
			}
		}
		if got := storedItems(t, name); len(got) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s holds\n%+v\nwant\n%+v", name, got, want)
		}
	}
}

// Exporting a seed's puzzles with the earlier release is the way to keep them.
func TestExportedPuzzlesOpenWhole(t *testing.T) {
	for _, name := range globStored(t, "exports/*", 6) {
		data := readStored(t, name)
		var got, want []map[string]string
		for line := range bytes.Lines(data) {
			var row map[string]json.RawMessage
			failOn(t, json.Unmarshal(line, &row))
			item := map[string]string{}
			for key, value := range row {
				item[key] = strings.Trim(string(value), `"`)
			}
			want = append(want, item)
		}
		for record, err := range format.NewReader(bytes.NewReader(data), format.ReadOptions{}).All() {
			failOn(t, errors.Join(err, record.Err))
			solution, _, _ := strings.Cut(record.Solution.String(), "~") // a file gives the rules once
			item := map[string]string{"puzzle": record.Grid.String(), "solution": solution}
			for _, field := range record.Fields {
				item[field.Key] = field.Value
			}
			got = append(got, item)
		}
		if len(got) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s holds\n%v\nwant\n%v", name, got, want)
		}
	}
}

func TestStoredProgressOpensWhole(t *testing.T) {
	marks := []uint32{4: 0b100, 6: 0b101, 15: 0b11}
	for _, name := range globStored(t, "progress/*", 2) {
		got := openStored(t, name)
		if len(got) != 1 || got[0].Grid.String() != "12.4.4.2.1.343.." ||
			got[0].Entries.String() != "..3............." || !slices.Equal(got[0].Marks, marks) {
			t.Errorf("%s holds %+v", name, got)
		}
	}
}

func TestStoredNumbersNameTheSameGrids(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(string(readStored(t, "numbers.txt"))), "\n")
	t.Chdir(t.TempDir())
	for _, line := range lines {
		var method, want string
		number := new(big.Int)
		_, err := fmt.Sscan(line, &method, number, &want)
		failOn(t, err)
		if got := runRow(t, runSource, fmt.Sprintf("grid --method %s --number %v", method, number)); string(got.stdout) != want+"\n" {
			t.Errorf("%s grid %v is %s%s, want %s", method, number, got.stdout, got.stderr, want)
		}
		if method == "uniform" {
			grid, err := sudoku.Parse(want)
			failOn(t, err)
			if got, err := sudoku.GridNumber(grid); err != nil || got.Cmp(number) != 0 {
				t.Errorf("%s has the number %v, want %v: %v", want, got, number, err)
			}
		}
	}
}

// setRows reads a side of a data set without package format.
func setRows(t *testing.T, name string) (rows []storedItem) {
	add := func(source, question, answer, rating string) {
		rows = append(rows, storedItem{Puzzle: question, Solution: answer, Fields: map[string]string{"source": source, "rating": rating}})
	}
	data := readStored(t, name)
	if path.Ext(name) == ".csv" {
		table, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
		failOn(t, err)
		for _, row := range table[1:] {
			add(row[0], row[1], row[2], row[3])
		}
		return rows
	}
	for line := range bytes.Lines(data) {
		var row struct {
			Source, Question, Answer string
			Rating, Steps            json.RawMessage
		}
		failOn(t, json.Unmarshal(line, &row))
		if add(row.Source, row.Question, row.Answer, string(row.Rating)); row.Steps != nil {
			rows[len(rows)-1].Fields["steps"] = string(row.Steps)
		}
	}
	return rows
}

func TestStoredSetsOpenWhole(t *testing.T) {
	for _, name := range globStored(t, "sets/*/t*", 12) {
		if got, want := storedItems(t, name), setRows(t, name); len(got) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s holds\n%+v\nwant\n%+v", name, got, want)
		}
	}
}

func TestStoredManifestsRebuildTheirSets(t *testing.T) {
	for _, name := range globStored(t, "sets/*/manifest.json", 6) {
		set := path.Base(path.Dir(name))
		if set == "from" || set == "jsonl" {
			continue // their requests are not plain, so their seeds now give other puzzles
		}
		t.Run(set, func(t *testing.T) {
			var manifest struct {
				Arguments []string
				Files     []struct{ Name string }
			}
			var want, got map[string]any
			failOn(t, json.Unmarshal(readStored(t, name), &manifest))
			failOn(t, json.Unmarshal(readStored(t, name), &want))
			folder := t.TempDir()
			failOn(t, os.CopyFS(folder, os.DirFS(path.Join(storedFolder, "sets"))))
			t.Chdir(folder)
			if r := runRow(t, runSource, "dataset -o "+outFolder+" "+strings.Join(manifest.Arguments, " ")); r.exitCode != 0 {
				t.Fatalf("exit code %d: %s", r.exitCode, r.stderr)
			}
			read := func(folder, name string) []byte {
				data, err := os.ReadFile(path.Join(folder, name))
				failOn(t, err)
				return data
			}
			for _, file := range manifest.Files {
				if got, want := read(outFolder, file.Name), read(set, file.Name); !bytes.Equal(got, want) {
					t.Errorf("%s is\n%s\nwant\n%s", file.Name, got, want)
				}
			}
			// A later manifest may have more keys, but must keep these.
			failOn(t, json.Unmarshal(read(outFolder, "manifest.json"), &got))
			delete(want, "version")
			for key := range want {
				if !reflect.DeepEqual(got[key], want[key]) {
					t.Errorf("the manifest has %s %v, want %v", key, got[key], want[key])
				}
			}
		})
	}
}

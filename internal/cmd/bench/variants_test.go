//go:build unix

package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestVariantsTakeTurnsWithAPeer(t *testing.T) {
	const (
		solution = "1234341243212143"
		puzzle   = `"solution":"` + solution + `","puzzle":".2343412432121..~diagonal"}` + "\n"
	)
	runWith := func(answer string) (string, error) {
		dir := t.TempDir()
		if err := os.Mkdir(filepath.Join(dir, "variants"), 0o777); err != nil {
			t.Fatal(err)
		}
		for name, text := range map[string]string{
			"variants/puzzles.jsonl": `{"name":"slow","iss_ms":9,` + puzzle + `{"name":"quick","iss_ms":6,` + puzzle,
			"sudoku":                 "#!/bin/sh\necho kernel: portable\n",
			"peer":                   "while read line; do case $line in *slow*) echo " + answer + " 8;; *) echo " + answer + " 2;; esac; done\n",
			"peers":                  "variants other sh " + filepath.Join(dir, "peer") + "\n",
		} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o777); err != nil {
				t.Fatal(err)
			}
		}
		var tables strings.Builder
		err := run([]string{
			"-rows", "^variants", "-time", "1ms", "-data", dir, "-sudoku", filepath.Join(dir, "sudoku"), "-peers", filepath.Join(dir, "peers"),
		}, &tables, io.Discard)
		return tables.String(), err
	}
	want := regexp.MustCompile(`\| Recorded at 5 ms or more \| 2 \| .*×\*\* \| 4.00 s \| \d+× \|\n$`)
	if tables, err := runWith(solution); err != nil || !want.MatchString(tables) {
		t.Errorf("got %v and\n%s", err, tables)
	}
	if _, err := runWith("multiple"); err == nil || !strings.Contains(err.Error(), "other: the answer is multiple") {
		t.Errorf("a wrong answer gave %v", err)
	}
}

package format_test

import (
	"fmt"
	"os"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

func ExampleReader() {
	file := strings.NewReader("name,puzzle\nMonday,.....1..1.43.31.\nTuesday,....1..1.43.31.\n")
	for record, err := range format.NewReader(file, format.ReadOptions{}).All() {
		switch {
		case err != nil:
			fmt.Println(err)
		case record.Err != nil:
			fmt.Printf("line %d: %v\n", record.Line, record.Err)
		default:
			fmt.Println(record.Name, record.Grid)
		}
	}
	// Output:
	// Monday .....1..1.43.31.
	// line 3: found 15 cells, but a 4×4 grid has 16
}

func ExampleParse() {
	record, err := format.Parse(`
		Puzzle 12
		0 0 | 3 0
		0 1 | 0 0
		----+----
		0 0 | 1 0
		0 4 | 0 0`, format.ReadOptions{})
	fmt.Println(record.Name, record.Grid, err)
	// Output: Puzzle 12 ..3..1....1..4.. <nil>
}

func ExampleWriter() {
	puzzle, _ := sudoku.Parse("..3..1....1..4..")
	w, err := format.NewWriter(os.Stdout, format.JSONL, format.WriteOptions{})
	if err == nil {
		err = w.Write(&format.Record{Grid: puzzle, Name: "Monday"})
	}
	if err == nil {
		err = w.Close()
	}
	if err != nil {
		fmt.Println(err)
	}
	// Output: {"puzzle":"..3..1....1..4..","name":"Monday"}
}

func ExampleDraw() {
	puzzle, _ := sudoku.Parse("..3..1....1..4..")
	fmt.Print(format.Draw(puzzle, format.DrawOptions{Marked: []sudoku.Cell{{Row: 1, Col: 1}}}))
	// Output:
	// ┌──────┬──────┐
	// │ .  . │ 3  . │
	// │ . [1]│ .  . │
	// ├──────┼──────┤
	// │ .  . │ 1  . │
	// │ .  4 │ .  . │
	// └──────┴──────┘
}

func ExampleReader_Warnings() {
	reader := format.NewReader(strings.NewReader("..3..1....1..4.. 423131422413143\n# the end\n"), format.ReadOptions{})
	for record, err := range reader.All() {
		if err != nil {
			fmt.Println(err)
		}
		for _, w := range record.Warnings {
			fmt.Printf("line %d: %s: %s\n", w.Line, w.Text, w.Detail)
		}
	}
	for _, w := range reader.Warnings() {
		fmt.Printf("line %d: %s\n", w.Line, w.Text)
	}
	// Output:
	// line 1: a damaged solution is ignored: found 15 cells, but a 4×4 grid has 16
	// line 2: a heading or comment that belongs to no one puzzle is left out
}

package format_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/board"
)

// eachBoard runs a test on a game of every overlapping board. Formats don't mind that its digits clash.
func eachBoard(t *testing.T, test func(*testing.T, format.Record)) {
	for _, b := range board.Overlapping() {
		t.Run(b.String(), func(t *testing.T) {
			shape, err := sudoku.ParseShape(b.String())
			if err != nil {
				t.Fatal(err)
			}
			random := rand.New(rand.NewPCG(1, 2))
			var clues, solution, entries []uint8
			var marks []uint32
			for range b.Cells() {
				digit, use := uint8(1+random.IntN(9)), random.IntN(3)
				solution = append(solution, digit)
				clues, entries = append(clues, []uint8{digit, 0, 0}[use]), append(entries, []uint8{0, digit, 0}[use])
				marks = append(marks, []uint32{0, 0, 0b101}[use])
			}
			grid := func(cells []uint8) sudoku.Grid {
				g, err := sudoku.NewGrid(shape, board.Spread(b, cells))
				if err != nil {
					t.Fatal(err)
				}
				return g
			}
			test(t, format.Record{Grid: grid(clues), Solution: grid(solution), Entries: grid(entries), Marks: board.Spread(b, marks), Name: "Sunday"})
		})
	}
}

func TestOverlappingBoardsReadBackOrAreRefused(t *testing.T) {
	holders := []format.Format{format.Line, format.Grid, format.Boxes, format.CSV, format.JSON, format.JSONL, format.SVG, format.PNG, format.Prompt}
	eachBoard(t, func(t *testing.T, game format.Record) {
		for _, f := range format.Formats() {
			var text bytes.Buffer
			w, _ := format.NewWriter(&text, f, format.WriteOptions{Names: true})
			err := w.Write(&game)
			if !slices.Contains(holders, f) {
				if err == nil || !strings.Contains(err.Error(), "cannot hold a "+game.Grid.Shape().String()) {
					t.Errorf("%s: %v", f, err)
				}
				continue
			}
			if err != nil {
				t.Fatal(f, err)
			}
			if !slices.Contains(readable(), f) {
				continue
			}
			if w.Write(&game) != nil || w.Close() != nil {
				t.Fatal(f, "takes no second board")
			}
			n := 0
			for read, err := range format.NewReader(iotest.OneByteReader(&text), format.ReadOptions{}).All() {
				n++
				isWhole := read.Solution == game.Solution && read.Entries == game.Entries && slices.Equal(read.Marks, game.Marks)
				if err != nil || read.Grid != game.Grid || read.Name != game.Name || isWhole != (w.Omits(&game) == nil) {
					t.Errorf("%s: %v, %v, %q, whole: %v", f, err, read.Err, read.Name, isWhole)
				}
			}
			if n != 2 {
				t.Errorf("%s: %d records", f, n)
			}
		}
	})
}

func TestOnlyASamuraiMovesAndOnlyWhenAsked(t *testing.T) {
	eachBoard(t, func(t *testing.T, game format.Record) {
		name := game.Grid.Shape().String()
		for _, text := range []string{game.Grid.String(), format.Draw(game.Grid, format.DrawOptions{}), "puzzle,variant\n" + game.Grid.String() + "," + name} {
			if read, err := format.Parse(text, format.ReadOptions{}); err != nil || read.Grid != game.Grid || read.Samurai != nil {
				t.Errorf("%.30q: %v", text, err)
			}
			read, err := format.Parse(text, withSamurai)
			if err != nil || (read.Samurai != nil) != (name == "samurai") || (read.Grid == game.Grid) == (name == "samurai") {
				t.Errorf("%.30q with Samurai: %v", text, err)
			}
		}
	})
}

package book_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
)

func Example() {
	ctx := context.Background()
	b, err := book.New(book.Options{Title: "Winter Sudoku", Trim: book.Trim{Width: 6, Height: 9}, Print: true})
	if err != nil {
		fmt.Println(err)
		return
	}
	options := sudoku.Options{Seed: "winter", Symmetry: sudoku.Rotate180}
	if err := b.Generate(ctx, options, 0, 30, sudoku.Easy.Difficulty(), sudoku.Medium.Difficulty()); err != nil {
		fmt.Println(err)
		return
	}
	var file bytes.Buffer
	if err := b.WritePDF(ctx, &file); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("%d puzzles in a %s\n", len(b.Puzzles()), file.Bytes()[1:4])
	// Output: 30 puzzles in a PDF
}

func ExampleBook_Add() {
	ctx := context.Background()
	sheet, _ := book.New(book.Options{NameLine: true})
	puzzle, _ := sudoku.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	fmt.Println(sheet.Add(ctx, puzzle))
	fmt.Println(errors.Is(sheet.Add(ctx, puzzle.Shuffle("disguise", 0)), book.ErrRepeat))
	// Output:
	// <nil>
	// true
}

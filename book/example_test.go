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

// A variety book, with the two files that a printer asks for.
func ExampleBook_WriteCover() {
	ctx := context.Background()
	b, _ := book.New(book.Options{
		Title: "Killer and Classic", Author: "Lanes Press", Trim: book.Trim{Width: 6, Height: 9},
		Print: true, Paper: book.Cream, Cover: book.Cover{Theme: "forest", Blurb: "Two kinds of Sudoku."},
	})
	var pages, cover bytes.Buffer
	err := errors.Join(
		b.Generate(ctx, sudoku.Options{Seed: "mix"}, 0, 12, sudoku.Easy.Difficulty()),
		b.Generate(ctx, sudoku.Options{Seed: "mix", Variant: "killer"}, 0, 8, sudoku.Easy.Difficulty()),
		b.WritePDF(ctx, &pages),
		b.WriteCover(ctx, &cover),
	)
	fmt.Printf("%s %s %v\n", pages.Bytes()[1:4], cover.Bytes()[1:4], err)
	// Output: PDF PDF <nil>
}

// Sections keep their order, although a book would put its small grids first.
func ExampleBook_StartSection() {
	ctx := context.Background()
	b, _ := book.New(book.Options{Title: "Family Sudoku"})
	small, _ := sudoku.ParseShape("6")
	err := errors.Join(
		b.StartSection(book.Section{Title: "For parents"}),
		b.Generate(ctx, sudoku.Options{Seed: "family"}, 0, 1, sudoku.Hard.Difficulty()),
		b.StartSection(book.Section{Title: "For children", LevelName: "Fun", PerPage: 2}),
		b.Generate(ctx, sudoku.Options{Seed: "family", Shape: small}, 0, 1, sudoku.Easy.Difficulty()),
	)
	fmt.Println(b.Puzzles()[0].Size(), b.Puzzles()[1].Size(), err)
	// Output: 9 6 <nil>
}

func ExampleBook_Warnings() {
	sheet, _ := book.New(book.Options{PerPage: 12, Trim: book.Trim{Width: 6, Height: 9}})
	if err := sheet.Generate(context.Background(), sudoku.Options{Seed: "tiny"}, 0, 12); err == nil {
		fmt.Println(sheet.Warnings())
	}
	// Output: [the cells of the 9×9 grids, at 12 a page, are 4.3 mm, which is too small to write in]
}

func ExampleWriteBareGrids() {
	puzzle, _ := sudoku.Parse("12.4.4.2.1.343..")
	answer, _ := sudoku.Solve(context.Background(), puzzle)
	var file bytes.Buffer
	err := book.WriteBareGrids(context.Background(), &file, book.BareGrid{Puzzle: puzzle}, book.BareGrid{Puzzle: puzzle, Answer: answer})
	fmt.Printf("%s %v\n", file.Bytes()[1:4], err)
	// Output: PDF <nil>
}

package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/rule/samurai"
	"sudoku.example/sudoku.git/internal/scene"
)

func (w *Writer) writeSamurai(record *Record) error {
	shown := record.Samurai
	if w.options.Solved {
		shown = cmp.Or(record.SamuraiSolution, shown)
	}
	switch {
	case w.output.holdsAll:
		return w.encoder.write(record, &record.Grid)
	case record.Err != nil:
		if w.format == Line {
			w.separateGrids()
		}
		return w.encoder.write(record, &record.Grid)
	case w.options.Symbols != "":
		return errors.New("a samurai is written only with the digits 1 to 9")
	case w.format == SVG || w.format == PNG:
		return w.drawPicture(drawing.Picture{
			Scene: samurai.Scene(), Digits: shown.Digits(), Clues: record.Samurai.Digits(), Alphabet: w.alphabet,
			Title: cmp.Or(record.Name, "Samurai Sudoku"), Description: record.Comment, Pixels: w.options.Pixels,
		})
	case w.format != Line && w.format != Grid && w.format != Boxes:
		return fmt.Errorf("the %s format cannot hold a samurai: write line, grid, boxes, jsonl, json, csv, svg or png", w.format)
	}
	w.separateGrids()
	if w.options.Names {
		w.writeComment(namePrefix, strings.ReplaceAll(record.Name, "\n", " "))
		w.writeComment(commentPrefix, record.Comment)
	}
	switch w.format {
	case Boxes:
		w.drawSamurai(scene.Unicode, shown.Digits())
	case Grid:
		w.drawSamurai(scene.ASCII, shown.Digits())
	default:
		for row := range slices.Chunk([]byte(shown.String()), samurai.Side) {
			w.add(string(row), "\n")
		}
	}
	return nil
}

func (w *Writer) drawSamurai(charset *scene.Charset, digits []uint8) {
	appendCell := func(line []byte, at scene.Cell) []byte {
		line = append(line, ' ', symbol(digits[at.Row*samurai.Side+at.Col], fromOne))
		if at.Col%3 == 2 {
			line = append(line, ' ')
		}
		return line
	}
	for _, line := range samurai.Scene().Text(charset, slices.Repeat([]int{2, 2, 3}, samurai.Side/3), appendCell) {
		w.add(strings.TrimRight(string(line), " "), "\n")
	}
}

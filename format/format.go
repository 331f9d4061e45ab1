// Package format reads the Sudoku files that people have, and writes what their
// tools take.
//
// A [Reader] tells formats, encodings and sizes apart by content, and gives a
// [Record] for each item. An item that cannot be read keeps its place, with the
// reason. [Parse] reads one puzzle from a string. A [Writer] writes records in a
// [Format], and [Draw] draws a grid for a terminal.
package format

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// Format names a way of writing grids.
type Format string

// The formats that a [Writer] writes. A [Reader] reads all but the pictures and [Prompt].
const (
	Line       Format = "line"       // a character a cell, with . for a blank
	Grid       Format = "grid"       // rows, with | and +---+ around the boxes
	Boxes      Format = "boxes"      // rows, with box-drawing lines, as [Draw] gives
	Spaced     Format = "spaced"     // rows of numbers, with 0 for a blank
	SDK        Format = "sdk"        // SadMan and SudoCue: bare rows, under headers only with WriteOptions.Names
	SDM        Format = "sdm"        // a line a puzzle, with 0 for a blank
	OpenSudoku Format = "opensudoku" // OpenSudoku's XML, version 1
	CSV        Format = "csv"        // a header, and a row a puzzle
	JSON       Format = "json"       // an array of objects
	JSONL      Format = "jsonl"      // an object a line
	Solo       Format = "solo"       // game IDs of Simon Tatham's Solo
	URL        Format = "url"        // links that open the puzzle on Sudoku Exchange
	SVG        Format = "svg"        // a picture of one grid
	PNG        Format = "png"        // a picture of one grid
)

// Formats lists every format.
func Formats() []Format {
	// The commonest come first, and the others by name.
	formats := []Format{Line, Grid, Boxes, Spaced, SDK, SDM, OpenSudoku, CSV, JSON, JSONL, Solo, URL, SVG, PNG}
	for _, f := range slices.Sorted(maps.Keys(outputFormats)) {
		if !slices.Contains(formats, f) {
			formats = append(formats, f)
		}
	}
	return formats
}

// ByName returns the format with a name, in upper or lower case.
func ByName(name string) (Format, error) {
	if output, ok := outputFormats[Format(strings.ToLower(name))]; ok {
		return output.name, nil
	}
	var names []string
	for _, f := range Formats() {
		names = append(names, string(f))
	}
	return "", fmt.Errorf("there is no format %q: use one of %s", name, strings.Join(names, ", "))
}

// ByExtension returns the format that the extension of a file's name calls for.
func ByExtension(path string) (f Format, ok bool) {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	for name, output := range outputFormats {
		if extension == string(name) || slices.Contains(output.extensions, extension) {
			return name, true
		}
	}
	return "", false
}

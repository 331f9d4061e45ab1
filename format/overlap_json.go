package format

import (
	"encoding/json"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/board"
)

// This file reads an object with a board's rows under "board", and the top left corners of its grids under "grids".

func init() {
	registerObject(objectFormat{
		magic: func(keys, items []string) bool {
			return cornersOf(keys, items) != nil && member(keys, items, "board")[0] == '['
		},
		decode: func(d *decoder, object string) Record {
			corners := cornersOf(members(object))
			return d.fromNamed(object, "board", func(value string) Record { return d.fromCornersAndRows(corners, value) })
		},
	})
}

func cornersOf(keys, items []string) (corners []board.Corner) {
	var pairs [][]int
	if grids := member(keys, items, "grids"); grids[0] != '[' || json.Unmarshal([]byte(grids), &pairs) != nil {
		return nil
	}
	for _, pair := range pairs {
		if len(pair) != 2 {
			return nil
		}
		corners = append(corners, board.Corner{Top: pair[0], Left: pair[1]})
	}
	return corners
}

func (d *decoder) fromCornersAndRows(corners []board.Corner, value string) Record {
	var rows []string
	if json.Unmarshal([]byte(value), &rows) != nil {
		return failure(`beside "grids", the "board" must be a list of strings`)
	}
	for _, o := range overlaps() {
		lacks := func(g board.Grid) bool { return !slices.Contains(corners, g.Corner) }
		if len(o.Grids()) == len(corners) && !slices.ContainsFunc(o.Grids(), lacks) {
			return d.fromPlaces(strings.Join(rows, ""), o.shape)
		}
	}
	return Record{Err: unsupportedf("its %d grids overlap in a way that is not supported", len(corners))}
}

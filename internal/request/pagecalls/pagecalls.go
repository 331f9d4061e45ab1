// Package pagecalls has the calls that only the page makes, of a server or of WebAssembly.
// They are no part of the API, and change with the page.
package pagecalls

import (
	"context"
	"encoding/json"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/rule"
)

// Calls is their table. Each name is also the call's path.
func Calls() []request.Call {
	return []request.Call{
		{Name: "page/scene", Handler: request.AboutPuzzle(factsOf)},
		{Name: "page/fault", Handler: request.AboutPuzzle(faultOf)},
		{Name: "page/choices", Handler: request.Handler{Read: readChoices}},
		{Name: "page/grid", Handler: request.Handler{Read: readGrid}},
	}
}

// fault shows where a pasted or typed puzzle goes wrong.
type fault struct {
	Puzzle    sudoku.Grid   `json:"puzzle"`
	Solutions int           `json:"solutions"` // 0, 1, or 2 for several
	Cells     []sudoku.Cell `json:"cells"`
}

func faultOf(ctx context.Context, puzzle sudoku.Grid) (fault, error) {
	findings, err := sudoku.Check(ctx, puzzle)
	return fault{puzzle, findings.Solutions, request.CellsAtFault(&findings)}, err
}

// choices is what the page's forms offer, so that a new variant or technique needs no change there.
type choices struct {
	Variants   []string           `json:"variants"`
	Boards     []string           `json:"boards"` // those of several grids
	Titles     map[string]string  `json:"titles"` // of both
	Techniques []sudoku.Technique `json:"techniques"`
}

func readChoices([]byte, request.FrontEnd) (request.Work, error) {
	c := choices{Variants: rule.VariantNames(), Boards: request.BoardNames(), Titles: map[string]string{}}
	for _, name := range slices.Concat(c.Variants, c.Boards) {
		c.Titles[name] = rule.Title(name)
	}
	// The forcing chains come last. They are searches, not patterns to practise.
	c.Techniques = sudoku.Everyday.Techniques()
	c.Techniques = c.Techniques[slices.Index(c.Techniques, "hidden-single"):slices.Index(c.Techniques, "nishio")]
	return func(context.Context) ([]byte, error) { return json.Marshal(c) }, nil
}

// readGrid takes the flags of the command grid, and answers with the first grid of their seed.
func readGrid(body []byte, front request.FrontEnd) (request.Work, error) {
	values, err := request.DecodeValues(body)
	if err != nil {
		return nil, err
	}
	g, err := request.ParseGeneration(request.Grid, values, front)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context) ([]byte, error) {
		generator, err := sudoku.NewGenerator(g.Options)
		if err != nil {
			return nil, err
		}
		var grid sudoku.Grid
		for grid, err = range generator.Grids(ctx, g.Start, 1) {
			if err != nil {
				return nil, err
			}
		}
		return json.Marshal(grid)
	}, nil
}

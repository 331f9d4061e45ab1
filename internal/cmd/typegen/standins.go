package main

import (
	"reflect"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/rule"
)

// standIns maps each type that writes its own JSON to one whose plain JSON is the same.
// A test of the server checks real answers against them.
var standIns = map[reflect.Type]reflect.Type{
	reflect.TypeFor[sudoku.Grid]():      reflect.TypeFor[Grid](),
	reflect.TypeFor[sudoku.Level]():     reflect.TypeFor[Level](),
	reflect.TypeFor[sudoku.Rating]():    reflect.TypeFor[float64](),
	reflect.TypeFor[sudoku.Technique](): reflect.TypeFor[string](),
	reflect.TypeFor[sudoku.Cell]():      reflect.TypeFor[Cell](),
	reflect.TypeFor[sudoku.Candidate](): reflect.TypeFor[Candidate](),
	reflect.TypeFor[sudoku.House]():     reflect.TypeFor[House](),
	reflect.TypeFor[request.Puzzle]():   reflect.TypeFor[Puzzle](),
}

// enums has the values of the strings that have only a few.
var enums = map[reflect.Type][]string{
	reflect.TypeFor[Level]():            {"easy", "medium", "hard", "expert", "extreme"},
	reflect.TypeFor[HouseKind]():        {"row", "column", "box"},
	reflect.TypeFor[request.RuleKind](): rule.KindNames(),
}

// Grid is a line of text: a character for each cell in reading order, with 1-9 and then A-P for digits,
// and . for a blank. Unusual boxes follow after a space, as in 3x2. A variant's rules follow, each after a ~.
type Grid string

// Level is a named band of ratings.
type Level string

// HouseKind is whether a house is a row, a column or a box.
type HouseKind string

// Cell is a place in a grid, counted from 1.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Candidate is a digit in a cell.
type Candidate struct {
	Cell
	Digit int `json:"digit"`
}

// House is a row, column or box, counted from 1.
type House struct {
	Kind   HouseKind `json:"kind"`
	Number int       `json:"number"`
}

// Puzzle is a generated puzzle. It has a rating, a level and a technique only if the options
// have difficulty, needs or techniques.
type Puzzle struct {
	Puzzle    Grid    `json:"puzzle"`
	Solution  Grid    `json:"solution"`
	Clues     int     `json:"clues"`
	Minimal   bool    `json:"minimal,omitempty"` // from 16×16 up: whether it is proven that no clue can go
	Rating    float64 `json:"rating,omitempty"`
	Level     Level   `json:"level,omitempty"`
	Technique string  `json:"technique,omitempty"`
	Variant   string  `json:"variant,omitempty"` // present when the options have one
	Seed      string  `json:"seed"`
	Index     int     `json:"index"`
}

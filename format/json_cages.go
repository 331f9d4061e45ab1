package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file reads a key such as "cages": [{"cells": [[0,0],[0,1]], "sum": 7}].

type jsonCage struct {
	Cells                     []jsonPlace
	Sum, Total, Target, Value fjson.Scalar
}

// jsonPlace is [row, column], {"row": …, "col": …} or "R1C2". Only the last says that it counts from 1.
type jsonPlace struct {
	Row, Col int
	isNamed  bool
}

func (p *jsonPlace) UnmarshalJSON(text []byte) error {
	var pair []fjson.Scalar
	var name fjson.Cell
	var object struct{ Row, Col, Column *int }
	switch {
	case json.Unmarshal(text, &pair) == nil && len(pair) == 2:
		row, rowErr := pair[0].Number()
		col, colErr := pair[1].Number()
		*p = jsonPlace{Row: row, Col: col}
		return cmp.Or(rowErr, colErr)
	case json.Unmarshal(text, &object) == nil && object.Row != nil && cmp.Or(object.Col, object.Column) != nil:
		*p = jsonPlace{Row: *object.Row, Col: *cmp.Or(object.Col, object.Column)}
	case text[0] == '"' && json.Unmarshal(text, &name) == nil:
		*p = jsonPlace{name.Row, name.Col, true}
	default:
		return errors.New("it is no cell")
	}
	return nil
}

// takeCages adds the cages of a field to the record's grid, and returns the other fields. Cages in
// another form, or with other keys, such as a KenKen's operation, stay in their field.
func (record *Record) takeCages(fields []Field) []Field {
	isCages := func(f Field) bool { return strings.HasPrefix(f.Value, "[") && strings.EqualFold(f.Key, "cages") }
	i := slices.IndexFunc(fields, isCages)
	if i < 0 || variant.IsOverlapping(record.Grid.Shape()) {
		return fields
	}
	var cages []struct {
		jsonCage
		ID, Color json.RawMessage
	}
	decoder := json.NewDecoder(strings.NewReader(fields[i].Value))
	if decoder.DisallowUnknownFields(); decoder.Decode(&cages) != nil || len(cages) == 0 {
		return fields
	}
	plain := make([]jsonCage, len(cages))
	for i, cage := range cages {
		plain[i] = cage.jsonCage
	}
	if record.Grid, record.Err = withCages(record.Grid, plain); record.Err != nil {
		record.Err = fmt.Errorf("under the key %q: %w", fields[i].Key, record.Err)
	}
	record.Fields = slices.DeleteFunc(record.Fields, isCages)
	return slices.Delete(slices.Clone(fields), i, i+1)
}

func withCages(g sudoku.Grid, cages []jsonCage) (sudoku.Grid, error) {
	set := variant.SetOf(g.Shape()).With() // a copy
	var fromZero, fromOne bool
	for _, cage := range cages {
		for _, p := range cage.Cells {
			fromZero, fromOne = fromZero || min(p.Row, p.Col) == 0, fromOne || p.isNamed || max(p.Row, p.Col) == g.Size()
		}
	}
	if fromZero == fromOne {
		return g, unsupportedf("nothing tells whether rows and columns count from 0 or from 1: name the cells as in R1C1")
	}
	for i, cage := range cages {
		var places []fjson.Cell
		for _, p := range cage.Cells {
			if fromZero {
				p.Row, p.Col = p.Row+1, p.Col+1
			}
			places = append(places, fjson.Cell{Row: p.Row, Col: p.Col})
		}
		cells, cellsErr := fjson.Indexes(set.Board, places)
		sum, sumErr := cmp.Or(cage.Sum, cage.Total, cage.Target, cage.Value, "0").Number()
		if err := cmp.Or(cellsErr, sumErr); err != nil {
			return g, fmt.Errorf("cage %d: %w", i+1, err)
		}
		set.Rules = append(set.Rules, rule.Cage(cells, sum))
	}
	shape, err := variant.ShapeOf(set)
	if err != nil {
		return g, err
	}
	return sudoku.NewGrid(shape, g.Digits())
}

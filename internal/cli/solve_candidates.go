package cli

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/request"
)

// allMarks is a step that concludes nothing, and is hard enough to be drawn with every pencil mark.
var allMarks = sudoku.Step{Technique: "candidates", Rating: sudoku.Hard.Difficulty().Min}

func (s *solver) findCandidates(ctx context.Context, r *format.Record) (sudoku.TrueCandidates, error) {
	return s.Candidates(ctx, r.Grid)
}

// writeCandidates writes lists in a format with fields. Elsewhere they are pencil marks, the unsettled ones too.
func (s *solver) writeCandidates(r *format.Record, c sudoku.TrueCandidates) error {
	if r.Err != nil {
		return s.out.record(r)
	}
	if s.hasFields {
		lists := request.ListsOf(c)
		fields := []format.Field{listField("candidates", lists.Candidates), boolField("partial", c.Unsettled != nil)}
		if c.Unsettled != nil {
			fields = append(fields, listField("unsettled", lists.Unsettled))
		}
		return s.out.answer(r, "", fields...)
	}
	marks := slices.Clone(c.Proven)
	for i, digits := range c.Unsettled {
		marks[i] |= digits
	}
	position := sudoku.Position{Clues: r.Grid, Marks: marks}
	switch {
	case s.out.makesPictures():
		return s.out.writeSteps(r, hints{from: position, steps: []sudoku.Step{allMarks}}, false)
	case s.out.draws():
		picture, err := drawStep(position, allMarks, s.out.colors())
		if err != nil {
			return err
		}
		return s.out.line(strings.TrimSuffix(picture, "\n"))
	case s.out.chosenFormat() == "" || s.out.chosenFormat() == format.Line:
		return s.out.line(geom.MarksText(marks))
	}
	for i, clue := range r.Grid.Digits() {
		if clue != 0 {
			marks[i] = 0
		}
	}
	r.Solution, r.Entries, r.Marks = sudoku.Grid{}, sudoku.Grid{}, marks
	return s.out.record(r)
}

func listField[T string | []int](key string, list []T) format.Field {
	text, _ := json.Marshal(append([]T{}, list...)) // strings and numbers always can be
	return format.Field{Key: key, Value: string(text), Bare: true}
}

package dataset

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
)

const header = "source,question,answer,rating\n"

type row struct {
	Source   string        `json:"source"`
	Question sudoku.Grid   `json:"question"`
	Answer   sudoku.Grid   `json:"answer"`
	Rating   int           `json:"rating"` // in tenths
	Steps    []sudoku.Step `json:"steps,omitzero"`
}

func (o *Options) rows(ctx context.Context, t *task) (text []byte, err error) {
	grade, err := t.grade()
	if err != nil {
		return nil, err
	}
	// Keyed by the puzzle, not by its place, the disguises are the same in any shard.
	seed := o.Seed + "\n" + t.Puzzle.String()
	for i := t.first; i < t.first+t.rows && err == nil; i++ {
		r := row{Source: t.Source, Question: t.Puzzle, Answer: t.Solution, Rating: int(grade.Rating)}
		if i > 0 {
			r.Source += "+" + strconv.FormatUint(i, 10)
			r.Question, r.Answer = t.Puzzle.Shuffle(seed, i), t.Solution.Shuffle(seed, i)
		}
		if o.JSONL {
			text, err = o.appendJSON(ctx, text, &r)
		} else {
			text = appendCSV(text, &r)
		}
	}
	return text, err
}

func appendCSV(text []byte, r *row) []byte {
	source := r.Source
	if strings.ContainsAny(source, ",\"\r\n") {
		source = `"` + strings.ReplaceAll(source, `"`, `""`) + `"`
	}
	text, _ = r.Question.AppendText(append(append(text, source...), ','))
	text, _ = r.Answer.AppendText(append(text, ','))
	return append(strconv.AppendInt(append(text, ','), int64(r.Rating), 10), '\n')
}

func (o *Options) appendJSON(ctx context.Context, text []byte, r *row) ([]byte, error) {
	if o.Steps {
		r.Steps = []sudoku.Step{}
		for step, err := range sudoku.Steps(ctx, sudoku.Position{Clues: r.Question}) {
			if err != nil {
				return nil, err
			}
			r.Steps = append(r.Steps, step)
		}
	}
	line, err := json.Marshal(r)
	return append(append(text, line...), '\n'), err
}

package dataset

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
)

func (o *Options) header() []byte {
	if o.Trace {
		return []byte("source,question,answer,rating,trace\n")
	}
	return []byte("source,question,answer,rating\n")
}

type row struct {
	Source   string        `json:"source"`
	Question string        `json:"question"`
	Answer   string        `json:"answer"`
	Rating   json.Number   `json:"rating"` // ours is in tenths
	Trace    string        `json:"trace,omitempty"`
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
		r := row{Source: t.Source, Rating: cmp.Or(t.Rating, json.Number(strconv.Itoa(int(grade.Rating))))}
		if i > 0 {
			r.Source += "+" + strconv.FormatUint(i, 10)
		}
		if err := o.fill(ctx, &r, t.Example, seed, i); err != nil {
			return nil, err
		}
		if o.JSONL {
			text, err = appendJSON(text, &r)
		} else {
			text = appendCSV(text, &r)
		}
	}
	return text, err
}

// fill gives a row the question, answer and steps of a disguise. Disguise 0 is the puzzle itself.
func (o *Options) fill(ctx context.Context, r *row, e *Example, seed string, disguise uint64) error {
	question, answer := e.Puzzle, e.Solution
	if disguise > 0 {
		question, answer = question.Shuffle(seed, disguise), answer.Shuffle(seed, disguise)
	}
	r.Question, r.Answer = question.String(), answer.String()
	if shape := answer.Shape(); shape.IsVariant() {
		r.Answer = r.Answer[:shape.Rows()*shape.Cols()] // the question has the rules
	}
	if !o.Steps && !o.Trace {
		return nil
	}
	steps := []sudoku.Step{}
	for step, err := range o.Tutor.Steps(ctx, sudoku.Position{Clues: question}) {
		if err != nil {
			return err
		}
		steps = append(steps, step)
	}
	if o.Steps {
		r.Steps = steps
	}
	if o.Trace {
		r.Trace = trace(steps)
	}
	return nil
}

// trace lists the placements, as in "r1c2=5:x-wing". Each has the technique of
// the hardest step since the one before, since its own is nearly always a single.
func trace(steps []sudoku.Step) string {
	var placements []string
	var hardest sudoku.Step
	for _, step := range steps {
		if step.Rating > hardest.Rating {
			hardest = step
		}
		for _, c := range step.Place {
			placements = append(placements, fmt.Sprintf("%v=%d:%s", sudoku.Cell{Row: c.Row, Col: c.Col}, c.Digit, hardest.Technique))
		}
		if len(step.Place) > 0 {
			hardest = sudoku.Step{}
		}
	}
	return strings.Join(placements, " ")
}

func appendCSV(text []byte, r *row) []byte {
	source := r.Source
	if strings.IndexAny(source, "=+-@\t\r") == 0 {
		source = "'" + source // or a spreadsheet would run it
	}
	if strings.ContainsAny(source, ",\"\r\n") {
		source = `"` + strings.ReplaceAll(source, `"`, `""`) + `"`
	}
	text = append(text, source...)
	for _, field := range [...]string{r.Question, r.Answer, string(r.Rating)} {
		text = append(append(text, ','), field...)
	}
	if r.Trace != "" {
		text = append(text, ","+r.Trace...)
	}
	return append(text, '\n')
}

func appendJSON(text []byte, r *row) ([]byte, error) {
	line, err := json.Marshal(r)
	return append(append(text, line...), '\n'), err
}

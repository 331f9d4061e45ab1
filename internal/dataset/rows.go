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
	Question sudoku.Grid   `json:"question"`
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
		r := row{Source: t.Source, Question: t.Puzzle, Rating: cmp.Or(t.Rating, json.Number(strconv.Itoa(int(grade.Rating))))}
		answer := t.Solution
		if i > 0 {
			r.Source += "+" + strconv.FormatUint(i, 10)
			r.Question, answer = t.Puzzle.Shuffle(seed, i), t.Solution.Shuffle(seed, i)
		}
		r.Answer = answer.String()
		if answer.Shape().IsVariant() {
			r.Answer = r.Answer[:answer.Size()*answer.Size()] // the question has the rules
		}
		if err := o.addSteps(ctx, &r); err != nil {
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

func (o *Options) addSteps(ctx context.Context, r *row) error {
	if !o.Steps && !o.Trace {
		return nil
	}
	steps := []sudoku.Step{}
	for step, err := range sudoku.Steps(ctx, sudoku.Position{Clues: r.Question}) {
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
	text, _ = r.Question.AppendText(append(append(text, source...), ','))
	text = append(text, ","+r.Answer+","+string(r.Rating)...)
	if r.Trace != "" {
		text = append(text, ","+r.Trace...)
	}
	return append(text, '\n')
}

func appendJSON(text []byte, r *row) ([]byte, error) {
	line, err := json.Marshal(r)
	return append(append(text, line...), '\n'), err
}

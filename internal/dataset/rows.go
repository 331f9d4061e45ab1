package dataset

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
)

type row struct {
	Source   string        `json:"source"`
	Question string        `json:"question"`
	Answer   string        `json:"answer"`
	Rating   json.Number   `json:"rating"` // ours is in tenths
	Prompt   string        `json:"prompt,omitempty"`
	Variant  string        `json:"variant,omitempty"`
	Level    string        `json:"level,omitempty"`
	Effort   json.Number   `json:"effort,omitempty"`
	Trace    string        `json:"trace,omitempty"`
	Steps    []sudoku.Step `json:"steps,omitzero"`
}

// grade is what a puzzle's disguises share with it. A part that was not asked for is empty.
type grade struct {
	rating, effort json.Number
	level          string
	atLeast        bool
}

func (o *Options) gradeOf(ctx context.Context, e *Example) (g grade, _ error) {
	if g.rating = e.Rating; g.rating == "" || o.has("level") {
		rated, err := sudoku.Rate(ctx, e.Puzzle)
		if err != nil {
			return g, err
		}
		g.rating, g.atLeast = cmp.Or(g.rating, json.Number(strconv.Itoa(int(rated.Rating)))), rated.AtLeast
		if o.has("level") {
			g.level = rated.Level.String()
		}
	}
	if !o.has("effort") {
		return g, nil
	}
	effort, err := o.Tutor.Effort(ctx, e.Puzzle)
	g.effort, g.atLeast = json.Number(strconv.Itoa(effort.Score)), g.atLeast || effort.AtLeast
	return g, err
}

func (o *Options) rows(ctx context.Context, t *task, columns []column) (text []byte, err error) {
	grade, err := t.grade()
	if err != nil {
		return nil, err
	}
	// Keyed by the puzzle, not by its place, the disguises are the same in any shard.
	seed := o.Seed + "\n" + t.Puzzle.String()
	for i := t.first; i < t.first+t.rows && err == nil; i++ {
		r := row{Source: t.Source, Rating: grade.rating, Level: grade.level, Effort: grade.effort}
		if i > 0 {
			r.Source += "+" + strconv.FormatUint(i, 10)
		}
		if err := o.fill(ctx, &r, t.Example, seed, i); err != nil {
			return nil, err
		}
		if o.Format == CSV {
			text = appendCSV(text, &r, columns)
		} else {
			text, err = appendJSON(text, &r)
		}
	}
	return text, err
}

// fill gives a row what depends on its disguise. Disguise 0 is the puzzle itself.
func (o *Options) fill(ctx context.Context, r *row, e *Example, seed string, disguise uint64) error {
	question, answer := e.Puzzle, e.Solution
	if disguise > 0 {
		question, answer = question.Shuffle(seed, disguise), answer.Shuffle(seed, disguise)
	}
	r.Question, r.Answer = question.String(), answer.String()
	if shape := answer.Shape(); shape.IsVariant() {
		r.Answer = r.Answer[:shape.Rows()*shape.Cols()] // the question has the rules
	}
	if o.has("prompt") {
		r.Prompt = variant.SetOf(question.Shape()).Prompt(question.Digits())
	}
	if o.has("variant") {
		r.Variant = variantOf(question.Shape())
	}
	if !o.has("steps") && !o.has("trace") {
		return nil
	}
	steps := []sudoku.Step{}
	for step, err := range o.Tutor.Steps(ctx, sudoku.Position{Clues: question}) {
		if err != nil {
			return err
		}
		steps = append(steps, step)
	}
	if o.has("steps") {
		r.Steps = steps
	}
	if o.has("trace") {
		r.Trace = trace(steps)
	}
	return nil
}

func variantOf(shape sudoku.Shape) string {
	set := variant.SetOf(shape)
	if !set.IsSingle() {
		return strings.TrimSuffix(set.Board.String()+"+"+set.VariantName(), "+")
	}
	return cmp.Or(set.VariantName(), "classic")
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

func appendCSV(text []byte, r *row, columns []column) []byte {
	for i, c := range columns {
		field := c.text(r)
		if i > 0 {
			text = append(text, ',')
		} else if strings.IndexAny(field, "=+-@\t\r") == 0 { // only the source holds a user's text
			field = "'" + field // or a spreadsheet would run it
		}
		if (i == 0 || c.name == "prompt") && strings.ContainsAny(field, ",\"\r\n") {
			field = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
		}
		text = append(text, field...)
	}
	return append(text, '\n')
}

func appendJSON(text []byte, r *row) ([]byte, error) {
	line, err := json.Marshal(r)
	return append(append(text, line...), '\n'), err
}

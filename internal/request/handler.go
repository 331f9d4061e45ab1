package request

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"sudoku.example/sudoku.git"
)

// Call is a function from a JSON object to a JSON answer.
type Call struct {
	Name      string
	Summary   string
	Returns   string // a sentence on the answer
	NoRoute   bool   // HTTP does not serve it
	CluesOnly bool   // it refuses a player's entries and marks
	Handler
}

// Handler says what a call takes, and how it is answered.
type Handler struct {
	TakesPosition bool         // the object has the keys of [PositionKeys]
	Flags         []Flag       // its other keys
	Answer        reflect.Type // what the JSON of the answer is made from
	// Read checks a request, and does no long work.
	Read func(body []byte, front FrontEnd) (Work, error)
}

// Work makes an answer in JSON. It may be stopped and run again.
type Work func(context.Context) ([]byte, error)

// Answer makes the call of a name. Package errcode gives the code of its error.
func Answer(ctx context.Context, name string, body []byte, front FrontEnd) ([]byte, error) {
	for _, call := range Calls() {
		if call.Name != name {
			continue
		}
		work, err := call.Read(body, front)
		if err != nil {
			return nil, err
		}
		return work(ctx)
	}
	return nil, fmt.Errorf("there is no call named %q", name)
}

// aboutPosition returns the handler of a call that takes a position and a command's flags.
func aboutPosition[T any](command Command, answer func(context.Context, *Question, sudoku.Position) (T, error)) Handler {
	h := positionHandler(questionFlags().only(command), decodePosition, inJSON(answer))
	h.Answer = reflect.TypeFor[T]()
	return h
}

func inJSON[P, T any](answer func(context.Context, *Question, P) (T, error)) func(context.Context, *Question, P) ([]byte, error) {
	return func(ctx context.Context, q *Question, p P) ([]byte, error) { return encode(answer(ctx, q, p)) }
}

// positionHandler takes a table's flags out of a request, and has read make a position of the rest.
func positionHandler[P any](table Table[Question], read func([]byte, FrontEnd) (P, error),
	answer func(context.Context, *Question, P) ([]byte, error),
) Handler {
	flags := slices.DeleteFunc(table.Flags(), func(f Flag) bool { return f.CommandOnly })
	return Handler{TakesPosition: true, Flags: flags, Read: func(body []byte, front FrontEnd) (Work, error) {
		values, rest, err := splitFlags(body, flags)
		if err != nil {
			return nil, err
		}
		position, err := read(rest, front)
		if err != nil {
			return nil, err
		}
		q, err := parseQuestion(table, values, front)
		if err != nil {
			return nil, err
		}
		return func(ctx context.Context) ([]byte, error) { return answer(ctx, q, position) }, nil
	}}
}

// generating returns the handler of a call that takes the flags of [Generate].
// The answer must refuse those that are named as unlisted. If HTTP serves it, it starts
// with [Generation.SolveFrom], so that a timeout can stop it.
func generating[T any](answer func(context.Context, *Generation) (T, error), unlisted ...string) Handler {
	flags := slices.DeleteFunc(FlagsOf(Generate), func(f Flag) bool { return slices.Contains(unlisted, f.Name) })
	return Handler{Flags: flags, Answer: reflect.TypeFor[T](), Read: func(body []byte, front FrontEnd) (Work, error) {
		values, err := DecodeValues(body)
		if err != nil {
			return nil, err
		}
		g, err := ParseGeneration(Generate, values, front)
		if err != nil {
			return nil, err
		}
		return func(ctx context.Context) ([]byte, error) { return encode(answer(ctx, g)) }, nil
	}}
}

func encode[T any](answer T, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(answer)
}

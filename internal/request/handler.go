package request

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"sync"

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

var calls = sync.OnceValue(Calls)

// Answer makes the call of a name. Package errcode gives the code of its error.
func Answer(ctx context.Context, name string, body []byte, front FrontEnd) ([]byte, error) {
	for _, call := range calls() {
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
	return aboutPositionAs(readPosition, command, answer)
}

// aboutPositionAs is aboutPosition for a call that has its own way to read the position's texts.
func aboutPositionAs[T any](read func(*Question) (sudoku.Position, error), command Command,
	answer func(context.Context, *Question, sudoku.Position) (T, error),
) Handler {
	flags := slices.DeleteFunc(FlagsOf(command), func(f Flag) bool { return f.CommandOnly })
	return Handler{TakesPosition: true, Flags: flags, Answer: reflect.TypeFor[T](), Read: func(body []byte, front FrontEnd) (Work, error) {
		given, values, err := decodePosition(body, flags)
		if err != nil {
			return nil, err
		}
		q, err := ParseQuestion(command, values, front)
		if err != nil {
			return nil, err
		}
		q.given = given
		position, err := read(q)
		if err != nil {
			return nil, err
		}
		return func(ctx context.Context) ([]byte, error) { return encode(answer(ctx, q, position)) }, nil
	}}
}

// AboutPuzzle returns the handler of a front end's own call, which needs only a position's clues.
func AboutPuzzle[T any](answer func(context.Context, sudoku.Grid) (T, error)) Handler {
	return aboutPosition(noFlags, func(ctx context.Context, _ *Question, p sudoku.Position) (T, error) { return answer(ctx, p.Clues) })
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

// KnownRules names the switch, of every request that holds puzzles, that goes on with the
// rules that we know, whatever prose and drawings say.
const KnownRules = "known-rules"

// KnownRulesUsage describes that switch.
const KnownRulesUsage = "go on with the rules that are known, whatever a puzzle's prose and drawings say"

// FrontEnd is all that differs between the command, a server and WebAssembly. One serves one request.
//
// Its readers turn a flag's text into grids: to the command the text names a file, and
// elsewhere it is what the file would hold. Their shape is nil unless it is already
// known. A flag whose reader is nil is refused.
type FrontEnd struct {
	// ReadPosition reads one puzzle, with any entries and marks that come with it.
	ReadPosition func(text string, shape *sudoku.Shape) (sudoku.Position, error)
	// ReadMask reads a pattern of clues.
	ReadMask func(text string, shape *sudoku.Shape) (sudoku.Grid, error)
	// ReadGrids reads grids to dig from. It may stop once it has the needed number.
	ReadGrids func(text string, shape *sudoku.Shape, needed uint64) ([]sudoku.Grid, error)
	// UseKnownRules makes the readers go on with the rules that we know. It is nil where they read no others.
	UseKnownRules func()
	// Credits, unless it is nil, returns those of the first puzzle that was read.
	Credits func() Credits
	// CheckGrade, unless it is nil, refuses a grade that unknown rules of the puzzle that was read may make wrong.
	CheckGrade func(sudoku.Grade) error
	// Rewrite writes a puzzle's text in another format, with all that the format can hold of it.
	Rewrite func(text, format string) (string, error)

	// Threads is the most threads for one request; 0 means all cores.
	Threads int
	// Limit, unless it is nil, refuses a generation that is too large.
	Limit func(*Generation) error
}

func (f *FrontEnd) useKnownRules(wanted bool) {
	if wanted && f.UseKnownRules != nil {
		f.UseKnownRules()
	}
}

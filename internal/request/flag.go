package request

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
)

// Command is a command that takes flags, or a set of such. A call takes the flags
// of the command whose work it does.
type Command uint16

// The commands. Those that make books and data sets take the flags of Generate.
const (
	Generate Command = 1 << iota
	Grid
	Solve
	Rate
	Hint
	Convert
	Score
	Check
	Suggest
)

// Flag describes a flag, for the command's help and the HTTP API's description.
type Flag struct {
	Name string
	For  Command
	// Value is what the help calls the value, such as N for a whole number or FILE
	// for grids. It is empty for a switch, whose text is true or false.
	Value   string
	Usage   string
	Choices []string // the usual values, for completion
	Closed  bool     // it takes no value but the Choices

	APIUsage string // if Usage suits only the command line

	CommandOnly bool // no call takes it; only for the flags of a [Question]

	// Set puts the flag's text into the request for which its table was made.
	Set func(text string) error
}

// IsSwitch reports whether the flag's name alone means true.
func (f Flag) IsSwitch() bool { return f.Value == "" }

// IsWhole reports whether the flag's value is a whole number of at most 64 bits. A grid's number can be larger.
func (f Flag) IsWhole() bool {
	return slices.Contains([]string{"N", "I", "MILLIONS"}, f.Value) && f.Name != "number"
}

// UsageInCalls describes the flag to the user of a call, who has no command line.
func (f Flag) UsageInCalls() string {
	usage := cmp.Or(f.APIUsage, f.Usage)
	if f.Value == "FILE" {
		return usage + "; give the text, not a file's name"
	}
	return strings.Replace(usage, " "+f.Value+" ", " "+strings.ToLower(f.Value)+" ", 1)
}

// Values holds the text of the flags that were given, by name.
type Values map[string]string

// Take removes a flag, and returns its text.
func (v Values) Take(name string) (text string, given bool) {
	text, given = v[name]
	delete(v, name)
	return text, given
}

// TakeSwitch removes a switch, and reports whether it is on.
func (v Values) TakeSwitch(name string) (bool, error) {
	text, _ := v.Take(name)
	on, err := parseSwitch(cmp.Or(text, "false"))
	if err != nil {
		return false, &Error{name, err}
	}
	return on, nil
}

// Unknown returns the first name, in alphabetical order, that is none of the flags'.
func (v Values) Unknown(flags []Flag) (name string, found bool) {
	for _, name := range slices.Sorted(maps.Keys(v)) {
		if !slices.ContainsFunc(flags, func(f Flag) bool { return f.Name == name }) {
			return name, true
		}
	}
	return "", false
}

// Read sets those of a table's flags that were given, in the table's order, and passes
// over other values. Its errors are [*Error].
func (v Values) Read(table []Flag) error {
	for _, f := range table {
		if text, given := v[f.Name]; given {
			if err := f.Set(text); err != nil {
				return &Error{f.Name, err}
			}
		}
	}
	return nil
}

var errNoSuchFlag = errors.New("there is no such option")

// readAll is Read, but it refuses other values.
func (v Values) readAll(table []Flag) error {
	if name, found := v.Unknown(table); found {
		return &Error{name, errNoSuchFlag}
	}
	return v.Read(table)
}

// only cuts a table down to the flags that a command takes.
func only(command Command, table []Flag) []Flag {
	return slices.DeleteFunc(table, func(f Flag) bool { return f.For&command == 0 })
}

// FlagsOf describes the flags of a command.
func FlagsOf(command Command) []Flag {
	return only(command, append(new(Generation).flags(), new(Question).flags()...))
}

// Error is a fault in one flag.
type Error struct {
	Name string
	Err  error
}

// Error names the flag, with no dashes, and the fault.
func (e *Error) Error() string { return e.Name + ": " + e.Err.Error() }

// Unwrap returns the fault.
func (e *Error) Unwrap() error { return e.Err }

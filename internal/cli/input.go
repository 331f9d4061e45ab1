package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// input is where a command's puzzles come from.
type input struct {
	app     *app
	options format.ReadOptions
	current source // of the record that is being emitted
}

// inputFlags gives a command --size, --symbols and --known-rules.
func (a *app) inputFlags(cmd *cobra.Command) *input {
	in := &input{app: a}
	cmd.Flags().Func("size", "the `SIZE` that the grids must have, such as 6 or 2x3 (default worked out from each)",
		func(text string) error {
			shape, err := sudoku.ParseShape(text)
			in.options.Shape = &shape
			return err
		})
	cmd.Flags().StringVar(&in.options.Symbols, "symbols", "",
		"the input's `CHARACTERS` for the digits, such as 0-9A-F (default worked out from each grid)")
	knownRulesFlag(cmd)
	return in
}

// source is one argument: a file, a literal puzzle, or standard input.
type source struct {
	name     string
	file     fs.FileInfo // nil unless it is a file
	argument int         // of a literal, counted from 1
}

const stdinName = "-"

// sources is find for files that the run must not write to.
func (in *input) sources(args []string) ([]source, error) {
	sources, err := in.find(args)
	if err != nil {
		return nil, err
	}
	return sources, in.app.guard.willRead(sources, noAccess)
}

// find sorts out the arguments before any work starts, so that a misspelt name costs nothing.
func (in *input) find(args []string) ([]source, error) {
	if err := in.options.Validate(); err != nil {
		return nil, usageError{err}
	}
	in.options.KnownRules = in.options.KnownRules || in.app.knownRules
	if len(args) == 0 {
		if in.app.inTerminal {
			return nil, usagef("no input: give a file or a puzzle, or pipe puzzles in")
		}
		args = []string{stdinName}
	}
	if in.app.expandsWildcards {
		args = expandWildcards(args)
	}
	sources := make([]source, len(args))
	for i, arg := range args {
		sources[i].name = arg
		if arg == stdinName {
			continue
		}
		info, err := os.Stat(arg)
		switch {
		case err == nil && info.IsDir():
			return nil, fmt.Errorf("cannot read %s: it is a folder", arg)
		case err == nil:
			sources[i].file = info
		case in.isLiteral(arg):
			sources[i].argument = i + 1
		default:
			return nil, fmt.Errorf("cannot read %s: %w", arg, withoutPath(err))
		}
	}
	return sources, nil
}

// isLiteral tells a puzzle, even a mistyped one, from the name of a missing file.
func (in *input) isLiteral(arg string) bool {
	options := in.options
	options.KnownRules = true // with known rules, nothing is solved
	if _, err := format.Parse(arg, options); err == nil || errors.Is(err, format.ErrUnsupported) {
		return true
	}
	isPath := regexp.MustCompile(`[/\\]|\.[a-z]{2,10}$`).MatchString(arg)
	return regexp.MustCompile(`\n|://|^\d+x\d+\w*:|^[\d.]+$`).MatchString(arg) ||
		!isPath && (len(arg) >= 60 || regexp.MustCompile(`^[\d._*xX-]{12}`).MatchString(arg))
}

// protectLiterals keeps a puzzle that starts with - for a blank from being taken for a flag.
// A flag's own value, such as a seed or a title, stays as it is.
func protectLiterals(root *cobra.Command, args []string) []string {
	args = append([]string{}, args...) // cobra takes nil to mean os.Args
	takesValue := func(arg string) bool {
		cmd, _, _ := root.Find(args)
		name, isFlag := strings.CutPrefix(arg, "--")
		flag := cmd.Flags().Lookup(name)
		return isFlag && flag != nil && flag.NoOptDefVal == ""
	}
	for i, arg := range args {
		if len(arg) >= 16 && arg[0] == '-' && strings.Trim(arg, "-123456789ABCDEFGHIJKLMNOP") == "" &&
			(i == 0 || !takesValue(args[i-1])) {
			args[i] = strings.ReplaceAll(arg, "-", ".")
		}
	}
	return args
}

func (in *input) open(s source) (io.ReadCloser, error) {
	switch {
	case s.argument > 0:
		return io.NopCloser(strings.NewReader(s.name)), nil
	case s.file != nil:
		return os.Open(s.name)
	}
	return io.NopCloser(in.app.stdin), nil
}

// place returns the FILE:LINE of a message.
func (s source) place(line int) string { return string(s.appendPlace(nil, line)) }

func (s source) appendPlace(text []byte, line int) []byte {
	if s.argument > 0 {
		line = s.argument
	}
	return strconv.AppendInt(append(append(text, s.label()...), ':'), int64(line), 10)
}

func (s source) label() string {
	switch {
	case s.argument > 0:
		return "argument"
	case s.file == nil:
		return "stdin"
	}
	return s.name
}

// fault names the place of an error that ended the source.
func (s source) fault(err error) error {
	var line int
	if _, scanErr := fmt.Sscanf(err.Error(), "line %d:", &line); scanErr == nil {
		_, why, _ := strings.Cut(err.Error(), ": ")
		return errors.New(s.place(line) + ": " + why)
	}
	return fmt.Errorf("cannot read %s: %w", s.label(), withoutPath(err))
}

func (s source) isStdin() bool { return s.file == nil && s.argument == 0 }

func (in *input) isTyped(sources []source) bool {
	return in.app.inTerminal && slices.ContainsFunc(sources, source.isStdin)
}

// isRegular tells a file on disk from a pipe or terminal, where a read can wait.
func (in *input) isRegular(s source) bool {
	if stdin, ok := in.app.stdin.(*os.File); ok && s.isStdin() {
		s.file, _ = stdin.Stat()
	}
	return s.file != nil && s.file.Mode().IsRegular()
}

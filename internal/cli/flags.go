package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
)

// generation reads generating flags and the files that they name, and shows a fresh seed.
func (a *app) generation(ctx context.Context, command request.Command, values request.Values) (*request.Generation, error) {
	return a.generationThrough((&input{app: a}).frontEnd(ctx), command, values)
}

// generationThrough is generation with a front end of the caller's own.
func (a *app) generationThrough(front request.FrontEnd, command request.Command, values request.Values) (*request.Generation, error) {
	g, err := request.ParseGeneration(command, values, front)
	if err != nil {
		return nil, flagError(err)
	}
	shift := g.Options.Shift
	nothingIsRandom := command == request.Grid && shift.Digits != nil && shift.Swaps == sudoku.NoSwaps
	if g.FreshSeed && !nothingIsRandom {
		a.notef("seed: %s", g.Options.Seed)
	}
	return g, nil
}

// question reads the flags of a command that answers about puzzles. The files
// that they name are read in the same way as the input.
func (in *input) question(ctx context.Context, command request.Command, values request.Values) (*request.Question, error) {
	q, err := request.ParseQuestion(command, values, in.frontEnd(ctx))
	if err != nil {
		return nil, flagError(err)
	}
	return q, nil
}

// flagError puts dashes before the name in a [request.Error]. Any error is wrong
// usage, unless the fault is in a file.
func flagError(err error) error {
	if fault, ok := errors.AsType[*request.Error](err); ok {
		err = fmt.Errorf("%s%w", dashesOf(fault.Name), fault)
	}
	if errors.As(err, new(fileError)) {
		return err
	}
	return usageError{err}
}

// checkFileFlags refuses a flag that would take the next flag as the name of its file or folder.
func checkFileFlags(cmd *cobra.Command, args []string) error {
	lookup := func(arg string) *pflag.Flag {
		if name, isLong := strings.CutPrefix(arg, "--"); isLong {
			return cmd.Flags().Lookup(name)
		}
		if len(arg) == 2 && arg[0] == '-' {
			return cmd.Flags().ShorthandLookup(arg[1:])
		}
		return nil
	}
	for i := 1; i < len(args) && args[i-1] != "--"; i++ {
		next, _, _ := strings.Cut(args[i], "=")
		if flag := lookup(args[i-1]); flag != nil && lookup(next) != nil {
			if value, _ := pflag.UnquoteUsage(flag); strings.Contains(value, "FILE") || value == "DIR" {
				return fmt.Errorf("%s needs a %s after it, but %s is another flag", args[i-1], value, next)
			}
		}
	}
	return nil
}

// flagName spells a flag of the table as the command line has it.
func flagName(name string) string { return dashesOf(name) + name }

func dashesOf(name string) string {
	if len(name) == 1 {
		return "-"
	}
	return "--"
}

// addFlags gives a command flags whose text goes into values, which it returns.
func addFlags(cmd *cobra.Command, flags []request.Flag, values request.Values) request.Values {
	for _, f := range flags {
		if f.Name == request.KnownRules {
			knownRulesFlag(cmd)
			continue
		}
		name, short := f.Name, ""
		if name == "n" {
			name, short = "count", "n"
		}
		added := cmd.Flags().VarPF(flagValue{f, values}, name, short, f.Usage)
		if f.IsSwitch() {
			added.NoOptDefVal = "true"
		}
		if f.Choices != nil {
			_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(f.Choices, cobra.ShellCompDirectiveNoFileComp))
		}
	}
	return values
}

// knownRulesFlag gives a command --known-rules, which holds for every file that it reads.
func knownRulesFlag(cmd *cobra.Command) {
	cmd.Flags().Bool(request.KnownRules, false, request.KnownRulesUsage)
}

// flagValue keeps a flag's text, for package request to read once all are known.
type flagValue struct {
	flag   request.Flag
	values request.Values
}

func (v flagValue) String() string { return v.values[v.flag.Name] }

func (v flagValue) Set(text string) error {
	v.values[v.flag.Name] = text
	return nil
}

func (v flagValue) Type() string {
	if v.flag.IsSwitch() {
		return "bool"
	}
	return v.flag.Value
}

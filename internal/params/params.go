// Package params is the one table of the generating flags. The command, the HTTP
// API and WebAssembly all read it, so a name means the same in each.
//
// It opens no files: the caller turns the text of from and mask into grids.
package params

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"math/big"
	"runtime"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
)

// Use is what a request makes, or a set of such.
type Use uint8

// The uses, named after their commands.
const (
	Generate Use = 1 << iota
	Grid
)

// numbersGrids is false in WebAssembly, which makes only puzzles. The linker then
// leaves math/big out of the download, so long as no generic function takes a Param.
const numbersGrids = runtime.GOOS != "js"

// Param is one flag.
type Param struct {
	Name string
	// Value is what the help calls the value. It is empty for a switch, whose text is true or false.
	Value   string
	Usage   string
	Choices []string // the usual values, for completion

	uses Use
	set  func(r *Request, text string) error
}

// For lists the flags of a use, in the order in which they are read.
func For(use Use) (list []Param) {
	for _, p := range table() {
		if p.uses&use != 0 {
			list = append(list, p)
		}
	}
	return list
}

func table() []Param {
	const both = Generate | Grid
	var symmetries, levels, techniques []string
	for s := range sudoku.RandomSymmetry + 1 {
		symmetries = append(symmetries, s.String())
	}
	for level := sudoku.Easy; level <= sudoku.Extreme; level++ {
		levels = append(levels, level.String())
	}
	for _, technique := range sudoku.Techniques() {
		techniques = append(techniques, string(technique))
	}
	return []Param{
		{"n", "N", "how many to make (default 1)", nil, both,
			func(r *Request, text string) (err error) { r.N, err = whole(text, 0, math.MaxUint64); return err }},
		{"seed", "TEXT", "any text, such as a date; the same seed gives the same items (default a fresh one)", nil, both,
			setSeed},
		{"start", "I", "the index of the first item, counted from 0", nil, both,
			func(r *Request, text string) (err error) { r.Start, err = whole(text, 0, math.MaxUint64); return err }},
		{"size", "SIZE", "the number of digits, such as 6 or 16, or a box's rows and columns, such as 2x3 (default 9)",
			[]string{"4", "6", "8", "9", "10", "12", "16", "25"}, both,
			parsed(func(o *sudoku.Options) encoding.TextUnmarshaler { return &o.Shape })},
		{"difficulty", "LEVEL", strings.Join(levels, ", ") + ", or a range of ratings, such as 4.2-4.4 or 9.0-", levels, Generate,
			parsed(func(o *sudoku.Options) encoding.TextUnmarshaler { return &o.Difficulty })},
		{"needs", "TECHNIQUE", "the technique of the hardest step, such as x-wing", techniques, Generate,
			parsed(func(o *sudoku.Options) encoding.TextUnmarshaler { return &o.Needs })},
		{"clues", "RANGE", "the number of clues, such as 24 or 28-32", nil, Generate,
			parsed(func(o *sudoku.Options) encoding.TextUnmarshaler { return &o.Clues })},
		{"symmetry", "NAME", "the symmetry of the clues: " + strings.Join(symmetries, ", "), symmetries, Generate,
			parsed(func(o *sudoku.Options) encoding.TextUnmarshaler { return &o.Symmetry })},
		{"mask", "FILE", "put the clues exactly on a pattern: a grid, or rows of x and .", nil, Generate,
			setMask},
		{"budget", "N", fmt.Sprintf("the most work for one puzzle, in millions of units (default %d, about a minute)",
			sudoku.DefaultBudget), nil, Generate, setBudget},
		{"from", "FILE", "dig from these solved grids in turn (default one puzzle from each)", nil, Generate,
			setFrom},
		{"method", "METHOD", "how solved grids are made: uniform (the default) or shift", []string{"uniform", "shift"}, both,
			parsed(func(o *sudoku.Options) encoding.TextUnmarshaler { return &o.Method })},
		{"pattern", "PATTERN", "for shift: wrap (the default) or carry", []string{"wrap", "carry"}, both,
			parsed(func(o *sudoku.Options) encoding.TextUnmarshaler { return &o.Shift.Pattern })},
		{"digits", "ORDER", "for shift: the order of the digits, such as 738145692 (default random)", nil, both,
			func(r *Request, text string) (err error) { r.Options.Shift.Digits, err = ParseDigits(text); return err }},
		{"swaps", "N", "for shift: the number of random row and column swaps, 0 for none (default enough to mix them)",
			nil, both, setSwaps},
		{"all", "", "for shift: every unswapped grid, in lexicographic order of its digits", nil, Grid,
			setAll},
		{"number", "N", "the grid with this number, counted from 0: of all grids, or for shift of the unswapped ones",
			nil, Grid, setNumber},
	}
}

func parsed(field func(*sudoku.Options) encoding.TextUnmarshaler) func(*Request, string) error {
	return func(r *Request, text string) error { return field(&r.Options).UnmarshalText([]byte(text)) }
}

func whole(text string, least, most uint64) (uint64, error) {
	n, err := strconv.ParseUint(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange) || err == nil && n > most:
		return 0, fmt.Errorf("%s is too large: the most is %d", text, most)
	case err != nil || n < least:
		return 0, fmt.Errorf("%q is not a whole number from %d up", text, least)
	}
	return n, nil
}

func setSeed(r *Request, text string) error {
	if text == "" { // most likely an unset variable in a script that expects the same items each time
		return errors.New("the seed is empty: leave it out for a fresh one")
	}
	r.Options.Seed = text
	return nil
}

func setBudget(r *Request, text string) error {
	n, err := whole(text, 1, math.MaxInt32)
	r.Options.Budget = int(n)
	return err
}

func setSwaps(r *Request, text string) error {
	n, err := whole(text, 0, math.MaxInt32)
	if r.Options.Shift.Swaps = int(n); n == 0 {
		r.Options.Shift.Swaps = sudoku.NoSwaps
	}
	return err
}

func setAll(r *Request, text string) (err error) {
	if r.All, err = strconv.ParseBool(text); err != nil {
		return fmt.Errorf("%q is neither true nor false", text)
	}
	return nil
}

func setNumber(r *Request, text string) error {
	const longest = 40 // 25! has 26 digits
	var ok bool
	if numbersGrids && len(text) <= longest {
		r.Number, ok = new(big.Int).SetString(strings.ReplaceAll(text, ",", ""), 10)
	}
	if !ok || r.Number.Sign() < 0 {
		return fmt.Errorf("%.40q is not a grid's number: give a whole number from 0 up", text)
	}
	return nil
}

func setMask(r *Request, text string) (err error) {
	if r.loader.Mask == nil {
		return errors.New("masks are not available here")
	}
	if r.Options.Mask, err = r.loader.Mask(text, r.knownShape()); err != nil {
		return err
	}
	if r.Options.Mask.Clues() == 0 {
		return errors.New("the mask marks no cells")
	}
	r.Options.Shape = r.Options.Mask.Shape()
	return nil
}

func setFrom(r *Request, text string) (err error) {
	if r.loader.From == nil {
		return errors.New("digging from given grids is not available here")
	}
	needed := uint64(math.MaxUint64)
	if r.given("n") && r.N < needed-r.Start {
		needed = max(1, r.Start+r.N)
	}
	if r.Options.From, err = r.loader.From(text, r.knownShape(), needed); err != nil {
		return err
	}
	count := uint64(len(r.Options.From))
	if count == 0 {
		return errors.New("there are no grids in it")
	}
	r.Options.Shape = r.Options.From[0].Shape()
	if !r.given("n") {
		r.N = count - min(count, r.Start)
	}
	return nil
}

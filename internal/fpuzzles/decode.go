package fpuzzles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// Puzzle is what an object holds. Its grids have a byte for each cell, and only Clues cannot be nil.
type Puzzle struct {
	rule.Set
	Clues, Entries, Solution []uint8
	Title, Author            string
	// Prose is the text of the rules, less the sentences that [Encode] adds.
	Prose string
	// Drawings is nil if there are none, or if they only show known rules and no prose speaks of them.
	Drawings *Drawings

	// Solved asks a link to show the Entries, which SudokuPad does only for givens.
	Solved bool

	// Only [Decode] sets the rest.

	// Marks holds the centre marks of each blank cell, which may be a player's notes or a setter's candidates.
	Marks []uint32
	// Cosmetics names the keys of figures and colors that show no known rule.
	Cosmetics []string
	// Figures are the cosmetic items that show no known rule.
	Figures []Figure
	// LacksFigures tells of another program's drawings that Drawings has no way to hold.
	LacksFigures bool
	// HasNotes tells of a player's pencil marks, which are left out.
	HasNotes bool
	// SolutionErr says why the stated solution is left out.
	SolutionErr error
	// Others are the unknown keys that hold a string or a number, and so no rule of f-puzzles.
	Others map[string]json.RawMessage

	hasLetters bool // the ruleset says that letters stand for the digits above 9
}

var settingKeys = []string{"highlightConflicts", "disabledlogic", "truecandidatesoptions"}

// object holds the keys that have not been read yet.
type object map[string]json.RawMessage

// take reads a key, if it is there, and removes it.
func take[T any](o object, key string) (value T, err error) {
	text := o[key]
	delete(o, key)
	if isEmpty(text) {
		return value, nil
	}
	err = json.Unmarshal(text, &value)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("a JSON %s is out of place", wrong.Value)
	}
	if err != nil {
		err = fmt.Errorf("under %q: %w", key, err)
	}
	return value, err
}

func isEmpty(value json.RawMessage) bool {
	return len(value) < 256 && slices.Contains([]string{"", "null", "false", `""`, "[]", "{}"}, strings.Join(strings.Fields(string(value)), ""))
}

// UnknownRule is the error for a key that holds a rule that we do not know.
type UnknownRule struct{ error }

// Unknownf returns an [UnknownRule].
func Unknownf(format string, args ...any) error { return UnknownRule{fmt.Errorf(format, args...)} }

// Decode reads an object. It refuses any key that may hold a rule that it does not know.
// With any other error it still returns the prose, the cosmetics and the kinds of rule, which may explain it.
func Decode(text string) (p Puzzle, err error) {
	var o object
	if json.Unmarshal([]byte(text), &o) != nil {
		return Puzzle{}, errors.New("it holds no JSON object")
	}
	if err := o.liftMetadata(); err != nil {
		return Puzzle{}, err
	}
	p.Drawings = NewDrawings()
	whole := maps.Clone(o)
	if err := p.readRules(o); err != nil {
		return outline(whole, p.Drawings, err)
	}
	p.dropTwins(o)
	p.readSolution(o)
	p.readWords(o)
	if err := p.readDrawings(o); err != nil {
		return Puzzle{}, err
	}
	return p, p.readOthers(o)
}

func (p *Puzzle) readRules(o object) (err error) {
	for _, read := range []func(object) error{p.readGrid, p.readFlags, p.readLists} {
		if err := read(o); err != nil {
			return err
		}
	}
	if p.Set, err = rule.NewSet(p.Board, p.Rules); err != nil {
		return err
	}
	if err := checkMeaning(p.Set); err != nil {
		return UnknownRule{err}
	}
	return nil
}

// outline returns what can still be told of an object whose rules have a fault. An unknown key comes before that fault.
func outline(o object, drawings *Drawings, fault error) (Puzzle, error) {
	p := Puzzle{Drawings: drawings}
	p.readWords(o)
	_ = p.readDrawings(o) // there is a fault already
	lists, _ := allKeys()
	for _, key := range lists {
		if !isEmpty(o[key.Name]) {
			p.Rules = append(p.Rules, rule.Rule{Kind: key.Kind.Name})
		}
		delete(o, key.Name)
	}
	_ = p.readFlags(o)
	p.Set = p.With() // which sorts them
	delete(o, "grid")
	delete(o, "solution")
	return p, cmp.Or(p.readOthers(o), fault)
}

// liftMetadata moves what SudokuPad keeps under "metadata" to the keys that f-puzzles has for it.
func (o object) liftMetadata() error {
	metadata, err := take[object](o, "metadata")
	for key, value := range metadata {
		if key == "rules" {
			key = "ruleset"
		}
		switch {
		case isEmpty(o[key]):
			o[key] = value
		case key == "ruleset" && TextOf(value) != TextOf(o[key]):
			o[key], _ = json.Marshal(TextOf(o[key]) + "\n\n" + TextOf(value)) // a string cannot fail
		}
	}
	return err
}

// TextOf reads a number or a text, which may come as a list of paragraphs.
func TextOf(value json.RawMessage) string {
	var paragraphs []string
	if json.Unmarshal(value, &paragraphs) == nil {
		return strings.TrimSpace(strings.Join(paragraphs, "\n"))
	}
	return string(scalarOf(value))
}

func (p *Puzzle) readFlags(o object) error {
	negatives, err := take[[]string](o, "negative")
	if err != nil {
		return err
	}
	_, flags := allKeys()
	for _, f := range flags {
		var isSet bool
		if f.Negative {
			isSet = slices.Contains(negatives, f.Name)
			negatives = slices.DeleteFunc(negatives, func(name string) bool { return name == f.Name })
		} else if isSet, err = take[bool](o, f.Name); err != nil {
			return err
		}
		if isSet {
			p.Rules = append(p.Rules, rule.Rule{Kind: f.Kind.Name, Cells: f.Flag(p.Board)})
		}
	}
	if len(negatives) > 0 {
		return UnknownRule{fmt.Errorf("the negative rule %.40q is not supported", negatives[0])}
	}
	return nil
}

func (p *Puzzle) readLists(o object) error {
	lists, _ := allKeys()
	for _, key := range lists {
		items, err := take[[]fjson.Item](o, key.Name)
		if err != nil {
			return err
		}
		for i, it := range items {
			rules, err := readItem(p.Board, key, it)
			if err != nil {
				return fmt.Errorf("%s %d: %w", key.Name, i+1, err)
			}
			p.Rules = append(p.Rules, rules...)
		}
	}
	return nil
}

func (p *Puzzle) readSolution(o object) {
	values, err := takeSolution(o)
	switch {
	case err != nil || values == nil:
		p.SolutionErr = err
		return
	case len(values) != p.Cells():
		p.SolutionErr = fmt.Errorf("it has %d cells, not %d", len(values), p.Cells())
		return
	}
	digits := make([]uint8, len(values))
	for cell, value := range values {
		if digits[cell], err = p.digit(value); err != nil || digits[cell] == 0 {
			p.SolutionErr = fmt.Errorf("%s: %.20q is not a digit from 1 to %d", p.Name(cell), string(value), p.Size())
			return
		}
	}
	p.Solution = digits
}

// takeSolution reads a list of digits, or a string with a character for each.
func takeSolution(o object) (values []fjson.Scalar, _ error) {
	if text := o["solution"]; isEmpty(text) || text[0] != '"' {
		return take[[]fjson.Scalar](o, "solution")
	}
	text, err := take[fjson.Scalar](o, "solution")
	for _, c := range strings.ToUpper(string(text)) {
		if 'A' <= c && c <= 'Z' {
			values = append(values, fjson.Optional(int(c-'A')+10))
		} else {
			values = append(values, fjson.Scalar(c))
		}
	}
	return values, err
}

func (p *Puzzle) readWords(o object) {
	for key, field := range map[string]*string{"title": &p.Title, "author": &p.Author, "ruleset": &p.Prose} {
		*field = TextOf(o[key])
		delete(o, key)
	}
	p.Prose = p.withoutSentences(p.Prose)
}

func (p *Puzzle) readOthers(o object) error {
	var unknown []string
	for _, key := range slices.Sorted(maps.Keys(o)) {
		switch value := o[key]; {
		case isEmpty(value), slices.Contains(settingKeys, key):
			delete(o, key)
		case strings.ContainsRune("[{t", rune(value[0])):
			unknown = append(unknown, fmt.Sprintf("%.40q", key))
		}
	}
	if unknown != nil {
		return UnknownRule{fmt.Errorf("it has rules that are not supported: %s", strings.Join(unknown[:min(len(unknown), 10)], ", "))}
	}
	p.Others = o
	return nil
}

package fpuzzles

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"sudoku.example/sudoku.git/internal/lzstring"
	"sudoku.example/sudoku.git/internal/rule"
)

// writer spells one puzzle. A link is for a player in SudokuPad, and plain JSON is for
// solvers and editors, so the two differ where SudokuPad would show a key wrongly.
type writer struct {
	*Puzzle
	asLink bool
}

// Encode returns a puzzle as JSON on one line, or as a link that opens it in SudokuPad.
// The error names a rule that has no key.
func Encode(p Puzzle, asLink bool) (string, error) {
	w := writer{&p, asLink}
	object, err := w.object()
	if err != nil || !asLink {
		return string(object), err
	}
	link := "https://sudokupad.app/fpuzzles" + lzstring.Compress(string(object))
	if w.usesLetters() {
		link += "?setting-toolletter=1" // letters cannot be typed until this is on
	}
	return link, nil
}

// usesLetters reports whether digits above 9 go as letters. A cell of SudokuPad takes one character.
func (w writer) usesLetters() bool { return w.asLink && w.Size() > 9 }

func (w writer) object() ([]byte, error) {
	squares, err := w.squares()
	if err := cmp.Or(err, w.checkKeys(), checkMeaning(w.Set)); err != nil {
		return nil, err
	}
	// Readers know a link by its start, which comes from the size as the first key.
	text := appendKey([]byte("{"), "size", w.Size())
	for _, words := range [][2]string{{"title", w.Title}, {"author", w.Author}, {"ruleset", w.ruleset()}} {
		if words[1] != "" {
			text = appendKey(text, words[0], words[1])
		}
	}
	text = appendFlags(appendKey(text, "grid", squares), w.Set)
	lists := w.lists()
	for _, key := range slices.Sorted(maps.Keys(lists)) {
		text = appendKey(text, key, lists[key])
	}
	if w.Solution != nil {
		// SudokuPad compares the solution with what was typed, which it keeps in lower case.
		text = appendKey(text, "solution", json.RawMessage(bytes.ToLower(marshal(w.symbols(w.Solution...)))))
	}
	text[len(text)-1] = '}'
	return text, nil
}

func appendKey[T any](text []byte, key string, value T) []byte {
	return fmt.Appendf(text, "%q:%s,", key, marshal(value))
}

func marshal[T any](value T) json.RawMessage {
	encoded, _ := json.Marshal(value) // none of our types can fail
	return encoded
}

// symbols spells digits as JSON.
func (w writer) symbols(digits ...uint8) (list []json.RawMessage) {
	for _, digit := range digits {
		if digit > 9 && w.usesLetters() {
			list = append(list, marshal(letterOf(int(digit))))
		} else {
			list = append(list, marshal(digit))
		}
	}
	return list
}

func (w writer) checkKeys() error {
	for _, r := range w.Rules {
		if inGrid := r.IsRegion() || r.IsGivenMarks(); !inGrid && w.keyOf(r).Name == "" {
			return fmt.Errorf("it has no rule like %s; the formats line and json keep it", w.Describe(r))
		}
	}
	return nil
}

func appendFlags(text []byte, s rule.Set) []byte {
	var negatives []string
	_, flags := allKeys()
	for _, f := range flags {
		switch {
		case !s.Has(f.Flag(s.Board), f.Kind.Name):
		case f.Negative:
			negatives = append(negatives, f.Name)
		default:
			text = appendKey(text, f.Name, true)
		}
	}
	if negatives != nil {
		text = appendKey(text, "negative", negatives)
	}
	return text
}

// lists returns the items under each key: the setter's figures, the rules, and their twins.
func (w writer) lists() map[string][]json.RawMessage {
	lists := map[string][]json.RawMessage{}
	if w.Drawings != nil {
		for key, figures := range w.Drawings.Figures {
			lists[key] = slices.Clone(figures)
		}
	}
	for _, r := range w.Rules {
		if key := w.keyOf(r); key.Form.Write != nil {
			lists[key.Name] = append(lists[key.Name], marshal(key.Form.Write(w.Board, r)))
		}
	}
	for _, t := range w.twins() {
		lists[t.key] = append(lists[t.key], marshal(t.Item))
	}
	return lists
}

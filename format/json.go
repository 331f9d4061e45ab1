package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

func init() {
	registerFile(fileFormat{
		asList: true,
		magic: func(start string) (bool, bool) {
			isList, _, sure := sniffJSON(start)
			return isList, sure
		},
		open: func(in *input, d *decoder) document {
			in.skip(len("["))
			return &jsonDocument{in: in, decoder: d, inArray: true}
		},
	})
	registerFile(fileFormat{
		asLine: true, asList: true,
		magic: func(start string) (bool, bool) {
			_, isValue, sure := sniffJSON(start)
			return isValue, sure
		},
		open: func(in *input, d *decoder) document { return &jsonDocument{in: in, decoder: d} },
	})
}

// jsonDocument is one value, or an array of puzzles that is read an item at a time.
type jsonDocument struct {
	*decoder
	in      *input
	inArray bool
}

const whiteSpace = " \t\r\n"

var (
	// jsonList matches the start of an array of puzzles, which is read an item at a time.
	jsonList = pattern(`^\[\s*(\{|\[\s*[\["]|"[^"]{26})`)
	// jsonValue matches the start of other JSON. One row of numbers is left to the reader of rows.
	jsonValue = pattern(`^(\{\s*["}]|\[\s*(["\]]|\[\s*(-1|\d+(\.\d+)?|null)\s*,)|\[ *[\r\n]\s*(-1|\d+(\.\d+)?|null)\s*,\s*[\r\n])`)
)

// sniffJSON tells what text starts with. It is not sure until enough has come.
func sniffJSON(text string) (isList, isValue, sure bool) {
	switch {
	case text[0] != '[' && text[0] != '{':
		return false, false, true
	case strings.HasPrefix(text, `{"`):
		return false, true, true
	}
	start := text[:min(len(text), 512)]
	isList = jsonList().MatchString(start)
	isValue = !isList && jsonValue().MatchString(start)
	return isList, isValue, len(start) == 512 || strings.ContainsAny(start, "]}")
}

var errCutShort = errors.New("the JSON is cut short")

// scanJSON finds the end of the value that starts text, and the commas before
// closing brackets, which people leave. A value that is broken ends at its line
// where it can, so that the next line of JSONL is not lost with it.
func scanJSON(text string) (end int, commas []int, err error) {
	depth, last := 0, 0 // last is the latest character outside white space
	for i := 0; i < len(text); i++ {
		switch c := text[i]; c {
		case ' ', '\t':
			continue
		case '\r', '\n':
			if strings.HasPrefix(text[i+1:], "{") && (depth == 1 && text[0] == '{' && text[last] != ':' || !strings.Contains("[,:", text[last:last+1])) {
				return i, nil, errCutShort
			}
			continue
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\n' || text[i] == '\r' {
					return i, nil, errCutShort
				} else if text[i] == '\\' && i+1 < len(text) && text[i+1] >= ' ' {
					i++
				}
			}
		case '[', '{':
			depth++
			if depth > maxNesting {
				return 0, nil, fmt.Errorf("the JSON nests deeper than %d levels", maxNesting)
			}
		case ']', '}':
			depth--
			if text[last] == ',' {
				commas = append(commas, last)
			}
		}
		last = i
		if depth <= 0 && i < len(text) {
			return i + 1, commas, nil
		}
	}
	return 0, nil, nil
}

// readValue reads one value.
func (j *jsonDocument) readValue(records []Record) ([]Record, error) {
	in := j.in
	line, ahead := in.line, in.text[:min(len(in.text), maxRecord)]
	var end int
	var commas []int
	var err error
	j.flatKeys, j.flatItems, end = splitFlat(ahead, j.flatKeys[:0], j.flatItems[:0])
	isFlat := end > 0
	if !isFlat {
		end, commas, err = scanJSON(ahead)
	}
	switch {
	case end == 0 && err == nil && len(in.text) >= maxRecord:
		err = errors.New("a JSON value is longer than 1 MiB: put the puzzles in one plain array, or one on each line")
	case end == 0 && err == nil && !errors.Is(in.err, io.EOF):
		return records, errNeedInput
	case end == 0 && err == nil:
		end, err = len(in.text), errCutShort
	}
	if err != nil && (end == 0 || j.inArray) {
		return records, atLine(line, err)
	}
	text := in.text[:end]
	in.skip(end)
	value := text
	if commas != nil {
		mended := []byte(text)
		for _, i := range commas {
			mended[i] = ' '
		}
		value = string(mended)
	}
	if !isFlat && !isPlain(value) {
		if value = withoutCodes(value); err == nil && !utf8.ValidString(value) {
			err = errors.New(notUTF8)
		}
	}
	if err == nil && !isFlat && !json.Valid([]byte(value)) {
		err = fmt.Errorf("bad JSON: %w", json.Unmarshal([]byte(value), new(json.RawMessage)))
	}
	if err != nil && j.inArray && text[0] != '{' {
		return records, atLine(line, err)
	}
	start := len(records)
	switch {
	case err != nil:
		records = append(records, Record{Err: err})
	case isFlat:
		records = j.appendObject(records, value, j.flatKeys, j.flatItems)
	default:
		records = j.appendJSON(records, value)
	}
	if len(records) == start && !only(value, "[]"+whiteSpace) {
		records = append(records, failure(`the JSON holds no puzzle: an object needs the key "puzzle"`))
	}
	isLine := len(records) == start+1 && !j.inArray && (isFlat || lineEnd(text) < 0)
	for i := start; i < len(records); i++ {
		record := &records[i]
		record.Line = line
		if isLine {
			record.Text = text
		} else if j.keepText && record.Text != "" {
			record.Text = jsonField(record.Text).Value // on one line
		}
	}
	if !j.inArray {
		return records, errEndOfDocument
	}
	return records, nil
}

// startNextLine moves on from a value to an object that starts the next line, if there is one.
func (j *jsonDocument) startNextLine() bool {
	found := !j.inArray && strings.HasPrefix(strings.TrimPrefix(j.in.text, "\r"), "\n{\"")
	if found {
		j.in.skipLine(0)
	}
	return found
}

func (j *jsonDocument) next(records []Record, _ bool) ([]Record, error) {
	if !j.inArray {
		return j.readValue(records)
	}
	in := j.in
	in.skip(len(in.text) - len(strings.TrimLeft(in.text, whiteSpace+",")))
	switch {
	case in.text == "" && errors.Is(in.err, io.EOF):
		return records, atLine(in.line, errCutShort)
	case in.text == "":
		return records, errNeedInput
	case in.text[0] == ']':
		in.skip(1)
		return records, errEndOfDocument
	case strings.HasPrefix(in.text, "null"):
		in.skip(len("null"))
		return append(records, Record{Line: in.line, Err: errMissing}), nil
	case strings.HasPrefix("null", in.text) && in.err == nil:
		return records, errNeedInput
	}
	return j.readValue(records)
}

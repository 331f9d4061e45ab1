package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

const whiteSpace = " \t\r\n"

var (
	// jsonList matches the start of an array of puzzles, which is read an item at a time.
	jsonList = pattern(`^\[\s*(\{|\[\s*[\["]|"[^"]{26})`)
	// jsonValue matches the start of other JSON. One row of numbers is left to the reader of rows.
	jsonValue = pattern(`^(\{\s*["}]|\[\s*(["\]]|\[\s*(\d+|null)\s*,)|\[ *[\r\n]\s*(\d+|null)\s*,\s*[\r\n])`)
)

// sniffJSON tells what text starts with. It is not sure until enough has come.
func sniffJSON(text string) (isList, isValue, sure bool) {
	if strings.HasPrefix(text, `{"`) {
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
			if depth++; depth > maxNesting {
				return 0, nil, fmt.Errorf("the JSON nests deeper than %d levels", maxNesting)
			}
		case ']', '}':
			if depth--; text[last] == ',' {
				commas = append(commas, last)
			}
		}
		if last = i; depth <= 0 && i < len(text) {
			return i + 1, commas, nil
		}
	}
	return 0, nil, nil
}

// stepJSON reads one value. It reports false if it needs more input.
func (r *Reader) stepJSON() bool {
	in := &r.in
	line := in.line
	end, commas, err := scanJSON(in.text[:min(len(in.text), maxRecord)])
	switch {
	case end == 0 && err == nil && len(in.text) >= maxRecord:
		err = errors.New("a JSON value is longer than 1 MiB: put the puzzles in one plain array, or one on each line")
	case end == 0 && err == nil && !errors.Is(in.err, io.EOF):
		return false
	case end == 0 && err == nil:
		end, err = len(in.text), errCutShort
	}
	if err != nil && (end == 0 || r.inArray) {
		r.fail(line, err)
		return true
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
	if value = toUTF8(value); err == nil && !json.Valid([]byte(value)) {
		err = fmt.Errorf("bad JSON: %w", json.Unmarshal([]byte(value), new(json.RawMessage)))
	}
	if err != nil && r.inArray && text[0] != '{' {
		r.fail(line, err)
		return true
	}
	// The records are made in the free end of the queue, where emitLine then puts each.
	queued := len(r.queue)
	if err != nil {
		r.queue = append(r.queue, Record{Err: err})
	} else if r.queue = r.appendJSON(r.queue, value); len(r.queue) == queued && !only(value, "[]"+whiteSpace) {
		r.queue = append(r.queue, failure(`the JSON holds no puzzle: an object needs the key "puzzle"`))
	}
	records := r.queue[queued:]
	r.queue = r.queue[:queued]
	isLine := len(records) == 1 && !r.inArray && !strings.ContainsAny(text, "\r\n")
	for _, record := range records {
		switch {
		case isLine:
			r.emitLine(record, text, line)
		case r.keepText && record.Text != "":
			r.emitLine(record, jsonField(record.Text).Value, line) // on one line
		default:
			r.emitLine(record, "", line)
		}
	}
	return true
}

// stepArray reads the next item of an array of puzzles.
func (r *Reader) stepArray() bool {
	in := &r.in
	in.skip(len(in.text) - len(strings.TrimLeft(in.text, whiteSpace+",")))
	switch {
	case in.text == "" && errors.Is(in.err, io.EOF):
		r.fail(in.line, errCutShort)
	case in.text == "":
		return false
	case in.text[0] == ']':
		in.skip(1)
		r.inArray = false
	case strings.HasPrefix(in.text, "null"):
		r.emit(Record{Line: in.line, Err: errMissing}, nil)
		in.skip(len("null"))
	case strings.HasPrefix("null", in.text) && in.err == nil:
		return false
	default:
		return r.stepJSON()
	}
	return true
}

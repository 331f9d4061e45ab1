package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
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
			if strings.HasPrefix(text[i+1:], "{") && text[0] == '{' && (depth == 1 && text[last] != ':' || !strings.Contains("[,:", text[last:last+1])) {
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
	value := []byte(text)
	for _, i := range commas {
		value[i] = ' '
	}
	if value = []byte(toUTF8(string(value))); err == nil && !json.Valid(value) {
		err = fmt.Errorf("bad JSON: %w", json.Unmarshal(value, new(json.RawMessage)))
	}
	if err != nil && r.inArray && text[0] != '{' {
		r.fail(line, err)
		return true
	}
	records := []Record{{Err: err}}
	if err == nil {
		if records = r.fromJSON(value); records == nil && string(value) != "[]" {
			records = []Record{failure(`the JSON holds no puzzle: an object needs the key "puzzle"`)}
		}
	}
	if len(records) > 1 || r.inArray || strings.ContainsAny(text, "\r\n") {
		text = ""
	}
	for _, record := range records {
		r.emitLine(record, text, line)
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

// fromJSON returns the puzzles in a valid value.
func (d *decoder) fromJSON(value []byte) (records []Record) {
	keys, items := members(value)
	switch value[0] {
	case '"':
		return []Record{d.fromValue(jsonField(value).Value, nil)}
	case '[':
		if cells, isGrid, err := jsonCells(items); err != nil {
			return []Record{{Err: err}}
		} else if isGrid {
			return []Record{d.fromTokens(cells, nil)}
		}
	case '{':
		if record, ok := d.fromObject(keys, items); ok {
			return []Record{record}
		}
		// A wrapper, such as {"count": 2, "puzzles": […]}.
		items = slices.DeleteFunc(items, func(item []byte) bool { return item[0] != '[' && item[0] != '{' })
		for _, item := range items {
			if found := d.fromJSON(item); slices.ContainsFunc(found, func(r Record) bool { return r.Err == nil }) {
				records = append(records, found...)
			}
		}
		return records
	}
	for _, item := range items {
		found := d.fromJSON(item)
		if found == nil {
			found = []Record{{Err: errMissing}}
		}
		records = append(records, found...)
	}
	return records
}

// fromObject reports false for an object that is not one item.
func (d *decoder) fromObject(keys []string, items [][]byte) (Record, bool) {
	roles, hasGrid := rolesOf(keys)
	if !hasGrid && !slices.Contains(keys, keyStatus) {
		return Record{}, false
	}
	values := make([]Field, len(items))
	for i, item := range items {
		values[i] = jsonField(item)
		values[i].Key = keys[i]
		switch isGridRole := roles[i] == rolePuzzle || roles[i] == roleSolution; {
		case keys[i] == keyStatus && !hasGrid && statusError(values[i].Value) == nil:
			return Record{}, false
		case !isGridRole || item[0] != '[' && item[0] != '{':
		case item[0] == '{':
			return Record{}, false
		default:
			_, rows := members(item)
			cells, isGrid, err := jsonCells(rows)
			if !isGrid {
				return Record{}, false
			} else if err != nil {
				return Record{Err: fmt.Errorf("%s: %w", keys[i], err)}, true
			}
			values[i].Value = strings.Join(cells, " ")
		}
	}
	return d.fromKeyed(values, roles), true
}

// jsonCells reads the items of an array that is one grid: its cells, or its rows.
func jsonCells(items [][]byte) (cells []string, isGrid bool, err error) {
	cell := func(item []byte) string {
		if value := strings.TrimSuffix(jsonField(item).Value, ".0"); strings.TrimSpace(value) != "" {
			return value
		}
		return "."
	}
	if len(items) == 0 {
		return nil, false, nil
	}
	for i, item := range items {
		var row []string
		switch _, inner := members(item); {
		case item[0] == '{', slices.ContainsFunc(inner, func(item []byte) bool { return item[0] == '[' || item[0] == '{' }):
			return nil, false, nil
		case item[0] == '[':
			for _, item := range inner {
				row = append(row, cell(item))
			}
		case item[0] == '"' && len(cell(item)) > 2:
			row = splitRow(fold(cell(item))).cells
		default:
			cells = append(cells, cell(item))
			continue
		}
		if len(row) > maxWidth || i == 0 && len(row) == 16 && len(items) != 16 || len(row) == 16 && repeatsSmall(row) {
			return nil, false, nil
		}
		if len(row) != len(items) && err == nil {
			err = fmt.Errorf("row %d has %d cells, but there are %d rows", i+1, len(row), len(items))
		}
		cells = append(cells, row...)
	}
	return cells, true, err
}

// members splits a valid array or object. The keys are nil for an array.
func members(value []byte) (keys []string, items [][]byte) {
	if value[0] != '[' && value[0] != '{' {
		return nil, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(value))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var key json.Token
		var item json.RawMessage
		if value[0] == '{' {
			key, _ = decoder.Token()
		}
		if err = decoder.Decode(&item); err == nil {
			if items = append(items, item); value[0] == '{' {
				keys = append(keys, fmt.Sprint(key))
			}
		}
	}
	return keys, items
}

// jsonField returns a valid value as text. Null is empty.
func jsonField(value []byte) (field Field) {
	if value[0] == '"' && bytes.IndexByte(value, '\\') < 0 {
		return Field{Value: string(value[1 : len(value)-1])}
	}
	if json.Unmarshal(value, &field.Value) == nil {
		return field
	}
	var compact bytes.Buffer
	_ = json.Compact(&compact, value) // it is valid
	return Field{Value: compact.String(), Bare: true}
}

// appendJSON appends one object.
func appendJSON(text []byte, fields []Field) []byte {
	text = append(text, '{')
	for i, field := range fields {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(appendJSONString(text, field.Key), ':')
		if field.Bare && !strings.ContainsAny(field.Value, "\r\n") && json.Valid([]byte(field.Value)) {
			text = append(text, field.Value...)
		} else {
			text = appendJSONString(text, field.Value)
		}
	}
	return append(text, '}')
}

func appendJSONString(text []byte, value string) []byte {
	for i := range len(value) {
		if c := value[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' {
			quoted, _ := json.Marshal(value) // a string cannot fail
			return append(text, quoted...)
		}
	}
	return append(append(append(text, '"'), value...), '"')
}

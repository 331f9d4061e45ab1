package format

import (
	"encoding/json"

	"sudoku.example/sudoku.git"
)

func init() {
	registerOutput(outputFormat{name: JSON, open: openJSONArray, holdsAll: true})
	registerOutput(outputFormat{name: JSONL, extensions: []string{"ndjson"}, open: openJSONLines, holdsAll: true})
}

func openJSONLines(w *Writer) encoder {
	return encoder{write: func(record *Record, _ *sudoku.Grid) error {
		w.text = append(appendJSON(w.text, fieldsOf(record)), '\n')
		return nil
	}}
}

func openJSONArray(w *Writer) encoder {
	before, end := "[\n  ", "[]\n"
	return encoder{
		write: func(record *Record, _ *sudoku.Grid) error {
			w.text = appendJSON(append(w.text, before...), fieldsOf(record))
			before, end = ",\n  ", "\n]\n"
			return nil
		},
		finish: func() error {
			w.add(end)
			return nil
		},
	}
}

// appendJSON appends one object.
func appendJSON(text []byte, fields []Field) []byte {
	text = append(text, '{')
	for i, field := range fields {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(appendJSONString(text, field.Key), ':')
		switch {
		case field.Bare && field.Value == "":
			text = append(text, "null"...)
		case field.Bare && isOneLineOfJSON(field.Value):
			text = append(text, field.Value...)
		default:
			text = appendJSONString(text, field.Value)
		}
	}
	return append(text, '}')
}

func isOneLineOfJSON(value string) bool {
	return value != "" && scalarEnd(value, 0) == len(value) || lineEnd(value) < 0 && json.Valid([]byte(value))
}

func appendJSONString(text []byte, value string) []byte {
	if plainLength(value) < len(value) {
		quoted, _ := json.Marshal(value) // a string cannot fail
		return append(text, quoted...)
	}
	return append(append(append(text, '"'), value...), '"')
}

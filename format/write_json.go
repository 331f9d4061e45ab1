package format

import (
	"encoding/json"
	"strings"
)

func (w *Writer) writeJSON(record *Record) {
	switch {
	case w.format == JSONL:
	case w.count == 0:
		w.add("[\n  ")
	default:
		w.add(",\n  ")
	}
	if w.text = appendJSON(w.text, fieldsOf(record)); w.format == JSONL {
		w.add("\n")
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

package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// jsDoc returns the lines of a doc comment, if there is a text.
func jsDoc(indent, text string) string {
	switch text = wrap(indent+" * ", text); {
	case strings.Contains(text, "\n"):
		return fmt.Sprintf("%s/**\n%[1]s * %s\n%[1]s */\n", indent, text)
	case text == indent+" *":
		return ""
	}
	return indent + "/** " + text + " */\n"
}

func tsKey(key string) string {
	if strings.Contains(key, "-") {
		return strconv.Quote(key)
	}
	return key
}

// ts refers to a type in TypeScript.
func ts(t *jsonType) string { return cmp.Or(t.Name, tsOf(t)) }

// tsOf spells out a type that is not an object.
func tsOf(t *jsonType) string {
	text := cmp.Or(map[string]string{"integer": "number", "range": "number | string"}[t.Kind], t.Kind)
	switch {
	case t.Kind == "array":
		return ts(t.Elem) + "[]"
	case t.Kind == "map":
		return "Record<string, " + ts(t.Elem) + ">"
	case t.Choices != nil && t.Open: // a plain string would swallow the choices, which an editor offers
		text = quoteAll(" | ", t.Choices) + " | (string & {})"
	case t.Choices != nil:
		text = quoteAll(" | ", t.Choices)
	}
	if t.Or != nil {
		return ts(t.Or) + " | " + text
	}
	return text
}

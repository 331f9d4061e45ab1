package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"unicode/utf8"
)

// spellings are the functions of the templates.
var spellings = template.FuncMap{
	"title": title, "sorted": sorted, "quote": strconv.Quote, "quoteAll": quoteAll, "contains": slices.Contains[[]string],
	"jsDoc": jsDoc, "tsKey": tsKey, "ts": ts, "tsOf": tsOf,
	"pyDoc": pyDoc, "pyName": pyName, "py": py, "pyInput": pyInput, "pyClasses": pyClasses,
	"pyCalls": pyCalls, "pyOptions": pyOptions, "pyImports": pyImports,
	"schema": schema, "schemaOf": schemaOf, "required": required,
}

// title turns the name of a call into the start of a type's.
func title(name string) (joined string) {
	for word := range strings.SplitSeq(name, "-") {
		joined += strings.ToUpper(word[:1]) + word[1:]
	}
	return joined
}

func quoteAll(between string, texts []string) string {
	return `"` + strings.Join(texts, `"`+between+`"`) + `"`
}

// wrap breaks a text's lines to fit after a prefix, and starts each but the first with it.
func wrap(prefix, text string) string {
	const width = 112 // which leaves room for a docstring's quotes in a line of 120
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := prefix
		for word := range strings.FieldsSeq(paragraph) {
			if utf8.RuneCountInString(line+word) > width {
				lines, line = append(lines, strings.TrimRight(line, " ")), prefix
			}
			line += word + " "
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.TrimPrefix(strings.Join(lines, "\n"), prefix)
}

// schema returns the keys of a JSON Schema that refers to a type.
func schema(t *jsonType) string {
	if t.Name != "" {
		return `"$ref": "#/components/schemas/` + t.Name + `"`
	}
	return schemaOf(t)
}

// schemaOf spells out a type, but for an object's properties.
func schemaOf(t *jsonType) string {
	switch {
	case t.Kind == "array":
		return `"type": "array", "items": {` + schema(t.Elem) + "}"
	case t.Kind == "map":
		return `"type": "object", "additionalProperties": {` + schema(t.Elem) + "}"
	case t.Choices != nil:
		return `"type": "string", "enum": [` + quoteAll(", ", t.Choices) + "]"
	}
	return `"type": "` + t.Kind + `"`
}

func required(fields []field) (keys []string) {
	for _, f := range fields {
		if !f.Optional {
			keys = append(keys, f.Key)
		}
	}
	return keys
}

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

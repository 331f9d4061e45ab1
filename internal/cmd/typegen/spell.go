package main

import (
	"cmp"
	"fmt"
	"regexp"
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

// pyDoc returns a docstring on a new line, if there is a text.
func pyDoc(text string) string {
	const indent = "    "
	if text == "" {
		return ""
	}
	if text = wrap(indent, text); strings.Contains(text, "\n") {
		text += "\n" + indent
	} else if strings.HasSuffix(text, `"`) {
		text += " "
	}
	return "\n" + indent + `"""` + text + `"""`
}

// pyName keeps the name of a key or a call from being one of Python's own.
func pyName(name string) string {
	return cmp.Or(map[string]string{"from": "from_", "list": "list_steps"}[name], strings.ReplaceAll(name, "-", "_"))
}

// py refers to a type in Python, where only objects have names.
func py(t *jsonType) string {
	switch t.Kind {
	case "array":
		return "list[" + py(t.Elem) + "]"
	case "map":
		return "dict[str, " + py(t.Elem) + "]"
	case "object":
		return t.Name
	}
	return map[string]string{"boolean": "bool", "integer": "int", "number": "float", "string": "str", "range": "int | str"}[t.Kind]
}

// pyInput is py for a key of a position, which may be given as an array or as sets.
func pyInput(t *jsonType) string {
	text := cmp.Or(map[string]string{"Grid": "Grid", "Marks": "Sequence[Collection[int]]"}[t.Name], py(t))
	if t.Choices != nil && !t.Open {
		text = "Literal[" + quoteAll(", ", t.Choices) + "]"
	}
	if t.Or != nil {
		return pyInput(t.Or) + " | " + text
	}
	return text
}

// pyClasses returns the names of the objects that the answers are made of.
func pyClasses(d *description) (names []string) {
	for _, t := range d.Types {
		if t.Kind == "object" && t.Name != d.Position.Name {
			names = append(names, t.Name)
		}
	}
	return names
}

// pyCalls returns the sorted names of the functions to write: those that Python does not have by hand.
func pyCalls(d *description) (names []string) {
	for _, c := range d.Calls {
		if c.TakesPosition && !slices.Contains([]string{"clashes", "solve", "verify"}, c.Name) {
			names = append(names, pyName(c.Name))
		}
	}
	return sorted(names)
}

func pyOptions(c call) string {
	if c.Request == nil {
		return "Progress"
	}
	return title(c.Request.Name) + "Options"
}

// pyImports returns the sorted names of the types that the functions of pyCalls mention.
func pyImports(d *description) (names []string) {
	for _, c := range d.Calls {
		if slices.Contains(pyCalls(d), pyName(c.Name)) {
			names = append(names, regexp.MustCompile(`[A-Z]\w+`).FindAllString(pyOptions(c)+" "+py(c.Answer), -1)...)
		}
	}
	return slices.Compact(sorted(names, "Grid"))
}

func sorted(names []string, more ...string) []string {
	return slices.Sorted(slices.Values(append(names, more...)))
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

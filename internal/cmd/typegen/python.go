package main

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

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
		if c.TakesPosition && !slices.Contains([]string{"clashes", "score", "solve", "verify"}, c.Name) {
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

// sorted ignores case, as ruff does.
func sorted(names []string, more ...string) []string {
	return slices.SortedFunc(slices.Values(append(names, more...)), func(p, q string) int {
		return strings.Compare(strings.ToLower(p), strings.ToLower(q))
	})
}

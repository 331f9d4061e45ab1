// Package bookplan reads the TOML file that describes a book. Its keys are flags,
// so it gives each value as a flag's text, with its line.
package bookplan

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	maxSize     = 1 << 20 // bytes
	maxSections = 1000    // each makes the book check its whole layout
)

// Setting is a key and its value. A list has a text for each entry.
type Setting struct {
	Key   string
	Texts []string
	Line  int
}

// Table is the settings under one heading, or those before the first.
type Table struct {
	Settings []Setting
	Line     int
}

// Plan is a book's own settings, and then those of each [[section]].
type Plan struct {
	Book     Table
	Sections []Table
}

// Error is a mistake on a line of a plan.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%d: %v", e.Line, e.Err) }

// Parse reads a plan. Its errors are [*Error], whose text starts with the line.
func Parse(text []byte) (Plan, error) {
	if len(text) > maxSize {
		return Plan{}, &Error{1, fmt.Errorf("a plan has at most %d bytes", maxSize)}
	}
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	// The decoder knows all of TOML's rules, but only the parser knows where a key stands.
	if fault, ok := errors.AsType[*toml.DecodeError](toml.Unmarshal(text, new(map[string]any))); ok {
		line, _ := fault.Position()
		return Plan{}, &Error{line, errors.New(strings.TrimPrefix(fault.Error(), "toml: "))}
	}
	var parser unstable.Parser
	plan := Plan{Book: Table{Line: 1}}
	table := &plan.Book
	line, counted := 1, 0 // the parser would count each line from the top, which takes long in a large plan
	for parser.Reset(text); parser.NextExpression(); {
		node := parser.Expression()
		key, offset := keyOf(node)
		line, counted = line+bytes.Count(text[counted:offset], []byte("\n")), offset
		switch {
		case node.Kind == unstable.ArrayTable && key == "section":
			if len(plan.Sections) == maxSections {
				return Plan{}, &Error{line, fmt.Errorf("a plan has at most %d sections", maxSections)}
			}
			plan.Sections = append(plan.Sections, Table{Line: line})
			table = &plan.Sections[len(plan.Sections)-1]
		case node.Kind != unstable.KeyValue:
			return Plan{}, &Error{line, fmt.Errorf("a plan has no heading %q: each section starts with [[section]]", key)}
		default:
			texts, ok := textsOf(node.Value(), true)
			if !ok {
				return Plan{}, &Error{line, fmt.Errorf("%s: give text, a number, true or false, or a list of those", key)}
			}
			table.Settings = append(table.Settings, Setting{key, texts, line})
		}
	}
	if err := parser.Error(); err != nil {
		return Plan{}, &Error{1, err}
	}
	return plan, nil
}

func keyOf(node *unstable.Node) (key string, offset int) {
	var parts []string
	for each := node.Key(); each.Next(); {
		parts, offset = append(parts, string(each.Node().Data)), int(each.Node().Raw.Offset)
	}
	return strings.Join(parts, "."), offset
}

func textsOf(value *unstable.Node, mayBeList bool) (texts []string, ok bool) {
	switch value.Kind {
	case unstable.InlineTable:
		return nil, false
	case unstable.Integer:
		return []string{strings.ReplaceAll(string(value.Data), "_", "")}, true
	case unstable.Array:
		for each := value.Children(); each.Next(); {
			text, ok := textsOf(each.Node(), false)
			if !ok {
				return nil, false
			}
			texts = append(texts, text...)
		}
		return texts, mayBeList
	}
	return []string{string(value.Data)}, true
}

package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// appendJSON appends the puzzles in a valid value. All levels of the value share
// the one slice, so that maxItems bounds its memory.
func (d *decoder) appendJSON(records []Record, value string) []Record {
	keys, items := members(value)
	switch value[0] {
	case '"':
		return append(records, d.fromValue(jsonField(value).Value, nil))
	case '[':
		if cells, isGrid, err := jsonCells(items); err != nil {
			return append(records, Record{Err: err})
		} else if isGrid {
			return append(records, d.fromTokens(cells, nil))
		}
	case '{':
		return d.appendObject(records, value, keys, items)
	}
	start := len(records)
	if start+len(items) > max(cap(records), maxItems/16) {
		records = slices.Grow(records, max(0, maxItems+1-start)) // once, as each step would hold two copies
	}
	for _, item := range items {
		before := len(records)
		records = d.appendJSON(records, item)
		if len(records) == before {
			records = append(records, Record{Err: errMissing})
		}
		if len(records) > maxItems {
			return append(records[:start], failure("a JSON value holds more than %d items: put them in one plain array", maxItems))
		}
	}
	return records
}

// appendObject is appendJSON for an object that has been split.
func (d *decoder) appendObject(records []Record, value string, keys, items []string) []Record {
	// A record is large, so it is made in its place.
	longer := append(records, Record{})
	switch record := &longer[len(records)]; {
	case d.decodeObject(record, value, keys, items):
	case !d.fromObject(record, keys, items):
		return d.appendWrapped(longer[:len(records)], keys, items)
	case len(keys) > 1:
		record.Text = value
	}
	return longer
}

// appendWrapped appends the puzzles inside an object such as {"count": 2, "puzzles": […]}.
// The first of them has the warnings about the other keys.
func (d *decoder) appendWrapped(records []Record, keys, items []string) []Record {
	var warnings []Warning
	var beside []Field
	start := len(records)
	for i, item := range items {
		before := len(records)
		if isNested(item) {
			records = d.appendJSON(records, item)
		}
		found := records[before:]
		switch hasCells := d.hasCells(item); {
		case len(found) > 0 && hasCells, slices.ContainsFunc(found, func(r Record) bool { return r.Err == nil }):
			continue
		case hasCells && (item[0] == '"' || isNested(item)):
			warnings = addWarning(warnings, Warning{Text: "a grid is skipped, as its key stands beside the puzzles", Detail: keys[i]})
		default:
			warnings = addWarning(warnings, Warning{Text: "keys beside the puzzles are left out", Detail: keys[i], Incidental: true})
		}
		records, beside = records[:before], append(beside, Field{Key: keys[i], Value: jsonField(item).Value})
	}
	d.checkKeysBeside(records[start:], beside)
	if len(records) > start {
		for _, w := range warnings {
			records[start].warn(w)
		}
	}
	return records
}

// fromObject fills an empty record, or reports false for an object that is not one item.
func (d *decoder) fromObject(record *Record, keys, items []string) bool {
	if !slices.Equal(keys, d.lastKeys) { // a file's objects mostly have the same keys
		d.lastKeys, d.lastRoles = slices.Clone(keys), rolesOf(keys)
		d.lastRepeatsKey = len(slices.Compact(slices.Sorted(slices.Values(keys)))) < len(keys)
	}
	roles := d.lastRoles
	hasGrid := gridColumn(roles) >= 0
	if !hasGrid && !slices.Contains(keys, keyStatus) {
		return false
	}
	values := make([]Field, 0, 8) // which stays off the heap
	for i, item := range items {
		values = append(values, jsonField(item))
		values[i].Key = keys[i]
		switch isGridRole := roles[i] == rolePuzzle || roles[i] == roleSolution; {
		case keys[i] == keyStatus && !hasGrid && statusError(values[i].Value) == nil:
			return false
		case !isGridRole || !isNested(item):
		case item[0] == '{':
			return false
		default:
			_, rows := members(item)
			cells, isGrid, err := jsonCells(rows)
			if !isGrid {
				return false
			} else if err != nil {
				record.Err = fmt.Errorf("%s: %w", keys[i], err)
				return true
			}
			values[i].Value = strings.Join(cells, " ")
		}
	}
	d.fromKeyed(record, values, roles)
	for i, field := range values[:min(len(values), maxFields)] {
		if field.Value == "" && roles[i] != rolePuzzle {
			field.Key = cmp.Or(string(roles[i]), field.Key)
			record.emptyKeys = append(record.emptyKeys, field)
		}
	}
	if d.lastRepeatsKey {
		record.warn(Warning{Text: "an object has a key twice, and only its first value is read"})
	}
	return true
}

// jsonCells reads the items of an array that is one grid: its cells, or its rows.
func jsonCells(items []string) (cells []string, isGrid bool, err error) {
	cell := func(item string) string {
		if value, _ := respell(jsonField(item).Value); strings.TrimSpace(value) != "" {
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
		case item[0] == '{', slices.ContainsFunc(inner, isNested):
			return nil, false, nil
		case item[0] == '[':
			for _, item := range inner {
				row = append(row, cell(item))
			}
		case item[0] == '"' && len(cell(item)) > 2:
			row = splitRow(toASCII(cell(item))).cells
		default:
			cells = append(cells, cell(item))
			continue
		}
		if len(row) > maxWidth || i == 0 && len(row) == 16 && len(items) != 16 || len(row) == 16 && repeatsIn4x4(row) {
			return nil, false, nil
		}
		if len(row) != len(items) && err == nil {
			err = fmt.Errorf("row %d has %d cells, but there are %d rows", i+1, len(row), len(items))
		}
		cells = append(cells, row...)
	}
	return cells, true, err
}

// members splits a valid array or object, keeping the order of the keys.
func members(value string) (keys, items []string) {
	if !isNested(value) {
		return nil, nil
	}
	for rest := value[1 : len(value)-1]; ; {
		for rest != "" && (rest[0] <= ' ' || rest[0] == ',' || rest[0] == ':') {
			rest = rest[1:]
		}
		if rest == "" {
			return keys, items
		}
		if value[0] == '{' && keys == nil {
			const usualKeys = 4
			keys, items = make([]string, 0, usualKeys), make([]string, 0, usualKeys)
		}
		end := len(rest)
		if isNested(rest) || rest[0] == '"' {
			end, _, _ = scanJSON(rest)
		} else if i := strings.IndexAny(rest, whiteSpace+","); i >= 0 {
			end = i
		}
		if value[0] == '{' && len(keys) == len(items) {
			keys = append(keys, jsonField(rest[:end]).Value)
		} else {
			items = append(items, rest[:end])
		}
		rest = rest[end:]
	}
}

func isNested(value string) bool { return value[0] == '[' || value[0] == '{' }

// jsonField returns a valid value as text. Null is empty.
func jsonField(value string) Field {
	switch {
	case value == "null":
		return Field{Bare: true}
	case value[0] == '"' && !strings.Contains(value, `\`):
		return Field{Value: value[1 : len(value)-1]}
	case value[0] == '"':
		var text string
		_ = json.Unmarshal([]byte(value), &text) // it is valid
		return Field{Value: text}
	case isNested(value):
		var compact bytes.Buffer
		_ = json.Compact(&compact, []byte(value)) // it is valid
		value = compact.String()
	}
	return Field{Value: value, Bare: true}
}

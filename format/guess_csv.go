package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// table is CSV with a header. It is read line by line rather than with
// encoding/csv, where one stray quote swallows the rows after it.
type table struct {
	header    string
	delimiter string
	keys      []string
	roles     []role
	grid      int  // the column that holds it
	confirmed bool // a row fitted, so the header was not a title such as "Sudoku, easy"

	open      string // a row so far, whose quotes have not closed
	openLine  int
	openLines int
	hidesRow  bool // a later line of it looks like a row
	values    []Field
}

// maxRowLines bounds the lines that one row may span.
const maxRowLines = 100

// newTable returns nil unless the line is a header.
func newTable(line string) *table {
	t := &table{header: line, delimiter: commonest(line, ",;\t|")}
	fields, _ := t.split(line)
	for _, field := range fields {
		t.keys = append(t.keys, field.Value)
	}
	t.roles = rolesOf(t.keys)
	t.grid = gridColumn(t.roles)
	// Any other word alone is likelier to be a title.
	isOurs := line == string(rolePuzzle) || line == string(roleSolution)
	if t.grid < 0 || countFunc(t.keys, func(key string) bool { return key != "" }) < 2 && !isOurs {
		return nil
	}
	taken := map[string]bool{"": true}
	for i, key := range t.keys {
		if t.roles[i] == roleField && (taken[key] || slices.Contains(t.roles[:min(i, maxFields)], role(key))) {
			t.keys[i] = columnKey(i)
		}
		taken[key] = true
	}
	return t
}

// isWideHeader reports whether a line names so many columns that it could pass for cells.
func isWideHeader(line string) bool {
	return len(line) > maxWidth && strings.Count(line, commonest(line, ",;\t|")) >= classicSize && newTable(line) != nil
}

// columnKey is the key of a column with no name of its own.
func columnKey(index int) string { return "column " + strconv.Itoa(index+1) }

// split returns a row's values, which last until the next call, and whether its quotes closed.
func (t *table) split(text string) (values []Field, closed bool) {
	values, closed = t.values[:0], true
	for more := true; more; {
		var value, rest string
		text = strings.TrimLeft(text, " ")
		if strings.HasPrefix(text, `"`) || strings.HasPrefix(text, `="`) {
			value, text, closed = cutQuoted(text[strings.IndexByte(text, '"')+1:])
			if !closed {
				return append(values, Field{Value: value}), false
			}
		}
		rest, text, more = strings.Cut(text, t.delimiter)
		// Past the limit, one more value is enough to have the row refused, and empty ones mean nothing.
		value += strings.TrimSpace(rest)
		if len(values) <= maxFields || len(values) == maxFields+1 && value != "" {
			values = append(values, Field{Value: value})
		}
	}
	t.values = values
	return values, closed
}

func cutQuoted(text string) (value, rest string, closed bool) {
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			i++
			if i == len(text) || text[i] != '"' {
				return strings.ReplaceAll(text[:i-1], `""`, `"`), text[i:], true
			}
		}
	}
	return text, "", false
}

// holdsGrid reports whether a row has something like a grid in the right column.
func (g *guesser) holdsGrid(values []Field) bool {
	return g.table.grid < len(values) && g.mayBeGrid(values[g.table.grid].Value)
}

// takeTableLine reports false for a line that is no part of the table.
func (g *guesser) takeTableLine(line string, number int) bool {
	t := g.table
	values, closed := t.split(line)
	isRow := g.holdsGrid(values) && (t.confirmed || (len(values) > 1) == (len(t.keys) > 1))
	standsAlone := isRow && len(values) >= len(t.keys) && strings.Count(line, `"`)%2 == 0
	if t.open != "" && (standsAlone || g.opensOwnQuote(line) || t.openLines >= maxRowLines || len(t.open)+len(line) > maxRecord) {
		g.endTableRow()
	}
	switch {
	case t.open != "":
		t.hidesRow = t.hidesRow || isRow
		line, number, t.open = t.open+"\n"+line, t.openLine, ""
		values, closed = t.split(line)
	case isRow:
	case !slices.ContainsFunc(values, func(f Field) bool { return !only(f.Value, "-: ") }):
		return t.confirmed || strings.Contains(line, "-") // an empty row, or Markdown's rule
	case len(values) < 2 && closed, strings.HasPrefix(line, "#"), newTable(line) != nil:
		return false
	case !t.confirmed && closed && (len(values) != len(t.keys) || splitFields(line) != nil):
		return false
	}
	t.confirmed = true
	if !closed {
		t.open, t.openLine, t.openLines = line, number, strings.Count(line, "\n")+1
		return true
	}
	g.dropPreamble(g.takePreamble())
	record := g.fromTableRow(values)
	if t.hidesRow && slices.ContainsFunc(values, func(f Field) bool { return strings.Contains(f.Value, "\n") && g.hasCells(f.Value) }) {
		record.warn(Warning{Text: "a quote in this row closes on a later line, so a grid inside it is taken for text"})
	}
	record.Header, t.hidesRow = t.header, false
	g.emitLine(record, line, number)
	return true
}

// opensOwnQuote reports whether a line is a row with a quote of its own, and not the end
// of the open value: a quote that closes a value has a delimiter or nothing after it.
func (g *guesser) opensOwnQuote(line string) bool {
	_, rest, closed := cutQuoted(line)
	rest, _, _ = strings.Cut(rest, g.table.delimiter)
	return closed && strings.TrimSpace(rest) != "" && g.hasCells(line)
}

func (g *guesser) fromTableRow(values []Field) Record {
	t := g.table
	for len(values) > len(t.keys) && values[len(values)-1].Value == "" {
		values = values[:len(values)-1]
	}
	if g.isShifted(values) {
		return failure("the row has %d fields, but the header has %d", len(values), len(t.keys))
	}
	roles := t.roles
	if extra := len(values) - len(roles); extra > 0 {
		roles = slices.Concat(roles, make([]role, extra))
	}
	if t.grid < len(values) && keptOnly15Digits(values[t.grid].Value) {
		return Record{Err: roundedError(excerpt(values[t.grid].Value))}
	}
	for i := range values {
		field := &values[i]
		if i < len(t.keys) {
			field.Key = t.keys[i]
		} else {
			field.Key = columnKey(i)
		}
		if strings.HasPrefix(field.Value, "'") && (isFormula(field.Value) || roles[i] == rolePuzzle) {
			field.Value = field.Value[1:]
		}
		if t.delimiter == ";" && slices.Contains([]string{"rating", "ep", "ed"}, strings.ToLower(field.Key)) {
			field.Value = withDecimalPoint(field.Value)
		}
		field.Bare = roles[i] == roleField && field.Key != "seed" && isBare(field.Value)
	}
	var record Record
	g.fromKeyed(&record, values, roles)
	record.emptyColumns = t.emptyColumns(values)
	return record
}

// emptyColumns lists the named columns in which a row has no value, by the keys that we write.
func (t *table) emptyColumns(values []Field) (keys []string) {
	for i, key := range t.keys[:min(len(t.keys), maxFields)] {
		if (i >= len(values) || values[i].Value == "") && i != t.grid && key != columnKey(i) {
			keys = append(keys, cmp.Or(string(t.roles[i]), key))
		}
	}
	return keys
}

// isShifted reports whether a lost or unquoted delimiter has moved another value,
// perhaps the solution, into the grid's column.
func (g *guesser) isShifted(values []Field) bool {
	t := g.table
	isGrid := func(f Field) bool { return g.mayBeGrid(f.Value) }
	switch {
	case t.grid == 0 || len(values) == len(t.keys):
		return false
	case len(values) > len(t.keys):
		return !g.holdsGrid(values) || slices.ContainsFunc(values[len(t.keys):], isGrid) && slices.Contains(t.roles[:t.grid], roleSolution)
	}
	for i, field := range values[:min(t.grid, len(values))] {
		if t.roles[i] != roleSolution && t.roles[i] != roleEntries && isGrid(field) {
			return true
		}
	}
	return false
}

// keptOnly15Digits reports whether a puzzle is a number that kept only a spreadsheet's 15 digits.
func keptOnly15Digits(value string) bool {
	return len(value) > 64 && value[0] != '0' && only(value[17:], "0") && only(value, decimal)
}

// endTableRow gives up on a row whose quotes never closed.
func (g *guesser) endTableRow() {
	if t := g.table; t != nil && t.open != "" {
		g.emit(Record{Line: t.openLine, Text: t.open, Header: t.header, Err: errors.New("a quote opens in this row and does not close")}, nil)
		t.open, t.hidesRow = "", false
	}
}

// isBare reports whether JSON needs no quotes around a value. Long numbers keep
// them, since few readers hold more than 15 digits.
func isBare(value string) bool {
	return value == "true" || value == "false" ||
		len(value) <= 15 && only(value, decimal+"-.") && json.Valid([]byte(value))
}

// withDecimalPoint respells a number such as 1,2, as spreadsheets that put semicolons between fields write it.
func withDecimalPoint(value string) string {
	if number := strings.Replace(value, ",", ".", 1); isBare(number) {
		return number
	}
	return value
}

// isFormula reports whether a spreadsheet might run a value, once any apostrophes before it are gone.
func isFormula(value string) bool {
	value = strings.TrimLeft(value, "' ")
	return value != "" && strings.Contains("=+-@\t\r\n", value[:1])
}

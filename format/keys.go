package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/geom"
)

// role is what a column of CSV or a key of JSON means. The names are those that we write.
type role string

const (
	roleField    role = ""
	rolePuzzle   role = "puzzle"
	roleSolution role = "solution"
	roleEntries  role = "entries"
	roleMarks    role = "marks"
	roleName     role = "name"
	roleComment  role = "comment"
)

const keyStatus = "status"

var errMissing = errors.New("the puzzle is missing")
var errManyFields = fmt.Errorf("the item has more than %d fields", maxFields)

// roleNames lists the names that each role goes by, best first.
var roleNames = [...]struct {
	role  role
	names []string
}{
	{rolePuzzle, []string{"puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "unsolved", "mission", "sudoku", "board", "grid"}},
	{roleSolution, []string{"solution", "solutions", "answer", "solved"}},
	{roleEntries, []string{"entries"}},
	{roleMarks, []string{"marks"}},
	{roleName, []string{"name", "title"}},
	{roleComment, []string{"comment", "note"}},
}

// rolesOf gives each role to at most one key.
func rolesOf(keys []string) []role {
	plain := make([]string, len(keys))
	for i, key := range keys {
		plain[i] = strings.TrimFunc(strings.ToLower(toASCII(key)), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	}
	roles := make([]role, len(keys))
	for _, known := range &roleNames {
		for _, name := range known.names {
			if i := slices.Index(plain, name); i >= 0 {
				roles[i] = known.role
				break
			}
		}
	}
	return roles
}

// gridColumn returns the index of the puzzle, or else of the solution, or -1.
func gridColumn(roles []role) int {
	if i := slices.Index(roles, rolePuzzle); i >= 0 {
		return i
	}
	return slices.Index(roles, roleSolution)
}

// mayBeGrid reports whether a value is meant as a grid, however damaged.
func (d *decoder) mayBeGrid(value string) bool {
	if decodeClassic(new(sudoku.Grid), value) {
		return true
	}
	word, _ := firstWord(toASCII(value))
	return d.isGridLike(word) || isVariantLine(value) || mayBe4x4(word) || isRounded(value) || strings.HasPrefix(value, "[[") && only(value, "[],"+decimal)
}

// findPuzzleKey looks for the puzzle under an unknown key, so that it loses its place
// neither to the solution nor to its own number, as under "Puzzle #".
func (d *decoder) findPuzzleKey(values []Field, roles []role) []role {
	named := slices.Index(roles, rolePuzzle)
	if named >= 0 && (named >= len(values) || !isSerial(values[named].Value)) {
		return roles
	}
	for i, field := range values {
		if roles[i] == roleField && d.mayBeGrid(field.Value) && (named < 0 || strings.ContainsAny(field.Value, blanks)) {
			roles = slices.Clone(roles)
			roles[i] = rolePuzzle
			if named >= 0 {
				roles[named], values[named].Key = roleField, "serial"
			}
			break
		}
	}
	return roles
}

func isSerial(value string) bool { return value != "" && len(value) < 10 && only(value, decimal) }

func isYesOrNo(value string) bool {
	return len(value) <= len("false") && slices.Contains([]string{"true", "false", "yes", "no", "0", "1"}, strings.ToLower(value))
}

// fromKeyed fills an empty record from values with roles.
func (d *decoder) fromKeyed(record *Record, values []Field, roles []role) {
	if len(values) > maxFields {
		record.Err = errManyFields
		return
	}
	roles = d.findPuzzleKey(values, roles)
	value := func(wanted role) string {
		if i := slices.Index(roles, wanted); i >= 0 && i < len(values) {
			return values[i].Value
		}
		return ""
	}
	puzzle, solution := value(rolePuzzle), value(roleSolution)
	if !slices.Contains(roles, rolePuzzle) {
		puzzle, solution = solution, ""
	}
	if isYesOrNo(solution) { // as under "solved"
		roles, solution = slices.Clone(roles), ""
		roles[slices.Index(roles, roleSolution)] = roleField
	}
	switch {
	case strings.TrimSpace(puzzle) == "":
		record.Err = errMissing
	case statusError(puzzle) != nil:
		record.Err = statusError(puzzle)
	case !d.decodePlain(&record.Grid, puzzle):
		*record = d.fromValue(puzzle, nil)
	}
	if record.source == nil {
		record.Name, record.Comment = value(roleName), value(roleComment)
	} else { // a link's prose may be its rules
		record.Name, record.Comment = cmp.Or(value(roleName), record.Name), addLine(record.Comment, value(roleComment))
	}
	for i, field := range values {
		if roles[i] == roleField && field.Value != "" {
			record.Fields = append(slices.Grow(record.Fields, len(values)-i), field)
			if err := statusError(field.Value); field.Key == keyStatus && puzzle == "" && err != nil {
				record.Err = err
			}
		}
	}
	if record.Err == nil {
		values = record.takeCages(values)
	}
	if record.Err != nil {
		return
	}
	shape := record.Grid.Shape()
	record.Err = d.checkRuleKeys(values, shape)
	d.readSolution(record, solution)
	if text := value(roleEntries); text != "" {
		read := d.fromValue(text, &shape)
		record.Entries = read.Grid
		if read.Err != nil {
			record.Err = fmt.Errorf("entries: %w", read.Err)
		}
	}
	if text := value(roleMarks); text != "" {
		var err error
		record.Marks, err = parseMarks(text, shape)
		if err != nil {
			record.Err = fmt.Errorf("marks: %w", err)
		}
		record.detectSukaku()
	}
}

// readSolution reads the value of a solution's key. A fault is only a warning,
// since a spreadsheet may ruin the solution and spare the puzzle.
func (d *decoder) readSolution(record *Record, text string) {
	var solution sudoku.Grid
	if record.Grid.Shape() == (sudoku.Shape{}) && d.decodePlain(&solution, text) {
		record.Solution = solution
		return
	}
	if strings.TrimSpace(text) == "" {
		return
	}
	if statusError(text) != nil || text == string(errcode.Solved) { // a Writer may put a status in an empty column
		record.warn(Warning{Text: "a status in the place of the solution is left out", Incidental: true})
		return
	}
	shape := record.Grid.Shape()
	switch read := d.fromValue(text, &shape); {
	case read.Err == nil && read.Grid.Shape() == shape:
		record.Solution = read.Grid
		return
	case read.Err == nil:
		record.warnOfDamage("it has another shape than its puzzle")
	case isRounded(text):
		record.warnOfDamage(roundedSolution)
	default:
		record.warnOfDamage(read.Err.Error())
	}
	record.damaged = &damagedSolution{record.Grid, text}
}

// fieldsOf lists all that CSV and JSON hold of a record.
func fieldsOf(record *Record) []Field {
	return appendFields(make([]Field, 0, 8), record) // inlined, this stays off the heap
}

func appendFields(fields []Field, record *Record) []Field {
	add := func(key role, value string) {
		if value != "" {
			fields = append(fields, Field{Key: string(key), Value: value})
		}
	}
	hasSolution := present(&record.Solution) && record.Err == nil
	if present(&record.Grid) || !hasSolution && record.Err == nil {
		add(rolePuzzle, record.Grid.String())
	}
	if hasSolution {
		add(roleSolution, besidePuzzle(&record.Solution, &record.Grid))
	} else if record.Err == nil && record.damaged != nil && record.damaged.puzzle == record.Grid {
		add(roleSolution, record.damaged.text)
	}
	if record.Err != nil {
		add(keyStatus, status(record.Err))
	}
	if present(&record.Entries) {
		add(roleEntries, besidePuzzle(&record.Entries, &record.Grid))
	}
	add(roleMarks, geom.MarksText(record.Marks))
	for _, field := range record.Fields {
		if indexOfKey(fields, field.Key) < 0 {
			fields = append(fields, field)
		}
	}
	add(roleName, record.Name)
	add(roleComment, record.Comment)
	for _, field := range record.emptyKeys {
		if indexOfKey(fields, field.Key) < 0 {
			fields = append(fields, field)
		}
	}
	return fields
}

func indexOfKey(fields []Field, key string) int {
	return slices.IndexFunc(fields, func(f Field) bool { return f.Key == key })
}

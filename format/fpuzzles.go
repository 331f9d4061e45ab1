package format

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// The formats for variants that other programs take. Both hold a solution beside its puzzle.
const (
	FPuzzles  Format = "fpuzzles"  // an object of f-puzzles' JSON a line
	SudokuPad Format = "sudokupad" // links that open the puzzle in SudokuPad
)

const keyAuthor = "author"

func init() {
	registerObject(objectFormat{magic: isFPuzzles, decode: (*decoder).fromFPuzzles})
	registerObject(objectFormat{
		magic:  func(keys, items []string) bool { return isFPuzzles(members(member(keys, items, string(FPuzzles)))) },
		decode: func(d *decoder, object string) Record { return d.fromNamed(object, string(FPuzzles), d.fromFPuzzles) },
	})
	for _, name := range []Format{FPuzzles, SudokuPad} {
		registerOutput(outputFormat{
			name: name, open: func(w *Writer) encoder { return encoder{write: w.writeFPuzzles} }, holdsRules: true, holdsDrawings: true,
			holds: []role{roleSolution, roleEntries, roleName, roleComment}, fields: []string{keyAuthor},
		})
	}
}

func (w *Writer) writeFPuzzles(record *Record, g *sudoku.Grid) error {
	if record.Err != nil {
		w.add(status(record.Err), "\n")
		return nil
	}
	if present(&record.Grid) {
		g = &record.Grid
	}
	p := fpuzzles.Puzzle{Set: variant.SetOf(g.Shape()), Clues: g.Digits(), Title: record.Name, Prose: record.Comment, Drawings: record.drawings()}
	for grid, digits := range map[*sudoku.Grid]*[]uint8{&record.Solution: &p.Solution, &record.Entries: &p.Entries} {
		switch {
		case !present(grid):
		case grid.Size() != g.Size():
			return fmt.Errorf("the solution or the entries have another size than the %d×%[1]d grid", g.Size())
		default:
			*digits = grid.Digits()
		}
	}
	if w.options.Solved && p.Solution != nil {
		p.Entries, p.Solved = p.Solution, true // so that it shows
	}
	if i := indexOfKey(record.Fields, keyAuthor); i >= 0 {
		p.Author = record.Fields[i].Value
	}
	text, err := fpuzzles.Encode(p, w.output.name == SudokuPad)
	if err != nil {
		return fmt.Errorf("the %s format cannot hold this puzzle: %w", w.output.name, err)
	}
	w.add(text, "\n")
	return nil
}

// member returns the value of a key of an object, or null.
func member(keys, items []string, key string) string {
	if i := slices.Index(keys, key); i >= 0 {
		return items[i]
	}
	return "null"
}

var rowsOfObjects = pattern(`^\[\s*\[\s*\{`)

func isFPuzzles(keys, items []string) bool {
	grid := member(keys, items, "grid")
	return grid[0] == '[' && rowsOfObjects().MatchString(grid)
}

func (d *decoder) fromFPuzzles(object string) Record {
	return d.fromProgram("f-puzzles", fpuzzles.Decode, object)
}

// fromProgram reads a text of f-puzzles, or of another program whose decoder gives the same.
func (d *decoder) fromProgram(name string, decode func(string) (fpuzzles.Puzzle, error), text string) Record {
	p, err := decode(text)
	if err != nil {
		return Record{Err: refusal(name, &p, err)}
	}
	b, err := d.emptyGame(p.Set)
	if err != nil {
		return Record{Err: err}
	}
	b.clues, b.entries = p.Clues, p.Entries
	record, unknown := b.record(), unknownRulesOf(&p)
	// Setters have no other way to show a sukaku in SudokuPad.
	if anySet(p.Marks) && !anySet(p.Entries) && unknown == "" && !b.shape.IsVariant() && b.needsMoreClues() {
		b.marks = p.Marks
		if sukaku := b.sukakuWithClues(); b.isComplete() || isSmallAndProper(&sukaku) { // or else they are notes on a draft
			record, p.HasNotes = sukaku, false
		}
	}
	record.Name, record.Comment = p.Title, p.Prose
	record.source = &source{grid: record.Grid, puzzle: &p, unknown: unknown}
	if p.Author != "" {
		record.Fields = []Field{{Key: keyAuthor, Value: p.Author}}
	}
	if len(record.Fields)+len(p.Others) > maxFields {
		return Record{Err: errManyFields}
	}
	for _, key := range slices.Sorted(maps.Keys(p.Others)) {
		field := jsonField(string(p.Others[key]))
		field.Key = key
		record.addField(field)
	}
	record.Err = cmp.Or(record.Err, strayRule(p.Title+" "+p.Prose), d.checkRuleKeys(record.Fields, b.shape))
	if p.Solution != nil {
		record.Solution, p.SolutionErr = sudoku.NewGrid(record.Grid.Shape(), p.Solution)
	}
	if p.HasNotes {
		record.warn(Warning{Text: "a player's notes in f-puzzles are left out", Incidental: true})
	}
	if p.LacksFigures {
		record.warn(Warning{Text: "drawings that f-puzzles has no figure for are left out", Incidental: true})
	}
	if p.SolutionErr != nil {
		record.warnOfDamage(p.SolutionErr.Error())
	}
	return record
}

// fromNamed reads an item of a collection that has its puzzle under a key, such as {"name": …, "fpuzzles": {…}, "solution": …}.
func (d *decoder) fromNamed(object, key string, read func(value string) Record) Record {
	keys, items := members(object)
	record := read(member(keys, items, key))
	if record.Err != nil || len(keys) > maxFields {
		return Record{Err: cmp.Or(record.Err, errManyFields)}
	}
	for i, role := range rolesOf(keys) {
		field := jsonField(items[i])
		switch field.Key = keys[i]; {
		case role == roleName:
			if title := record.Name; field.Value != "" && field.Value != title {
				record.Name = field.Value
				if title != "" {
					record.addField(Field{Key: "title", Value: title})
				}
			}
		case role == roleSolution:
			d.readSolution(&record, field.Value)
		case field.Key != key:
			record.addField(field)
		}
	}
	if key != keyISS { // whose text is a whole puzzle, though it may spell a named rule in other terms
		record.Err = d.checkRuleKeys(record.Fields, record.Grid.Shape())
	}
	return record
}

// addField keeps a key that came with another program's puzzle. A comment joins the prose. A key that the
// record has, or that JSON and CSV use for a part of it, gets the prefix "other_", so that both values are written.
func (record *Record) addField(field Field) {
	if field.Key == string(roleComment) {
		record.Comment = addLine(record.Comment, field.Value)
		return
	}
	isPart := slices.Contains([]role{rolePuzzle, roleSolution, roleEntries, roleMarks}, role(field.Key))
	if isPart || field.Key == string(roleName) && record.Name != "" {
		field.Key = "other_" + field.Key
	}
	if i := indexOfKey(record.Fields, field.Key); i >= 0 && record.Fields[i].Value != field.Value {
		field.Key = "other_" + field.Key
	}
	if indexOfKey(record.Fields, field.Key) < 0 {
		record.Fields = append(record.Fields, field)
	}
}

// emptyGame returns an empty board with some rules, if the caller allows its size.
func (d *decoder) emptyGame(set rule.Set) (*game, error) {
	shape, err := variant.ShapeOf(set)
	if err == nil {
		shape, err = d.shapeFor(set.Cells(), &shape)
	}
	return newGame(shape), err
}

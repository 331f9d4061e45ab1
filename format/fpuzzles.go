package format

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/lzstring"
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
		decode: (*decoder).fromNamedFPuzzles,
	})
	registerLine(containing(packedStart, "f-puzzles.", "sudokupad."), (*decoder).fromFPuzzlesLink)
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
	p, err := fpuzzles.Decode(object)
	if err != nil {
		return Record{Err: refusal(&p, err)}
	}
	b, err := d.emptyGame(p.Set)
	if err != nil {
		return Record{Err: err}
	}
	b.clues, b.entries = p.Clues, p.Entries
	record, unknown := b.record(), unknownRulesOf(&p)
	// Setters have no other way to show a sukaku in SudokuPad.
	if anySet(p.Marks) && !anySet(p.Entries) && unknown == "" && !b.shape.IsVariant() && b.needsMoreClues() {
		b.marks, p.HasNotes = p.Marks, false
		record = b.sukakuWithClues()
	}
	record.Name, record.Comment = p.Title, p.Prose
	record.source = &source{grid: record.Grid, drawings: p.Drawings, unknown: unknown}
	if p.Author != "" {
		record.Fields = []Field{{Key: keyAuthor, Value: p.Author}}
	}
	for _, key := range slices.Sorted(maps.Keys(p.Others)) {
		field := jsonField(string(p.Others[key]))
		field.Key = key
		record.Fields = append(record.Fields, field)
	}
	if len(record.Fields) > maxFields {
		return Record{Err: errManyFields}
	}
	record.Err = cmp.Or(record.Err, strayRule(p.Title+" "+p.Prose), d.checkRuleKeys(record.Fields, b.shape))
	if p.Solution != nil {
		record.Solution, p.SolutionErr = sudoku.NewGrid(record.Grid.Shape(), p.Solution)
	}
	if p.HasNotes {
		record.warn(Warning{Text: "a player's notes in f-puzzles are left out", Incidental: true})
	}
	if p.SolutionErr != nil {
		record.warnOfDamage(p.SolutionErr.Error())
	}
	return record
}

// fromNamedFPuzzles reads an item of a collection, such as {"name": …, "fpuzzles": {…}, "solution": …}.
func (d *decoder) fromNamedFPuzzles(object string) Record {
	keys, items := members(object)
	record := d.fromFPuzzles(member(keys, items, string(FPuzzles)))
	if record.Err != nil || len(keys) > maxFields {
		return Record{Err: cmp.Or(record.Err, errManyFields)}
	}
	for i, role := range rolesOf(keys) {
		field := jsonField(items[i])
		switch field.Key = keys[i]; {
		case role == roleName:
			record.Name = field.Value
		case role == roleSolution:
			d.readSolution(&record, field.Value)
		case field.Key != string(FPuzzles) && indexOfKey(record.Fields, field.Key) < 0:
			record.Fields = append(record.Fields, field)
		}
	}
	record.Err = d.checkRuleKeys(record.Fields, record.Grid.Shape())
	return record
}

// emptyGame returns an empty board with some rules, if the caller allows its size.
func (d *decoder) emptyGame(set rule.Set) (*game, error) {
	shape, err := variant.ShapeOf(set)
	if err == nil {
		shape, err = d.shapeFor(set.Cells(), &shape)
	}
	return newGame(shape), err
}

// packedStart is what `{"` becomes in a link.
const packedStart = "N4Ig"

var (
	// packedLink matches a link, or its data alone. Its group is the data, with any words after it.
	packedLink = pattern(`(?:[^\s"'<>(,;]*(?:f-puzzles\.com/\S*?load=|fpuz(?:zles)?)|^)(N4I(?:[A-Za-z0-9+/= ]|%2[BbFf0]|%3[Dd]){8,})`)
	otherLink  = pattern(`f-puzzles\.com/\S*[?&](?:id|load)=|sudokupad\.app/(?:sudoku/)?([^\s"'<>)]{4,})`)
	unescaper  = strings.NewReplacer("%2B", "+", "%2b", "+", "%2F", "/", "%2f", "/", "%20", "+", "%3D", "=", "%3d", "=")
)

func (d *decoder) fromFPuzzlesLink(line string) (Record, bool) {
	at := packedLink().FindStringSubmatchIndex(line)
	if at == nil {
		match := otherLink().FindStringSubmatch(line)
		if match == nil || d.hasCells(line) && !strings.HasPrefix(match[1], "scl") && !strings.HasPrefix(match[1], "ctc") {
			return Record{}, false
		}
		return Record{Err: unsupportedf("this link is a short one, which only its site can open, or has a form that cannot be read: " +
			"export the puzzle as a full f-puzzles link")}, true
	}
	object, rest, err := lzstring.Decompress(unescaper.Replace(line[at[2]:at[3]]), maxRecord)
	if err != nil {
		return failure("the f-puzzles link cannot be read: %w", err), true
	}
	record, before := d.fromFPuzzles(object), line[:at[0]]
	if d.hasCells(before) { // the link is in a puzzle's comment
		return failure("a link with rules follows the cells: give the link alone, or remove it"), record.Grid.Shape().IsVariant() || record.Err != nil
	}
	_, after, _ := strings.Cut(strings.ReplaceAll(rest+line[at[3]:], "\t", " "), " ") // past the padding and the link's options
	return d.withTail(record, record.Grid.Size()*record.Grid.Size(), before, after), true
}

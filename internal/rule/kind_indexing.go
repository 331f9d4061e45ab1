package rule

import (
	"errors"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git/internal/rule/fjson"
	"sudoku.example/sudoku.git/internal/scene"
)

const (
	// indexing has a whole row, column or box in reading order, and marks the cell at the place of its value.
	// That cell's digit is the place at which the house has the value as a digit.
	indexing = "indexing"
	// numberedRoom has a row or column from the clue. The first digit is the place at which it has the value.
	numberedRoom = "numbered-room"
)

// An indexer is one of the three ways to index, named for what a marked digit gives.
type indexer struct {
	key, letter, color, about string
	house                     func(b Board, cell int) []int
}

var indexers = [...]indexer{
	{"columnindexer", "C", "#c77c7c", "A framed cell in column X gives the column in which its row has the digit X.",
		func(b Board, cell int) []int { return b.Ray(cell-cell%b.Size(), 0, 1) }},
	{"rowindexer", "R", "#7cc77c", "A framed cell in row X gives the row in which its column has the digit X.",
		func(b Board, cell int) []int { return b.Ray(cell%b.Size(), 1, 0) }},
	{"boxindexer", "B", "#7c7cc7", "A framed cell at place X of its box, in reading order, gives the place at which that box has the digit X.", boxCells},
}

func init() {
	k := Kind{
		Name: indexing, Noun: "indexing cell", NamedAt: markedCell,
		Listed: "With the number X, the digit in a figure's Xth cell says which of its cells, counted from 1, holds the digit X.",
		About:  "A framed cell at place X of its row (red, C), column (green, R) or box (blue, B) gives the place at which that has the digit X.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			if len(r.Cells) == 0 || indexerOf(b, r) < 0 {
				return nil, errors.New("its cells must be a whole row, column or box, in reading order")
			}
			return only(r, checkValue(r, "place", 1, b.Size()))
		},
		Compile: func(r Rule, b *Builder) {
			if indexers[indexerOf(b.Board, r)].letter != "B" || b.needBoxes() {
				b.pointAt(r.Cells, r.Value, r.Value)
			}
		},
		Draw: func(r Rule, d *Drawing) {
			way, cell := indexers[indexerOf(d.Board, r)], markedCell(r)
			square := scene.Square(d.center(cell), 0.9, scene.Shade)
			d.Below.Add(square, closed(square.Points, 0.07, scene.Color(way.color)))
			d.footnote(cell, way.letter)
		},
		Depth: shading,

		Aliases: []string{"indexer"},
		Legend: func(b Board, r Rule) string {
			return b.Name(markedCell(r)) + ":" + indexers[indexerOf(b, r)].letter
		},
		Wordings: []Wording{
			{Pattern: `(column |row |box )?index(ing|ers?)`},
			{Pattern: `NORMAL159APPLY|digits in columns 1 5 and 9 (indicate|give|show) the (column|position)s? of the (digits )?1 5 and 9 in (their|that) rows?( respectively)?`, Holds: is159},
		},

		ISS:         []ISSKey{{Name: "Indexing", Read: issIndexing}},
		SudokuMaker: []MakerKey{{Type: 600, Read: makerIndexing(1, 0)}, {Type: 601, Read: makerIndexing(0, 1)}},
	}
	for i, way := range indexers {
		isThis := func(b Board, r Rule) bool { return indexerOf(b, r) == i }
		k.Phrasings = append(k.Phrasings, Phrasing{way.about, every(isThis)})
		k.FPuzzles = append(k.FPuzzles, Key{
			Name: way.key, Form: Form{way.read, writeIndexer}, Shaded: true,
			Takes: func(b Board, r Rule, _ bool) bool { return isThis(b, r) },
			Twins: func(b Board, r Rule, _ bool) []Twin { return frameTwins(b, "rectangle", way.color, markedCell(r)) },
		})
	}
	register(k)

	register(Kind{
		Name: numberedRoom, Noun: "numbered room",
		Listed:    "If the first cell holds X, then the Xth cell holds the figure's number.",
		About:     "A number marked # outside a row or column is the digit in its Xth cell, where X is its first digit.",
		Normalize: func(b Board, r Rule) ([]Rule, error) { return normalizeSideClue(b, r, b.Size()) },
		Compile:   func(r Rule, b *Builder) { b.pointAt(r.Cells, 1, r.Value) },
		Draw: func(r Rule, d *Drawing) {
			d.Above.Add(scene.Label{Text: "#" + strconv.Itoa(r.Value), At: d.outsideSpot(r.Cells), Size: 0.42, Color: scene.Ink})
		},
		Depth: edgeMarks, Outside: true,

		Title: "Numbered rooms",
		Wordings: []Wording{{Pattern: `numbered rooms?|OUTSIDE the digit (in|(that|which) (must be|is) placed in) the [nx]th cell` +
			`( (in|from) (that|the corresponding) direction)? where [nx] is the (first digit|digit( placed)? in the first cell)( (in|from) that direction)?`}},
		FPuzzles: sideClueKey("numberedroomclue", "text", "#"),

		ISS:         []ISSKey{{Name: "NumberedRoom", Read: issSides}},
		SudokuMaker: []MakerKey{{Type: 504, Read: makerSides}},
		Drawn:       []Drawn{{SideClue, `numbered rooms?|where to place the outside digit|\b(n|x)-?th (cell|position|digit)`, drawnValue}},
	})
}

// pointAt says that the cell at one place of a house gives the place of a digit. Places count from 1.
func (b *Builder) pointAt(house []int, pointer, digit int) {
	for i, cell := range house {
		b.Pair(house[pointer-1], cell, func(place, held int) bool { return (place == i+1) == (held == digit) })
	}
}

// is159 asks that every row be indexed at columns 1, 5 and 9.
func is159(s Set, _ []string) bool {
	marks := slices.DeleteFunc(slices.Clone(s.Of(indexing)), func(r Rule) bool { return indexerOf(s.Board, r) != 0 || r.Value%4 != 1 })
	return s.Size() == 9 && len(marks) == 3*9
}

func markedCell(r Rule) int { return r.Cells[r.Value-1] }

// indexerOf returns the place of a rule's way in indexers, or -1.
func indexerOf(b Board, r Rule) int {
	return slices.IndexFunc(indexers[:], func(way indexer) bool { return slices.Equal(way.house(b, r.Cells[0]), r.Cells) })
}

func boxCells(b Board, cell int) (cells []int) {
	for other := range b.Cells() {
		if b.Box(other) == b.Box(cell) {
			cells = append(cells, other)
		}
	}
	return cells
}

func (way indexer) read(b Board, it fjson.Item) (rules []Rule, err error) {
	cells, err := fjson.Indexes(b, it.Cells)
	for _, cell := range eachOnce(cells) {
		house := way.house(b, cell)
		rules = append(rules, Rule{Cells: house, Value: slices.Index(house, cell) + 1})
	}
	return rules, err
}

func writeIndexer(b Board, r Rule) fjson.Item { return writeArea(b, Rule{Cells: []int{markedCell(r)}}) }

// indexingAlong marks cells that each index their own row or column, which runs a step down or right.
func indexingAlong(b Board, cells []int, down, right int) (rules []Rule) {
	for _, cell := range cells {
		if cell < 0 || cell >= b.Cells() {
			return []Rule{{Cells: []int{cell}}} // which a set refuses
		}
		before := b.Ray(cell, -down, -right)
		rules = append(rules, Rule{Cells: b.Ray(before[len(before)-1], down, right), Value: len(before)})
	}
	return rules
}

func issIndexing(it *ISSItem) []Rule {
	if it.next() == "R" {
		return indexingAlong(it.Board, it.cells(), 1, 0)
	}
	return indexingAlong(it.Board, it.cells(), 0, 1)
}

func makerIndexing(down, right int) func(*MakerItem) []Rule {
	return func(it *MakerItem) []Rule { return indexingAlong(it.Board, it.Cells, down, right) }
}
